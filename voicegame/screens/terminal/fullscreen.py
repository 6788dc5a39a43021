"""The full-screen board: its window, its keys and its typing line."""

import asyncio
import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import AfterInput

from voicegame.host.requests import Request, Source, Table
from voicegame.host.snapshot import Light, Snapshot
from voicegame.language.intents import Act, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Phase
from voicegame.screens.signals import on_ending_signals
from voicegame.screens.terminal.keys import EARPHONE_KEYS, ENTER_KEYS, is_pasted_break
from voicegame.screens.terminal.pages import draw_help, draw_invitation, draw_link
from voicegame.screens.terminal.peek import Peek
from voicegame.screens.terminal.scene import Page, Scene
from voicegame.screens.terminal.styled import STYLE, Line, joined
from voicegame.screens.typed import MOST_KEPT, in_terminal
from voicegame.screens.web.access import Invitation

TICK_SECONDS = 0.1  # a tick draws only if a countdown has moved
LINE_BREAK = "↵"  # stands for a pasted line break on the typing line


def possible() -> bool:
    return in_terminal() and os.environ.get("TERM") not in ("dumb", "unknown")


class FullScreen:
    """`run` is for the main thread. Any thread may call the other public methods."""

    def __init__(self, table: Table, phrasebook: Phrasebook, open_peek: Callable[[Snapshot, Phrasebook], Peek]) -> None:
        self._table, self._open_peek = table, open_peek
        self._scene = Scene(phrasebook)
        self._changes: SimpleQueue[Callable[[], None]] = SimpleQueue()  # only the main thread touches the scene
        self._link: str | None = None
        self._stopping = False
        self._line = Buffer(multiline=False)
        self._app: Application[None] = Application(
            self._layout(), STYLE, key_bindings=self._bindings(), full_screen=True, erase_when_done=True
        )
        self._app.ttimeoutlen = self._app.timeoutlen = 0.1  # Escape should stop the voice at once
        table.watch(lambda snapshot: self._change(partial(self._scene.update, snapshot)))

    def run(self) -> None:
        with on_ending_signals(self.stop), suppress(EOFError, OSError):  # both mean that the terminal is gone
            self._app.run(self._start_ticking, set_exception_handler=False, handle_sigint=False)

    def stop(self) -> None:
        self._stopping = True

    def ask_for_key(self) -> None:
        """Offer the key on this screen. It still takes a key press."""
        self._change(self._peek)

    def show_invitation(self, invitation: Invitation | None) -> None:
        """Show the codes for the spymasters' phones, or take them down."""
        self._change(partial(self._invite, invitation))

    def offer_link(self, url: str) -> None:
        """Give the address of the table's page, which F3 shows."""
        self._link = url

    def _change(self, change: Callable[[], None]) -> None:
        self._changes.put(change)
        self._app.invalidate()

    def _start_ticking(self) -> None:
        self._app.create_background_task(self._tick())

    async def _tick(self) -> None:
        drawn = None
        while not self._stopping:
            if drawn != (now := self._scene.tick()) or not self._changes.empty():
                drawn = now
                self._app.invalidate()
            await asyncio.sleep(TICK_SECONDS)
        self._leave()

    def _leave(self) -> None:
        # Draw over the key first: a terminal with no second screen moves what is erased into its scrollback.
        self._scene.peek = None
        self._app.render_counter += 1
        with suppress(OSError):
            self._app.renderer.render(self._app, self._app.layout)
        if not self._app.is_done:
            self._app.exit()

    def _layout(self) -> Layout:
        control = BufferControl(self._line, [AfterInput(self._hint, "class:hint")])
        typing = Window(control, height=1, get_line_prefix=lambda *_: "> ")
        return Layout(HSplit([Window(FormattedTextControl(self._draw)), typing]), typing)

    def _draw(self) -> Line:
        while not self._changes.empty():
            self._changes.get()()
        size = self._app.output.get_size()
        return joined(self._scene.draw(size.columns, size.rows - 1))

    def _hint(self) -> str:
        if self._line.text or self._scene.peek or not self._scene.snapshot:
            return ""
        if self._scene.page:
            return self._scene.phrasebook.say("terminal.close")
        return self._scene.phrasebook.say(
            "terminal.hint_typed" if self._scene.snapshot.light is Light.OFF else "terminal.hint"
        )

    def _bindings(self) -> KeyBindings:
        actions: dict[Keys, Callable[[KeyPressEvent], None]] = {
            **dict.fromkeys(ENTER_KEYS, self._enter),
            **{key: partial(self._ask, act) for key, act in EARPHONE_KEYS.items()},
            Keys.BracketedPaste: self._paste,
            Keys.Escape: self._escape,
            Keys.PageUp: partial(self._turn_page, -1),
            Keys.PageDown: partial(self._turn_page, 1),
            Keys.F1: partial(self._toggle, self._help_page),
            Keys.F2: lambda _: self._peek(),
            Keys.F3: partial(self._toggle, self._link_page),
            Keys.F4: partial(self._ask, Act.INVITE),
        }
        bindings = KeyBindings()
        peeking = Condition(lambda: self._scene.peek is not None)
        for key, action in actions.items():
            bindings.add(key, filter=~peeking)(action)
        bindings.add(Keys.Any, filter=peeking, eager=True)(self._press_in_peek)
        bindings.add(Keys.ControlC, eager=True)(lambda _: self.stop())
        return bindings

    def _enter(self, event: KeyPressEvent) -> None:
        text = self._line.text
        if is_pasted_break(LINE_BREAK in text, event.key_processor.input_queue):
            self._line.insert_text(LINE_BREAK)
            return
        self._line.reset()
        self._scene.page = None
        if text.strip():
            self._table.submit(Request(text[:MOST_KEPT].replace(LINE_BREAK, "\n"), Source.KEYBOARD))
        else:
            self._table.push_to_talk()

    def _paste(self, event: KeyPressEvent) -> None:
        self._line.insert_text(re.sub(r"\r\n?|\n", LINE_BREAK, event.data.strip())[:MOST_KEPT])

    def _escape(self, event: KeyPressEvent) -> None:
        if self._scene.page:
            self._scene.page = None
        else:
            self._line.reset()
            self._ask(Act.STOP, event)

    def _ask(self, act: Act, _: object = None) -> None:
        self._table.submit(Request(Intent(act), Source.KEYBOARD))

    def _turn_page(self, step: int, _: KeyPressEvent) -> None:
        self._scene.reply_page += step

    def _toggle(self, page: Page, _: KeyPressEvent) -> None:
        self._scene.page = None if self._scene.page == page else page

    def _help_page(self, snapshot: Snapshot, width: int, _: int) -> list[Line]:
        return draw_help(snapshot.view.mode, self._scene.phrasebook, width)

    def _link_page(self, _: Snapshot, width: int, height: int) -> list[Line]:
        return draw_link(self._link, self._scene.phrasebook, width, height)

    def _invite(self, invitation: Invitation | None) -> None:
        if invitation and invitation.pins:
            self._scene.page = lambda snapshot, *size: draw_invitation(
                invitation, snapshot.names, self._scene.phrasebook, *size
            )
        elif self._scene.page not in (self._help_page, self._link_page):
            self._scene.page = None

    def _peek(self) -> None:
        if (snapshot := self._scene.snapshot) is None:
            return
        if snapshot.view.phase is not Phase.OVER:
            self._scene.peek = self._scene.peek or self._open_peek(snapshot, self._scene.phrasebook)
        elif not snapshot.final_key:
            self._ask(Act.SHOW_KEY)

    def _press_in_peek(self, event: KeyPressEvent) -> None:
        if self._scene.peek and not self._scene.peek.press(event.data):
            self._scene.peek = None
