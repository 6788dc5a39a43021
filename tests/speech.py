"""Synthetic speech from eSpeak NG, as 16 kHz mono audio."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

RATE = 16_000


@cache
def speak(text, voice="en-us", words_per_minute=150):
    """Return the spoken text, with no silence round it."""
    command = ["espeak-ng", "-v", voice, "-s", str(words_per_minute), "--stdout", "--stdin"]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    audio, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    loud = np.flatnonzero(np.abs(audio) > 0.005)
    return soxr.resample(audio[loud[0] : loud[-1]], rate, RATE) * 0.5


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def scene(*parts, voice="en-us", before=0.5, after=2.0):
    """Join texts, pauses (in seconds) and audio, over the faint hiss of a microphone."""
    clips = [speak(p, voice) if isinstance(p, str) else silence(p) if np.isscalar(p) else p for p in parts]
    audio = np.concatenate([silence(before), *clips, silence(after)])
    return (audio + np.random.default_rng(0).normal(0, 0.001, len(audio))).astype(np.float32)


def write(path, audio):
    soundfile.write(path, audio, RATE, subtype="PCM_16")
    return path
