"""The keyboard of plain mode. It reads single keys, so that function keys work, and echoes the rest."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.application import get_app_session
from prompt_toolkit.input import Input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from wcwidth import wcswidth

from voicegame.host.requests import Request, Source, Table
from voicegame.language.intents import Act, Intent
from voicegame.screens.terminal.keys import EARPHONE_KEYS, ENTER_KEYS, is_pasted_break
from voicegame.screens.text import harmless
from voicegame.screens.typed import MOST_KEPT

ESCAPE_SECONDS = 0.1  # an Escape with nothing after it for this long is the key, and no function key's first byte
_ACTS = {**EARPHONE_KEYS, Keys.Escape: Act.STOP}


class PlainKeys:
    def __init__(self, table: Table, echo: Callable[[str], None], stop: Callable[[], None]) -> None:
        self._table = table
        self._echo = echo
        self._stop = stop
        self._line = ""

    @contextmanager
    def taken(self) -> Iterator[Callable[[], None]]:
        """Hold the terminal, and give the function that reads it for good."""
        keyboard = get_app_session().input
        with keyboard.raw_mode():
            yield lambda: asyncio.run(self._read(keyboard))

    async def _read(self, keyboard: Input) -> None:
        loop = asyncio.get_running_loop()
        flush = loop.call_soon(lambda: None)
        closed = asyncio.Event()

        def ready() -> None:
            nonlocal flush
            flush.cancel()
            self._press_all(keyboard.read_keys())
            flush = loop.call_later(ESCAPE_SECONDS, lambda: self._press_all(keyboard.flush_keys()))
            if keyboard.closed:
                closed.set()

        with keyboard.attach(ready):
            await closed.wait()
        self._stop()

    def _press_all(self, presses: list[KeyPress]) -> None:
        waiting = deque(presses)
        while waiting:
            key = waiting.popleft().key
            if key in ENTER_KEYS:
                self._enter(waiting)
            elif isinstance(key, Keys) and key in _ACTS:
                self._table.submit(Request(Intent(_ACTS[key]), Source.KEYBOARD))
            elif key == Keys.ControlC or (key == Keys.ControlD and not self._line):
                self._stop()
            elif key in (Keys.Backspace, Keys.ControlU):
                self._erase(-1 if key == Keys.Backspace else 0)
            elif key == Keys.Tab or not isinstance(key, Keys):
                self._type("\t" if key == Keys.Tab else key)

    def _enter(self, waiting: deque[KeyPress]) -> None:
        if is_pasted_break("\n" in self._line, waiting):
            self._type("\n")
            return
        line, self._line = self._line, ""
        if line:
            self._echo("\n")
        if line.strip():
            self._table.submit(Request(line, Source.KEYBOARD))
        else:
            self._table.push_to_talk()

    def _type(self, char: str) -> None:
        if len(self._line) < MOST_KEPT:
            self._line += char
            self._echo(harmless(char))

    def _erase(self, start: int) -> None:
        self._echo("\b \b" * wcswidth(harmless(self._line[start:])))
        self._line = self._line[:start]
