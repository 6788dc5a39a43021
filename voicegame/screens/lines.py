"""The screens that only ever add lines: JSON for scripts, and plain text for screen readers, braille and logs."""

import json
import select
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import BinaryIO

from voicegame.host.requests import Request, Source, Table
from voicegame.host.snapshot import Snapshot
from voicegame.screens.signals import on_ending_signals
from voicegame.screens.text import harmless
from voicegame.screens.typed import in_terminal, typed_lines
from voicegame.speaking.text import SENTENCE_END

CHECK_SECONDS = 0.25  # how soon a quiet game notices that nobody reads it any more


class LineScreen(ABC):
    """Prints each reply, and passes typed lines on. With `typed` the end of the input ends the game."""

    def __init__(self, table: Table, typed: bool) -> None:
        self._table = table
        self._typed = typed
        self._replies = 0
        self._opened = Event()
        self._output: SimpleQueue[bytes | Event | None] = SimpleQueue()  # to write, to set when reached, or the end
        table.watch(self._show)

    def run(self) -> None:
        if sys.stdout is None:
            return
        # Unbuffered, so that nothing is left to flush into a closed or stalled pipe at exit.
        with (
            suppress(KeyboardInterrupt, BrokenPipeError),
            on_ending_signals(),
            open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as out,
            self._keyboard() as read,
        ):
            Thread(target=read, name="keyboard", daemon=True).start()
            self._print(out)

    def stop(self) -> None:
        """End `run` once the replies so far are printed. Any thread may call it."""
        self._output.put(None)

    @abstractmethod
    def _encode(self, snapshot: Snapshot) -> bytes: ...

    def _keyboard(self) -> AbstractContextManager[Callable[[], None]]:
        return nullcontext(self._read_lines)

    def _show(self, snapshot: Snapshot) -> None:
        if snapshot.replies > self._replies:
            self._replies = snapshot.replies
            self._output.put(self._encode(snapshot))
            self._opened.set()

    def _print(self, out: BinaryIO) -> None:
        while not _abandoned(out):
            with suppress(Empty):
                item = self._output.get(timeout=CHECK_SECONDS)
                if item is None:
                    return
                if isinstance(item, Event):
                    item.set()
                    continue
                while item:
                    item = item[out.write(item) :]

    def _read_lines(self) -> None:
        for line in typed_lines():
            self._enter(line)
        if self._typed:
            self._opened.wait()  # an empty input still gets the opening line
            self.stop()

    def _enter(self, line: str) -> None:
        """Wait until the reply is printed, so that neither a huge input nor a stalled reader fills the memory."""
        if not self._typed and not line.strip():
            self._table.push_to_talk()
            return
        printed = Event()
        self._table.submit(Request(line, Source.KEYBOARD, done=lambda _: self._output.put(printed)))
        printed.wait()


class JsonLines(LineScreen):
    def _encode(self, snapshot: Snapshot) -> bytes:
        line = json.dumps(snapshot.as_json(), ensure_ascii=False)
        # JSON lets through some characters that terminals obey, or that readers take for the end of a line.
        return ("".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in line) + "\n").encode()


class PlainLines(LineScreen):
    """One line a sentence."""

    def _encode(self, snapshot: Snapshot) -> bytes:
        sentences = SENTENCE_END.split(harmless(snapshot.say).strip())
        return self._bytes("".join(f"{sentence}\n" for sentence in sentences if sentence))

    def _keyboard(self) -> AbstractContextManager[Callable[[], None]]:
        if not in_terminal():
            return super()._keyboard()
        from voicegame.screens.terminal.plain_keys import PlainKeys

        return PlainKeys(self._table, lambda text: self._output.put(self._bytes(text)), self.stop).taken()

    def _bytes(self, text: str) -> bytes:
        return text.encode(sys.stdout.encoding, errors="replace")


def _abandoned(out: BinaryIO) -> bool:
    if sys.platform == "win32":
        return False  # the next write tells
    poll = select.poll()
    poll.register(out, select.POLLOUT)
    return any(events & (select.POLLERR | select.POLLHUP) for _, events in poll.poll(0))
