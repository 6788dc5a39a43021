"""A child process that trades messages with the game, and never outlives it.

Audio libraries hang, abort, and write to the terminal behind Python's back. In a child, none of that reaches the game.
multiprocessing would import the whole program again in each child, and leave it running after `kill -9`.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

from voicegame import stdin

AUDIO_NICENESS = -11  # as PulseAudio's own
# Ctrl-C is for the game, which would otherwise report lost devices as it ends.
OWN_GROUP: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


class ChildLost(Exception):
    """The child has ended, or did not answer in time."""


class Child:
    """The game's end. `module` is run as a program, and makes a `Parent`."""

    def __init__(self, module: str, *arguments: str, env: Mapping[str, str] | None = None) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],  # -P: never import from the player's current folder
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **(env or {})},
            **OWN_GROUP,
        )
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._outbox: SimpleQueue[Any] = SimpleQueue()
        in_background(_read, self._process.stdout, self._inbox, lambda: self._inbox.put(None))
        in_background(_write, self._process.stdin, self._outbox)

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def receive(self, timeout: float) -> Any:
        with suppress(Empty):
            if (message := self._inbox.get(timeout=timeout)) is not None:
                return message
            self._inbox.put(None)
        raise ChildLost

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._outbox.put(None)


class Parent:
    """The child's end. The child exits as soon as the game's pipe closes, whatever it is busy with."""

    def __init__(self) -> None:
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # pyttsx3 prints
        self.inbox: SimpleQueue[Any] = SimpleQueue()
        in_background(_read, os.fdopen(stdin.take_over(0), "rb"), self.inbox, lambda: os._exit(0))

    def send(self, message: object) -> None:
        pickle.dump(message, self._pipe)
        self._pipe.flush()


def ask_for_priority() -> None:
    """A device can't wait for the recogniser. Most accounts may not ask for this, and get by on the buffer."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.setpriority(os.PRIO_PROCESS, 0, AUDIO_NICENESS)


def in_background(work: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _read(pipe: IO[bytes], inbox: SimpleQueue[Any], at_end: Callable[[], None]) -> None:
    with suppress(EOFError, OSError, pickle.UnpicklingError), pipe:
        while True:
            inbox.put(pickle.load(pipe))
    at_end()


def _write(pipe: IO[bytes], outbox: SimpleQueue[Any]) -> None:
    with suppress(OSError), pipe:
        while (message := outbox.get()) is not None:
            pickle.dump(message, pipe)
            pipe.flush()
