"""The microphone as 16 kHz frames, each with the time at which it was heard. It reopens by itself."""

import threading
import time
from collections.abc import Callable

import numpy as np
import soxr

from voicegame.audio import devices
from voicegame.audio.child import Child, ChildLost
from voicegame.audio.connection import Connection, Reports
from voicegame.audio.devices import Device
from voicegame.audio.played import RATE, Samples
from voicegame.audio.problems import Problem, Report

FRAME = RATE // 50  # 20 ms, a whole number of the echo canceller's frames
REPORTS = Reports(Problem.NO_MICROPHONE, Problem.MICROPHONE_LOST, Problem.MICROPHONE_BACK)
# A sound server hides an unplugged microphone by moving the stream to any other input, so we ask it this often.
CHECK_S = 1
SERVER_ROUTES = ("pulse", "pipewire", "default")  # the PortAudio devices that lead to a sound server, best first


def microphones(inputs: list[Device]) -> list[Device]:
    """A sound server also offers what each output plays, and makes that the default if it has nothing else."""
    return [device for device in inputs if not (device.on_server and device.indirect)]


class Microphone:
    def __init__(self, on_frame: Callable[[float, Samples], None], on_problem: Report, device: str = "") -> None:
        self._on_frame, self._wanted = on_frame, device
        self._resampler: soxr.ResampleStream | None = None
        self._waiting = np.zeros(0, np.float32)
        self._checked = 0.0
        self._resampling, self._closed = threading.Lock(), False
        self.connection = Connection(self._find, self._start, self._on_block, on_problem, REPORTS)
        self.connection.open()

    def close(self) -> None:
        self.connection.close()
        with self._resampling:  # soxr warns of a leak if one is left at exit, and a last block may be on its way
            self._resampler, self._closed = None, True

    def _find(self) -> Device | None:
        inputs = devices.plugged_in("input")
        if self._wanted:
            return devices.named(self._wanted, sorted(inputs, key=lambda device: device.indirect))
        return next(iter(microphones(inputs)), None)

    def _start(self, device: Device) -> Child:
        self._resampler, self._waiting = None, self._waiting[:0]
        if device.on_server:
            return Child(
                "voicegame.audio.capture",
                *SERVER_ROUTES,
                env={"PULSE_SOURCE": device.name, "PIPEWIRE_NODE": device.name},
            )
        return Child("voicegame.audio.capture", device.name)

    def _on_block(self, message: tuple[float, bytes]) -> None:
        start, block = message
        self._check_plugged_in()
        rate = self.connection.rate
        samples = np.frombuffer(block, np.int16).astype(np.float32) / 32768
        with self._resampling:
            if self._closed:
                return
            self._resampler = self._resampler or soxr.ResampleStream(rate, RATE, 1, quality="LQ")
            self._waiting = np.concatenate([self._waiting, self._resampler.resample_chunk(samples)])
            end = start + len(samples) / rate - self._resampler.delay() / RATE
        while len(self._waiting) >= FRAME:
            self._on_frame(end - len(self._waiting) / RATE, self._waiting[:FRAME])
            self._waiting = self._waiting[FRAME:]

    def _check_plugged_in(self) -> None:
        device = self.connection.device
        if device and device.on_server and time.monotonic() > self._checked + CHECK_S:
            self._checked = time.monotonic()
            if all(other.name != device.name for other in devices.on_server("input") or []):
                raise ChildLost
