"""`voicegame play`: its options."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Option

from voicegame.cli.complaints import asked_language, complain
from voicegame.cli.words import ColumnOption
from voicegame.errors import Fault, UserError
from voicegame.rules import Mode
from voicegame.words.card_kinds import CardKind


def play(
    mode: Annotated[Mode | None, Option(case_sensitive=False, help="Default: classic, or ask.")] = None,
    board: Annotated[Path | None, Option(help="Start a new game on this board file.")] = None,
    cards: Annotated[Path | None, Option(help="Start a new game on the 25 words in this file, row by row.")] = None,
    pictures: Annotated[bool, Option("--pictures", help="Deal pictures in place of words.")] = False,
    own_pictures: Annotated[
        bool, Option("--own-pictures", help="Deal only a key, for 20 picture cards of your own.")
    ] = False,
    code: Annotated[str | None, Option(help="Start the printed board that has this code.")] = None,
    seed: Annotated[int | None, Option(help="Start a new game, and fix the deal.")] = None,
    resume: Annotated[
        bool, Option("--resume", help="Go on with the last unfinished game, or else the last game.")
    ] = False,
    language: Annotated[str | None, Option(help="Such as en, nb or sl.")] = None,
    wordlist: Annotated[list[str] | None, Option(help="A file or a built-in list. Repeat it to mix lists.")] = None,
    column: ColumnOption = None,
    computer: Annotated[
        list[str] | None,
        Option(metavar="SEAT", help='Seat the computer: spymaster, guesser, "red guesser", partner...'),
    ] = None,
    listen: Annotated[
        Literal["wake", "open", "push"] | None, Option(case_sensitive=False, help="How to listen.")
    ] = None,
    typed: Annotated[bool, Option("--typed", help="Read moves from standard input, and don't listen.")] = False,
    json: Annotated[bool, Option("--json", help="Print JSON lines, and ask no set-up questions.")] = False,
    plain: Annotated[bool, Option("--plain", help="Plain lines for a screen reader, and no voice.")] = False,
    web: Annotated[int | None, Option(metavar="PORT", min=0, max=65535, help="Also serve the board as a page.")] = None,
    lan: Annotated[bool, Option("--lan", help="Open the pages to the home network.")] = False,
) -> None:
    """Host a game: listen, referee, answer aloud and show the board."""
    from voicegame.cli.opening import Start
    from voicegame.cli.sound import speak_error
    from voicegame.cli.wiring import Ways, run
    from voicegame.language import phrasebook
    from voicegame.settings import load_settings

    options = {"game.language": language, "game.wordlists": wordlist, "computer.seats": computer}
    try:
        settings = load_settings(
            options | {"game.column": column, "hearing.listen": listen, "screen.plain": plain or None}
        )
        given = frozenset(name for name, value in options.items() if value is not None)
        kind = CardKind.OWN_PICTURES if own_pictures else CardKind.PICTURES if pictures else None
        start = Start(mode, board, cards, code, seed, resume, given, kind)
        run(settings, start, Ways(typed, json, web, lan))
    except UserError as error:
        if typed or json or plain:
            raise
        book = asked_language([f"--language={language}"])
        complain(error, book)
        # Any other error is in English, which another language's voice would garble.
        speak_error(book.explain(error), book if isinstance(error, Fault) else phrasebook.load("en"))
        raise typer.Exit(1) from None
