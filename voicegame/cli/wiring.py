"""Connects the host to the screens and the devices, and runs the evening."""

import os
import sys
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.cli import sound
from voicegame.cli.opening import Start, open_evening
from voicegame.cli.progress import spoken_progress
from voicegame.errors import Fault
from voicegame.folders import saves_folder
from voicegame.host.host import Host
from voicegame.host.requests import Notice
from voicegame.saves.record import Deal
from voicegame.screens.lines import JsonLines, LineScreen, PlainLines
from voicegame.screens.signals import on_ending_signals
from voicegame.screens.typed import in_terminal
from voicegame.settings import Settings

if TYPE_CHECKING:
    from voicegame.players.guesser import Guesser
    from voicegame.players.spymaster import Spymaster
    from voicegame.screens.terminal.fullscreen import FullScreen
    from voicegame.screens.web.screen import WebScreen


@dataclass(frozen=True)
class Ways:
    """How moves come in, and how the game is shown."""

    typed: bool = False
    json: bool = False
    web: int | None = None
    lan: bool = False


def run(settings: Settings, start: Start, ways: Ways) -> None:
    scripted = ways.typed and (ways.json or not in_terminal())
    if settings.screen.plain:  # the echo canceller can't know a screen reader's voice
        settings = settings.model_copy(update={"hearing": settings.hearing.model_copy(update={"listen": "push"})})
    speaks = not (scripted or settings.screen.plain)
    with on_ending_signals(), ExitStack() as stack:
        conversation, opening = open_evening(settings, start, interviews=not (ways.json or scripted))
        host = Host(conversation, lockstep=ways.typed and ways.json)
        screen = _screen(host, ways)
        Phones(host, screen, ways, stack).serve_if_asked()
        host.equipment.computer = partial(_computer, host)
        host.equipment.print_board = partial(_print_board, host)
        if not (ways.typed and ways.json):
            sound.connect(host, stack, speaks, listens=not ways.typed)
        stack.callback(host.stop)
        host.start(opening, screen.stop)
        screen.run()
    if host.failure:
        raise host.failure
    if host.busy:
        os._exit(0)  # all is saved and closed, and a normal exit would abort a thread that is inside a model


def _screen(host: Host, ways: Ways) -> "LineScreen | FullScreen":
    if ways.json:
        return JsonLines(host, ways.typed)
    if in_terminal() and not host.evening.settings.screen.plain:
        from voicegame.screens.terminal import fullscreen, peek

        if fullscreen.possible():
            screen = fullscreen.FullScreen(host, host.evening.phrasebook, partial(peek.Peek, host))
            host.equipment.peek = screen.ask_for_key
            return screen
    return PlainLines(host, ways.typed)


class Phones:
    """Starts the web server when an option or the table asks for it."""

    def __init__(self, host: Host, screen: "LineScreen | FullScreen", ways: Ways, stack: ExitStack) -> None:
        self._host, self._ways, self._stack = host, ways, stack
        self._board = None if isinstance(screen, LineScreen) else screen
        self._web: WebScreen | None = None
        self._link, self._follows_lan = "", False
        host.equipment.open_to_phones = partial(self._serve, lan=True)

    def serve_if_asked(self) -> None:
        if self._ways.web is not None or self._ways.lan:
            try:
                self._serve(self._ways.lan)
            except Fault as fault:
                if fault.saying != "fault.no_network":
                    raise
                self._host.submit(Notice("problem.no_network_yet"))  # at boot, the Wi-Fi comes up after the game

    def _serve(self, lan: bool) -> None:
        from voicegame.screens.web.screen import WebScreen

        host = self._host
        if self._web is None:
            port = host.evening.settings.screen.port if self._ways.web is None else self._ways.web
            show = self._board.show_invitation if self._board else None
            web = WebScreen(host, host.evening.phrasebook, port, memory=saves_folder() / "web.json", on_invitation=show)
            web.start()
            self._stack.callback(web.stop)
            self._web, host.equipment.invite = web, web.invite
        if lan:
            if not self._follows_lan:
                self._follows_lan = True
                self._web.follow_lan(partial(self._show_link, self._web))
            self._web.open_to_lan()
        self._show_link(self._web)

    def _show_link(self, web: "WebScreen") -> None:
        if self._board:
            self._board.offer_link(web.table_url)
        elif web.table_url != self._link:
            print(web.table_url, file=sys.stderr, flush=True)
        self._link = web.table_url


def _computer(host: Host) -> "tuple[Guesser, Spymaster]":
    from voicegame.players import seats
    from voicegame.players.level import Level

    say = host.evening.say

    def preparing(percent: int) -> None:
        if percent in (0, 50):
            host.progress(say("download.percent", percent=percent) if percent else say("computer.preparing"))

    return seats.prepare(Level(host.evening.settings.computer.level), spoken_progress(say, host.progress), preparing)


def _print_board(host: Host, deal: Deal) -> Path:
    from voicegame.screens.paper.pack import write_game_in_play

    path, evening = saves_folder() / "board.pdf", host.evening
    write_game_in_play(path, deal.board, deal.mode, evening.phrasebook, evening.settings.screen.paper)
    return path
