"""Reads a recording, and feeds it to a listener as a microphone would, but without waiting."""

import time
from contextlib import nullcontext
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import soundfile
import soxr

from voicegame.errors import UserError
from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.hearing.listener import Listener
from voicegame.hearing.segmenter.recent_sound import TICK
from voicegame.language.intents import Intent

LONGEST_RECORDING_S = 2 * 3600


class Replayed(NamedTuple):
    intent: Intent
    at: float  # seconds of audio fed when it came
    compute: float  # how much later a live listener would have had it, backlog included
    addressed: bool = True


def replay(listener: Listener, audio: Audio) -> list[Replayed]:
    heard, busy_until = [], 0.0
    for start in range(0, len(audio), TICK):
        frame = audio[start : start + TICK]
        at, began = (start + len(frame)) / RATE, time.perf_counter()
        new = listener.feed(frame)
        busy_until = max(busy_until, at) + time.perf_counter() - began
        heard += [Replayed(each.intent, at, busy_until - at, each.addressed) for each in new]
    return heard


def read_audio(source: Path | BinaryIO) -> Audio:
    """Read a sound file of any rate and any number of channels."""
    name = source if isinstance(source, Path) else "The recording"
    try:
        opened = source.open("rb") if isinstance(source, Path) else nullcontext(source)
        with opened as stream, soundfile.SoundFile(stream) as file:
            if file.frames > LONGEST_RECORDING_S * file.samplerate:
                raise UserError(f"{name} is longer than {LONGEST_RECORDING_S // 3600} hours. Cut it into parts.")
            samples, rate = file.read(dtype="float32", always_2d=True).mean(axis=1), file.samplerate
    except OSError as error:
        raise UserError(f"Can't read {name}: {error.strerror}.") from error
    except soundfile.LibsndfileError as error:
        raise UserError(f"{name} is not a sound file that can be read. Save it as WAV.") from error
    if not np.isfinite(samples).all():
        raise UserError(f"{name} is damaged: some samples are not numbers. Save it again as 16-bit WAV.")
    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)
