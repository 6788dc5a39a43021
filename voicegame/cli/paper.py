"""`voicegame print`: boards and their keys as a PDF."""

from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from voicegame.cli.complaints import complain
from voicegame.cli.words import ColumnOption
from voicegame.errors import Fault
from voicegame.rules import Mode
from voicegame.screens.paper.layout import Layout, Paper, Size

MOST_GAMES = 100


def print_boards(
    out: Annotated[Path, typer.Option(help="The PDF to write.")] = Path("voicegame.pdf"),
    board: Annotated[Path | None, typer.Option(help="Print this board file, and deal none.")] = None,
    mode: Annotated[Mode, typer.Option(help="Duet has a key card for each side.")] = Mode.CLASSIC,
    pictures: Annotated[bool, typer.Option("--pictures", help="Deal pictures in place of words.")] = False,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to deal.")] = 1,
    seed: Annotated[int | None, typer.Option(help="Fix the deal.")] = None,
    language: Annotated[str | None, typer.Option(help="Such as en, nb or sl.")] = None,
    wordlist: Annotated[list[str] | None, typer.Option(help="A file or a built-in list. Repeat it to mix.")] = None,
    column: ColumnOption = None,
    paper: Annotated[Paper | None, typer.Option(case_sensitive=False, help="The size of the sheets.")] = None,
    size: Annotated[Size, typer.Option(case_sensitive=False, help="Large print, or XXL on five sheets.")] = Size.NORMAL,
    one_sided: Annotated[bool, typer.Option("--one-sided", help="Leave out the blank backs of the pages.")] = False,
    grey: Annotated[bool, typer.Option("--black-and-white", help="Draw the pictures without colour.")] = False,
) -> None:
    """Make a PDF with the grid on page 1, and the key and the board's code on a later sheet.

    For example: voicegame print --games 5 --size large --out evening.pdf
    """
    from voicegame.language import phrasebook
    from voicegame.screens.paper import games as deals
    from voicegame.screens.paper.pack import write_pack
    from voicegame.settings import load_settings
    from voicegame.words.boards import read_board
    from voicegame.words.codes import PICTURES, editions_of
    from voicegame.words.lists import built_in, read_words

    if out.suffix.lower() != ".pdf":
        raise Fault("fault.option.not_pdf", path=out)
    if board and (games > 1 or wordlist):
        raise Fault("fault.option.one_board")
    if pictures and mode is Mode.DUET:
        raise Fault("fault.option.duet_pictures")
    if pictures and wordlist:
        raise Fault("fault.option.gives_words", name="--wordlist")
    settings = load_settings(
        {"game.language": language, "game.wordlists": wordlist or None, "game.column": column, "screen.paper": paper}
    )
    sources = list(dict.fromkeys(settings.game.wordlists))
    list_language = built_in().get(sources[0]) if len(sources) == 1 else None
    code = list_language if wordlist and list_language and not language else settings.game.language
    book = phrasebook.load(code, settings.hearing.wake_word)
    rng = SystemRandom() if seed is None else Random(seed)
    if board:
        pack = [deals.PrintedGame(read_board(board, mode, pictures, book.code), mode, board)]
    elif pictures:
        pack = deals.coded_games(PICTURES, mode, games, rng, book.code)
    elif (not sources or list_language == book.code) and editions_of(name := (sources or [book.code])[0]):
        pack = deals.coded_games(name, mode, games, rng)
    else:
        pool = read_words(*sources, language=book.code, warn=partial(complain, book=book), column=settings.game.column)
        pack = deals.own_games(pool, mode, games, rng, book, is_own=not set(sources) <= set(built_in()))
    layout = Layout(Paper(settings.screen.paper), size, blank_backs=not one_sided, colour=not grey)
    board_files = write_pack(out, pack, book, layout)
    typer.echo(book.say("print.wrote", path=out))
    if board_files:
        typer.echo(book.say("print.board_files"))
        typer.echo("\n".join(f"  {path}" for path in board_files))
