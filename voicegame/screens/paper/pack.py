"""A pack of games as one PDF: all the boards, and then all the keys."""

import errno
import shlex
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from voicegame.errors import Fault
from voicegame.files import write_whole
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import PICTURE_GRID, Board, Mode, Side
from voicegame.screens.paper.games import PrintedGame
from voicegame.screens.paper.layout import Layout, Paper
from voicegame.screens.paper.pages import Pages


def write_game_in_play(path: Path, board: Board, mode: Mode, phrasebook: Phrasebook, paper: str) -> None:
    """A game that has begun needs neither a code nor a board file."""
    _write(path, _render([PrintedGame(board, mode, None)], phrasebook, Layout(Paper(paper))))


def write_pack(path: Path, games: Sequence[PrintedGame], phrasebook: Phrasebook, layout: Layout) -> list[Path]:
    """Write the PDF, and beside it a board file for each game that has no other start. Return those files."""
    files: dict[Path, bytes] = {}
    startable = []
    for number, game in enumerate(games, 1):
        if game.start is None:
            content = game.board_file()
            # Named by its content, so that a later pack never replaces the file of a printed sheet.
            file = path.with_name(f"board-{number}-{sha256(content).hexdigest()[:6]}.json")
            files[file], game = content, replace(game, start=file)
        startable.append(game)
    _write(path, _render(startable, phrasebook, layout))
    for file, content in files.items():
        _write(file, content)
    return list(files)


def _render(games: Sequence[PrintedGame], phrasebook: Phrasebook, layout: Layout) -> bytes:
    say = phrasebook.say
    pages = Pages(phrasebook, layout)
    titles = [say("paper.title", number=number) for number in range(1, len(games) + 1)]
    for title, game in zip(titles, games, strict=True):
        pages.board(title, game.board.words, game.mode is Mode.DUET)
    for title, game in zip(titles, games, strict=True):
        starter = game.board.starter
        aside = say("paper.starts", name=say(f"side.{starter}"))
        for side in (Side.A, Side.B) if game.mode is Mode.DUET else (starter,):
            whose = say("paper.key_side", name=say(f"side.{side}")) if game.mode is Mode.DUET else say("paper.key")
            pages.key(f"{title}. {whose}", aside, game.board.key(side), _how_to_start(game, phrasebook))
    return pages.finish()


def _write(path: Path, content: bytes) -> None:
    try:
        write_whole(path, content)
    except OSError as error:
        raise Fault("fault.disk_full" if error.errno == errno.ENOSPC else "fault.unwritable", path=path) from None


def _how_to_start(game: PrintedGame, phrasebook: Phrasebook) -> list[str]:
    say = phrasebook.say
    if game.start is None:
        return []
    if isinstance(game.start, Path):
        options = ["--mode", game.mode, "--language", phrasebook.code, "--board", game.start.name]
        options += ["--pictures"] * (game.board.grid == PICTURE_GRID)
        return [f"{say('paper.start_file')}  voicegame play {shlex.join(options)}"]
    spoken = say("paper.start_code", wake_word=phrasebook.wake_word, code=game.start)
    return [
        f"{say('paper.code', code=game.start)}. {say('paper.code_secret')}",
        f"{spoken}  voicegame play --code {game.start.replace(' ', '-')}",
    ]
