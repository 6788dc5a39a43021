"""Speaks replies on one output, in order and sentence by sentence."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voicegame.audio.child import ChildLost, in_background
from voicegame.audio.played import Samples
from voicegame.speaking import earcons
from voicegame.speaking.earcons import Earcon
from voicegame.speaking.output import GLANCE_S, SAMPLE_RATE, Output, Player
from voicegame.speaking.text import sentences
from voicegame.speaking.voice import Voice

USUAL_VOLUME = 0.7  # leaves room for "louder"
LEAD_S = 0.25  # the next sentence goes to the device this long before the last one ends


class Outcome(NamedTuple):
    finished: int  # parts that were heard to their end
    cut_off: bool


@dataclass
class _Reply:
    parts: Sequence[str]
    earcon: Earcon | None
    on_start: Callable[[], None] | None
    on_done: Callable[[Outcome], None] | None
    stopped: threading.Event = field(default_factory=threading.Event)
    part_ends: list[float] = field(default_factory=list)

    def start(self) -> None:
        on_start, self.on_start = self.on_start, None
        if on_start:
            on_start()


class Replies:
    """What the speaker and the earphone share. Any thread may call it, and no call blocks."""

    def __init__(self, voice: Voice, output: Output, volume: float) -> None:
        self.voice, self.volume, self._output = voice, volume, output
        self.diverted_to: Player | None = None  # it sounds there, in place of the output
        self._queue: deque[_Reply] = deque()
        self._lock = threading.Lock()
        self._working = self._closed = False
        self._voice_ended = 0.0

    @property
    def speaking(self) -> bool:
        return bool(self._queue)

    def say(
        self,
        parts: Sequence[str],
        earcon: Earcon | None = None,
        on_start: Callable[[], None] | None = None,
        on_done: Callable[[Outcome], None] | None = None,
    ) -> None:
        """Both callbacks come once, in order, even if the reply is stopped in the queue or there is no device."""
        reply = _Reply(tuple(parts), earcon, on_start, on_done)
        with self._lock:
            if self._closed:
                reply.stopped.set()
            self._queue.append(reply)
            if not self._working:
                self._working = True
                in_background(self._work)

    def stop(self) -> None:
        """Cut off this reply and drop those that wait."""
        with self._lock:
            for reply in self._queue:
                reply.stopped.set()
            (self.diverted_to or self._output).silence()

    def close(self) -> None:
        self._closed = True
        self.stop()
        self._output.connection.close()
        self.voice.close()

    def _work(self) -> None:
        while reply := self._next():
            whole = False
            with suppress(ChildLost):
                whole = self._speak(reply)
            finished = sum(end <= time.monotonic() for end in reply.part_ends)
            reply.start()
            with self._lock:
                self._queue.popleft()
            if reply.on_done:
                reply.on_done(Outcome(finished, not whole))

    def _next(self) -> _Reply | None:
        with self._lock:
            self._working = bool(self._queue)
            return self._queue[0] if self._queue else None

    def _speak(self, reply: _Reply) -> bool:
        """Whether it was heard to its end."""
        output = self._output
        while not (reply.stopped.is_set() or self.diverted_to or output.connection.tried.wait(GLANCE_S)):
            pass
        player, end = self.diverted_to or output.player(), 0.0
        if player is None or reply.stopped.is_set():
            return False
        for samples, text, ends_part in self._clips(reply):
            if not self._wait(reply, player, end - LEAD_S):
                return False
            if len(samples):
                end = player.play(self._after_pause(samples, text, end) * min(max(self.volume, 0), 1), text).end
                self._voice_ended = end if text else 0.0
                reply.start()
            if reply.stopped.is_set():  # stop() came as this clip was on its way
                player.silence()
                return False
            if ends_part:
                reply.part_ends.append(end)
        return self._wait(reply, player, end)

    def _clips(self, reply: _Reply) -> Iterator[tuple[Samples, str, bool]]:
        if reply.earcon:
            yield earcons.sound(reply.earcon, SAMPLE_RATE), "", False
        for part in reply.parts:
            lines = sentences(part) or [""]
            for number, line in enumerate(lines, 1):
                yield self._render(line), line, number == len(lines)

    def _render(self, sentence: str) -> Samples:
        return self.voice.render(sentence, SAMPLE_RATE)

    def _after_pause(self, samples: Samples, text: str, queued_until: float) -> Samples:
        """A pause goes before a sentence, not after it, so that a reply is over with its last sound."""
        quiet_for = max(queued_until, time.monotonic()) - self._voice_ended
        return np.pad(samples, (int(max(self.voice.pause - quiet_for, 0) * SAMPLE_RATE) if text else 0, 0))

    def _wait(self, reply: _Reply, player: Player, until: float) -> bool:
        while not reply.stopped.is_set() and player.connected:
            if (left := until - time.monotonic()) <= 0:
                return True
            reply.stopped.wait(min(left, GLANCE_S))
        self._voice_ended = 0.0
        return False
