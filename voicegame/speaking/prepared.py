"""Sentences that are rendered while the game is silent, so that they sound at once when they are due."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from voicegame.audio.child import in_background
from voicegame.audio.played import Samples
from voicegame.speaking.output import GLANCE_S, SAMPLE_RATE
from voicegame.speaking.text import sentences
from voicegame.speaking.voice import Voice


class _Order(NamedTuple):
    voice: Voice
    rate: int
    sentence: str


class Prepared:
    """Any thread may call it, and no call blocks."""

    def __init__(self, is_speaking: Callable[[], bool]) -> None:
        self._is_speaking = is_speaking
        self._sounds: dict[_Order, Samples | None] = {}
        self._lock = threading.Lock()
        self._working = False

    def want(self, voice: Voice, replies: Sequence[str]) -> None:
        orders = [_Order(voice, voice.rate, sentence) for reply in replies for sentence in sentences(reply)]
        with self._lock:
            self._sounds = {order: self._sounds.get(order) for order in orders}
            if not self._working and any(samples is None for samples in self._sounds.values()):
                self._working = True
                in_background(self._work)

    def get(self, voice: Voice, sentence: str) -> Samples | None:
        samples = self._sounds.get(_Order(voice, voice.rate, sentence))
        return samples if samples is not None and len(samples) else None  # a voice that failed gets another try

    def _work(self) -> None:
        while order := self._next():
            if self._is_speaking():  # the voice renders one sentence at a time, and a reply must not wait for it
                time.sleep(GLANCE_S)
                continue
            samples = order.voice.render(order.sentence, SAMPLE_RATE)
            with self._lock:
                if order.rate != order.voice.rate:
                    self._sounds.pop(order, None)
                elif order in self._sounds:
                    self._sounds[order] = samples

    def _next(self) -> _Order | None:
        with self._lock:
            order = next((order for order, samples in self._sounds.items() if samples is None), None)
            self._working = order is not None
            return order
