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
from voicegame.cli.phones import Phones
from voicegame.cli.progress import spoken_progress
from voicegame.folders import SHEET, computer_languages, saves_folder
from voicegame.host.host import Host
from voicegame.saves.presence import playing
from voicegame.saves.record import Deal
from voicegame.saves.store import Saves
from voicegame.screens.lines import JsonLines, LineScreen, PlainLines
from voicegame.screens.signals import on_ending_signals
from voicegame.screens.typed import in_terminal
from voicegame.settings import Settings

if TYPE_CHECKING:
    from voicegame.players.seats import Players
    from voicegame.screens.terminal.fullscreen import FullScreen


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
        stack.enter_context(playing(saves_folder()))
        host = Host(conversation, lockstep=ways.typed and ways.json)
        screen = _screen(host, ways)
        phones = Phones(host, screen, ways.web, stack)
        phones.serve_if_asked(ways.lan)
        host.equipment.open_page = phones.open_in_browser if _has_desktop() else None
        host.equipment.is_first_run = not Saves(saves_folder()).path.exists()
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


def _has_desktop() -> bool:
    if "SSH_CONNECTION" in os.environ:
        return False
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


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


def _computer(host: Host, language: str) -> "Players | None":
    from voicegame.players.seats import Players

    say = host.evening.say

    def preparing(percent: int) -> None:
        if percent in (0, 50):
            host.progress(say("download.percent", percent=percent) if percent else say("computer.preparing"))

    if language not in computer_languages():
        return None
    return Players(language, spoken_progress(say, host.progress), preparing)


def _print_board(host: Host, deal: Deal) -> Path:
    from voicegame.screens.paper.pack import write_game_in_play

    path, evening = saves_folder() / SHEET, host.evening
    write_game_in_play(path, deal.board, deal.mode, evening.phrasebook, evening.settings.screen.paper)
    return path
