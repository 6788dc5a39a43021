"""Keeps a device's process running through unplugging, hangs and restarts of the sound server."""

import threading
from collections.abc import Callable
from contextlib import ExitStack, closing, nullcontext, suppress
from typing import Any, NamedTuple

from voicegame.audio.child import Child, ChildLost, in_background
from voicegame.audio.devices import PORTAUDIO_STARTING, Device, NoPortAudio, first_message
from voicegame.audio.problems import Problem, Report

STALL_LIMIT_S = 3  # a lost device often gives no error: its blocks just stop
FIRST_RETRY_S, LONGEST_RETRY_S = 1, 5  # each look may cost a process, and a device may stay away all evening


class Reports(NamedTuple):
    missing: Problem
    lost: Problem
    back: Problem


class Connection:
    """Runs `start(find())`, passes on what that child sends, and begins again when it ends or falls silent.

    The child's first message is its sample rate, sent once sound really flows.
    """

    def __init__(
        self,
        find: Callable[[], Device | None],
        start: Callable[[Device], Child],
        on_message: Callable[[Any], None],
        on_problem: Report,
        reports: Reports,
    ) -> None:
        self._find, self._start, self._on_message = find, start, on_message
        self._on_problem, self._reports = on_problem, reports
        self.child: Child | None = None  # only while it works
        self.device: Device | None = None  # the last one that was tried
        self.rate = 0
        self.tried = threading.Event()  # the first attempt has succeeded or failed
        self._closed = threading.Event()
        self._starting = threading.Lock()
        self._latest: Child | None = None
        self._down = False

    def open(self) -> None:
        in_background(self._keep_open)

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        if self._latest:
            self._latest.close()

    def _keep_open(self) -> None:
        retry = FIRST_RETRY_S
        while not self._closed.is_set():
            problem = self._reports.missing
            try:
                with suppress(ChildLost):
                    if device := self._find():
                        self._use(device)
            except NoPortAudio:
                problem = Problem.NO_PORTAUDIO
            if self.child:
                self.child, problem, retry = None, self._reports.lost, FIRST_RETRY_S
            if not self._down and not self._closed.is_set():
                self._down = True
                self._on_problem(problem)
            self.tried.set()
            self._closed.wait(retry)
            retry = min(retry + 1, LONGEST_RETRY_S)

    def _use(self, device: Device) -> None:
        with ExitStack() as stack:
            with nullcontext() if device.on_server else PORTAUDIO_STARTING:
                child = stack.enter_context(closing(self._launch(device)))
                self.rate = first_message(child)
            self.child = child
            if self._down:
                self._down = False
                self._on_problem(self._reports.back)
            self.tried.set()
            while not self._closed.is_set():
                self._on_message(child.receive(STALL_LIMIT_S))

    def _launch(self, device: Device) -> Child:
        with self._starting:
            if self._closed.is_set():
                raise ChildLost
            self.device, self._latest = device, self._start(device)
            return self._latest
