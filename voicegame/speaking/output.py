"""One output device, as the game sees it: it takes clips, and tells when each will sound."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Protocol

import numpy as np
import soxr

from voicegame.audio.child import Child, ChildLost
from voicegame.audio.connection import Connection, Reports
from voicegame.audio.devices import Device
from voicegame.audio.playback import BUFFER_S
from voicegame.audio.played import RATE, Clip, Played, Samples
from voicegame.audio.problems import Report

SAMPLE_RATE = 22_050  # of eSpeak and Piper
WHOLE_SAMPLES = 441  # 20 ms are whole samples at every rate, so the next clip's echo is not shifted by a fraction
GLANCE_S = 0.05  # how soon a wait notices that the device is gone


class Player(Protocol):
    """A device's process, or a page, for as long as it stays connected."""

    @property
    def connected(self) -> bool: ...

    def play(self, samples: Samples, text: str) -> Clip:
        """Queue a clip behind the others. Raises ChildLost once it is no longer connected."""

    def silence(self) -> None: ...


class Output:
    def __init__(self, find: Callable[[], Device | None], on_problem: Report, reports: Reports) -> None:
        self.played = Played()
        self._sent = Clip(0, np.zeros(0, np.float32), "")
        self._accepted: SimpleQueue[Clip] = SimpleQueue()
        self.connection = Connection(find, self._start, self._on_message, on_problem, reports)

    def player(self) -> Player | None:
        child = self.connection.child
        return _ChildPlayer(self, child) if child else None

    def play(self, child: Child, samples: Samples, text: str) -> Clip:
        """Queue a clip behind the others. Raises ChildLost if `child` is no longer the one that plays."""
        samples = np.pad(samples, (0, -len(samples) % WHOLE_SAMPLES))
        self._sent = Clip(0, soxr.resample(samples, SAMPLE_RATE, RATE), text)
        resampled = soxr.resample(samples, SAMPLE_RATE, self.connection.rate)
        child.send((np.clip(resampled, -1, 1) * 32767).astype("<i2").tobytes())
        while self.connection.child is child:
            with suppress(Empty):
                return self._accepted.get(timeout=GLANCE_S)
        raise ChildLost

    def silence(self) -> None:
        if child := self.connection.child:
            child.send(b"")
        self.played.cut(time.monotonic() + BUFFER_S)

    def _start(self, device: Device) -> Child:
        self._accepted = SimpleQueue()
        return Child("voicegame.audio.playback", device.name, str(device.on_server))

    def _on_message(self, message: float | tuple[float, float]) -> None:
        if isinstance(message, tuple):
            self.played.delay(*message)
        else:
            clip = self._sent._replace(start=message)
            self.played.add(clip)
            self._accepted.put(clip)


@dataclass(frozen=True)
class _ChildPlayer:
    output: Output
    child: Child

    @property
    def connected(self) -> bool:
        return self.output.connection.child is self.child

    def play(self, samples: Samples, text: str) -> Clip:
        return self.output.play(self.child, samples, text)

    def silence(self) -> None:
        self.output.silence()
