"""What the public speaker has played lately, and when. From it, hearing tells the game's voice from a player's."""

import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
MEMORY_S = 30  # longer than the longest utterance and hearing's backlog together


class Clip(NamedTuple):
    start: float  # on the monotonic clock
    samples: Samples
    text: str  # empty for an earcon

    @property
    def end(self) -> float:
        return self.start + len(self.samples) / RATE


class Played:
    def __init__(self) -> None:
        self._clips: list[Clip] = []
        self._changing = threading.Lock()

    def add(self, clip: Clip) -> None:
        with self._changing:
            self._clips = [*(old for old in self._clips if old.end > clip.start - MEMORY_S), clip]

    def cut(self, at: float) -> None:
        """Nothing sounds after this time."""
        with self._changing:
            begun = (clip for clip in self._clips if clip.start < at)
            self._clips = [clip._replace(samples=clip.samples[: round((at - clip.start) * RATE)]) for clip in begun]

    def delay(self, at: float, seconds: float) -> None:
        """The device stuttered, so everything after this time sounds later."""
        with self._changing:
            self._clips = [_delayed(clip, at, seconds) if clip.end > at else clip for clip in self._clips]

    def clips(self, start: float, end: float) -> list[Clip]:
        return [clip for clip in self._clips if clip.start < end and clip.end > start]

    def samples(self, start: float, count: int) -> Samples:
        sound = np.zeros(count, np.float32)
        for clip in self.clips(start, start + count / RATE):
            offset = round((clip.start - start) * RATE)
            part = clip.samples[max(-offset, 0) : count - offset]
            sound[max(offset, 0) :][: len(part)] = part
        return sound


def _delayed(clip: Clip, at: float, seconds: float) -> Clip:
    if clip.start >= at:
        return clip._replace(start=clip.start + seconds)
    gap = np.zeros(round(seconds * RATE), np.float32)
    return clip._replace(samples=np.insert(clip.samples, int((at - clip.start) * RATE), gap))
