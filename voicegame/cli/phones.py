"""Connects the web pages to the host."""

import sys
import webbrowser
from contextlib import ExitStack, closing
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from voicegame.cli import sound
from voicegame.errors import Fault
from voicegame.folders import saves_folder
from voicegame.host.host import Host
from voicegame.host.requests import Notice
from voicegame.screens.lines import LineScreen

if TYPE_CHECKING:
    from voicegame.screens.terminal.fullscreen import FullScreen
    from voicegame.screens.web.screen import WebScreen
    from voicegame.speaking.voice import Voice


class Phones:
    """Starts the web server when an option or the table asks for it."""

    def __init__(self, host: Host, screen: "LineScreen | FullScreen", port: int | None, stack: ExitStack) -> None:
        self._host, self._port, self._stack = host, port, stack
        self._board = None if isinstance(screen, LineScreen) else screen
        self._web: WebScreen | None = None
        self._link, self._follows_lan = "", False
        self._voices: dict[str, Voice] = {}
        host.equipment.key_voice = self._key_voice
        host.equipment.open_to_phones = partial(self._serve, lan=True)

    def serve_if_asked(self, lan: bool) -> None:
        if self._port is not None or lan:
            try:
                self._serve(lan)
            except Fault as fault:
                if fault.saying != "fault.no_network":
                    raise
                self._host.submit(Notice("problem.no_network_yet"))  # at boot, the Wi-Fi comes up after the game

    def open_in_browser(self) -> str:
        self._serve(lan=False)
        assert self._web
        address = f"http://127.0.0.1:{self._web.port}/"
        Thread(target=webbrowser.open, args=(address,), daemon=True).start()  # it may wait for the browser's end
        return address

    def _serve(self, lan: bool) -> None:
        from voicegame.screens.web.screen import WebScreen

        host = self._host
        if self._web is None:
            port = host.evening.settings.screen.port if self._port is None else self._port
            show = self._board.show_invitation if self._board else None
            web = WebScreen(host, host.evening.phrasebook, host.equipment, port, saves_folder(), show)
            web.start()
            self._stack.callback(web.stop)
            self._web, host.equipment.invite = web, web.invite
        if lan:
            if not self._follows_lan:
                self._follows_lan = True
                self._web.follow_lan(partial(self._show_link, self._web))
                if sys.platform == "win32":  # its question may be hidden behind the board, and nothing reads it out
                    host.submit(Notice("problem.firewall"))
            self._web.open_to_lan()
        self._show_link(self._web)

    def _show_link(self, web: "WebScreen") -> None:
        if self._board:
            self._board.offer_link(web.table_url)
        elif web.table_url != self._link:
            print(web.table_url, file=sys.stderr, flush=True)
        self._link = web.table_url

    def _key_voice(self) -> "Voice":
        """A voice of its own, or the time that a key takes to say would delay the public one."""
        settings, book = self._host.evening.settings, self._host.evening.phrasebook
        if book.code not in self._voices:
            voice = sound.open_voice(settings, book, lambda _: None)  # the page is told when it stays silent
            self._voices[book.code] = self._stack.enter_context(closing(voice))
        self._voices[book.code].rate = settings.voice.rate
        return self._voices[book.code]
