"""Cuts the first word out of an utterance, by where the model looked as it wrote the word and what followed."""

import numpy as np
from numpy.typing import NDArray

from voicegame.hearing.engines.interface import Audio
from voicegame.hearing.engines.whisper.decoder import Gaze
from voicegame.hearing.engines.whisper.spectrum import HOP, log_mel

FRAME = 2 * HOP  # samples, a fiftieth of a second. All below is in frames.
ONSET = 0.35  # a word is under way once this share of the gaze has passed
LONGEST_LAG, SHORTEST_LAG = 17, 2  # from the gap before a word to that moment
SHORTEST_GAP = 5  # a shorter one is the p in "apple"
SHORTEST_TAIL = 8  # from the middle of a word to the next one's onset
MARGIN = 1


def excerpt(audio: Audio, at_word: Gaze, at_next: Gaze | None) -> Audio:
    loudness = _loudness(audio)
    last = len(loudness) - 1
    start, middle = _gap_before(_passing(at_word, ONSET, 0, last), loudness, 0), _passing(at_word, 0.5, 0, last)
    onset = last if at_next is None else _passing(at_next, ONSET, middle + SHORTEST_TAIL, last)
    end = last if onset == last else _gap_before(onset, loudness, middle + SHORTEST_TAIL // 2)
    return audio[max(0, start - MARGIN) * FRAME : (max(start, end) + 1 + MARGIN) * FRAME]


def _passing(gaze: Gaze, share: float, first: int, last: int) -> int:
    """The frame by which so much of the gaze between those two has passed. Squaring it drops the stray glances."""
    if first >= last:
        return last
    passed = np.cumsum(np.convolve(gaze[first:last], np.ones(3))[1:-1] ** 2)
    return first + int(np.searchsorted(passed, share * passed[-1]))


def _gap_before(onset: int, loudness: NDArray[np.float64], earliest: int) -> int:
    first = max(earliest, onset - LONGEST_LAG)
    return first + int(loudness[first : max(first, onset - SHORTEST_LAG) + 1].argmin())


def _loudness(audio: Audio) -> NDArray[np.float64]:
    """Of each frame: how far its bands stand above their usual floor."""
    levels = log_mel(audio[: len(audio) // FRAME * FRAME])
    levels = np.maximum(levels[:, ::2], levels[:, 1::2])
    above = (levels - np.quantile(levels, 0.2, axis=1, keepdims=True)).clip(0).mean(axis=0)
    return np.convolve(np.pad(above, SHORTEST_GAP // 2, "edge"), np.ones(SHORTEST_GAP), "valid")
