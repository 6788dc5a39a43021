"""Simulated rooms: reverberation, a microphone's colour, and a kitchen or a crowd behind the voice."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from voicegame.hearing.engines.interface import RATE, Audio


class Room(NamedTuple):
    background: str
    below_db: float  # the background, under the voice
    reverberates: bool = True


ROOMS = {
    "quiet": Room("crowd", 40),
    "kitchen": Room("dishes", 10),
    "party": Room("crowd", 10),
    "hand": Room("crowd", 25, reverberates=False),  # the party, into a phone near the mouth
}
TALKERS = 6


def record(dry: Audio, room: Room, talk: Sequence[Audio], rng: Generator) -> Audio:
    """`dry` has a level of 1 where it speaks. `talk` holds what the crowd may say."""
    voice = reverberate(dry, rng) if room.reverberates else dry
    behind = _crowd(talk, len(dry), rng) if room.background == "crowd" else _dishes(len(dry), rng)
    audio = _coloured(voice + behind / behind.std() * 10 ** (-room.below_db / 20), rng, most_db=5)
    return np.asarray(audio / np.abs(audio).max() * rng.uniform(0.1, 0.7), np.float32)


def reverberate(dry: Audio, rng: Generator) -> Audio:
    """The direct sound, and a tail of noise that dies away (Polack's model). The level stays the same."""
    seconds = np.arange(int(0.6 * RATE)) / RATE
    response = rng.normal(size=len(seconds)) * 10 ** (-3 * seconds / rng.uniform(0.25, 0.6)) * (seconds > 0.003)
    response *= 10 ** (rng.uniform(-5, 5) / 20) / np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(dry) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(response / np.linalg.norm(response), size))
    return np.asarray(wet[: len(dry)], np.float32)


def _crowd(talk: Sequence[Audio], length: int, rng: Generator) -> Audio:
    talkers = [np.concatenate([talk[index] for index in rng.choice(len(talk), 4)]) for _ in range(TALKERS)]
    return np.asarray(sum(np.resize(np.roll(each, rng.integers(len(each))), length) for each in talkers), np.float32)


def _dishes(length: int, rng: Generator) -> Audio:
    """A running tap, and a few clinks a second."""
    noise = _coloured(rng.normal(size=length).astype(np.float32), rng, most_db=12, tilt_db=rng.uniform(0, 25))
    noise *= rng.uniform(0.3, 1) / noise.std()
    seconds = np.arange(RATE // 4) / RATE
    for start in rng.integers(length - len(seconds), size=rng.integers(4 * length // RATE)):
        ring = sum(np.sin(2 * np.pi * hertz * seconds) for hertz in rng.uniform(500, 6000, 4))
        knock = ring * np.exp(-seconds / rng.uniform(0.01, 0.08)) + rng.normal(size=len(seconds)) * np.exp(
            -seconds * 200
        )
        noise[start : start + len(seconds)] += knock * rng.exponential(1.5)
    return noise


def _coloured(audio: Audio, rng: Generator, most_db: float, tilt_db: float = 0) -> Audio:
    spectrum = np.fft.rfft(audio)
    gains = rng.uniform(-most_db, most_db, 8) - np.linspace(0, tilt_db, 8)
    curve = np.interp(np.sqrt(np.linspace(0, 1, len(spectrum))), np.linspace(0, 1, 8), gains)
    return np.asarray(np.fft.irfft(spectrum * 10 ** (curve / 20), len(audio)), np.float32)
