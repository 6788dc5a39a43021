"""Feeds a recording to a listener as a microphone would, but without waiting."""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr

from voicegame.errors import UserError
from voicegame.hearing.engine import RATE, Audio
from voicegame.hearing.listener import Listener
from voicegame.hearing.tape import TICK
from voicegame.language.intents import Intent

LONGEST_RECORDING_S = 2 * 3600


class Heard(NamedTuple):
    intent: Intent
    at: float  # seconds of audio fed when it came
    compute: float  # how much later a live listener would have had it, backlog included


def replay(listener: Listener, audio: Audio) -> list[Heard]:
    heard, busy_until = [], 0.0
    for start in range(0, len(audio), TICK):
        frame = audio[start : start + TICK]
        at, began = (start + len(frame)) / RATE, time.perf_counter()
        intents = listener.feed(frame)
        busy_until = max(busy_until, at) + time.perf_counter() - began
        heard += [Heard(intent, at, busy_until - at) for intent in intents]
    return heard


def read_audio(path: Path) -> Audio:
    """Read a sound file of any rate and any number of channels."""
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.frames > LONGEST_RECORDING_S * file.samplerate:
                raise UserError(f"{path} is longer than {LONGEST_RECORDING_S // 3600} hours. Cut it into parts.")
            samples, rate = file.read(dtype="float32", always_2d=True).mean(axis=1), file.samplerate
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}.") from error
    except soundfile.LibsndfileError as error:
        raise UserError(f"{path} is not a sound file that can be read. Save it as WAV.") from error
    if not np.isfinite(samples).all():
        raise UserError(f"{path} is damaged: some samples are not numbers. Save it again as 16-bit WAV.")
    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)
