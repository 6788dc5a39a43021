"""The last seconds of sound, and where in them the nearest voice speaks.

In a room full of talk a voice detector never stops firing. So a tick counts as speech only if it is also about as loud
as the loudest voice of the stretch, and well above the room.
"""

from collections import deque
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.hearing.segmenter.voice_detector import TICK as TICK
from voicegame.hearing.segmenter.voice_detector import VoiceDetector


def ticks(seconds: float) -> int:
    return round(seconds * RATE / TICK)


KEPT = ticks(15)
ROOM_MEMORY = ticks(6)
SHORT_WORD = ticks(0.13)  # in a clatter the detector catches little of a word
LEAD_IN = ticks(0.3)  # a word starts before it gets loud
LONGEST_GAP = ticks(0.7)  # Whisper takes a longer one for the end
VOWEL_BAND = slice(5, 48)  # 150 to 1500 Hz, where a voice is strong and crockery is not
VOICED = 0.3  # of the detector; lower than usual, as loudness has to agree
BARELY_VOICED, LONE_WORD_DB = 0.06, 25  # the detector can all but miss one loud word in an echoing room
SHORTEST = 3  # ticks of speech; less is a knock
STIR_DB = 4.0  # a room that stays this close to its floor is silent, and not worth running the detector on
ABOVE_ROOM_DB = 6.0  # a crowd's murmur seldom swells by more
BELOW_PEAK_DB = 17.0  # quieter than this is the room's echo, or somebody further off
_TAPER = np.hanning(TICK)


class Speech(NamedTuple):
    ticks: list[int]
    clarity: float  # dB from the room's level to the voice's peak


class RecentSound:
    """Positions count ticks from the first one ever added."""

    def __init__(self, kept: int = KEPT) -> None:
        self.now = 0
        self._detector = VoiceDetector()
        self._samples: deque[Audio] = deque(maxlen=kept)
        self._power: deque[float] = deque(maxlen=3)
        self._levels: deque[float] = deque(maxlen=kept)
        self._voicing: deque[float] = deque(maxlen=kept)
        self._room = 0.0
        self._last_stir = 0

    def add(self, tick: Audio) -> None:
        self._power.append(float((np.abs(np.fft.rfft(tick * _TAPER)[VOWEL_BAND]) ** 2).sum()))
        level = 10 * np.log10(sum(self._power) / len(self._power) + 1e-6)
        self._samples.append(tick)
        self._levels.append(level)
        recent = sorted(islice(reversed(self._levels), ROOM_MEMORY))
        self._room = recent[len(recent) // 4]
        if level > self._room + STIR_DB:
            self._last_stir = self.now
        awake = self.now - self._last_stir < ticks(0.5)
        self._voicing.append(self._detector.voicing(tick) if awake else 0.0)
        self.now += 1

    def audio(self, start: int, end: int) -> Audio:
        return np.concatenate(list(self._samples)[self._index(start) : self._index(end)])

    def spoken(self, speech: list[int], start: int, end: int) -> Audio:
        """The audio round those ticks of speech, with long gaps shortened."""
        half = LONGEST_GAP // 2
        gaps = [(a + half, b - half) for a, b in pairwise(speech) if b - a > LONGEST_GAP]
        edges = [max(start, speech[0] - LEAD_IN), *(edge for gap in gaps for edge in gap), end]
        return np.concatenate([self.audio(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True)])

    def is_voiced(self, start: int) -> bool:
        """Whether anybody has spoken for as long as a short word since `start`."""
        return sum(p > VOICED for p in islice(reversed(self._voicing), self.now - start)) >= SHORT_WORD

    def speech(self, start: int) -> Speech:
        """Find the nearest voice since `start`."""
        speech = self._loud_and_voiced(start, VOICED)
        if len(speech.ticks) >= SHORTEST:
            return speech
        lone_word = self._loud_and_voiced(start, BARELY_VOICED)
        return lone_word if len(lone_word.ticks) >= SHORTEST and lone_word.clarity > LONE_WORD_DB else Speech([], 0.0)

    def _loud_and_voiced(self, start: int, least_voicing: float) -> Speech:
        first = self._index(start)
        voiced = np.array(list(self._voicing)[first:]) > least_voicing
        if not voiced.any():
            return Speech([], 0.0)
        levels = np.array(list(self._levels)[first:])
        voiced[:-2] |= voiced[2:]  # the detector is late
        peak = levels[voiced].max()
        least = max(self._room + ABOVE_ROOM_DB, (self._room + peak) / 2, peak - BELOW_PEAK_DB)
        return Speech((np.flatnonzero(voiced & (levels > least)) + self.now - len(levels)).tolist(), peak - self._room)

    def _index(self, position: int) -> int:
        return max(0, position - self.now + len(self._levels))
