"""`voicegame words`: a word list as the game reads it, with warnings."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from voicegame.cli.complaints import complain

if TYPE_CHECKING:
    from voicegame.language.phrasebook import Phrasebook

MOST_EXAMPLES = 4

ColumnOption = Annotated[
    str | None, typer.Option(help='For a file with several columns or lists: the number or name of one, or "all".')
]


def words(
    file: Annotated[str | None, typer.Argument(help="A file or a built-in list. Default: the language's own.")] = None,
    language: Annotated[str | None, typer.Option(help="The list's language, such as en, nb or sl.")] = None,
    column: ColumnOption = None,
    details: Annotated[bool, typer.Option("--details", help="Give every warning, and not a summary.")] = False,
) -> None:
    """Print a word list as the game reads it, and warn of entries that are hard to play by voice."""
    from voicegame.language import phrasebook
    from voicegame.settings import load_settings
    from voicegame.words.lists import built_in, read_words

    settings = load_settings({"game.language": language or built_in().get(file or ""), "game.column": column})
    book = phrasebook.load(settings.game.language, settings.hearing.wake_word)
    entries = read_words(file or book.code, warn=partial(complain, book=book), column=settings.game.column)
    typer.echo("\n".join(entries).encode())  # in any locale, so that the game can read it back
    if file and file not in built_in():
        for line in _summary(_warnings(entries, book), details, book):
            typer.echo(line, err=True)


def _warnings(entries: Sequence[str], book: "Phrasebook") -> dict[str, list[str]]:
    """Each kind, with its cases."""
    from voicegame.language.intents import Act, Expect
    from voicegame.words.clashes import clash_for_each, reserved_clashes

    return {
        "alike": [book.say("check_words.alike_case", first=a, second=b) for a, b in clash_for_each(entries, book.code)],
        "reserved": [
            book.say("check_words.reserved_case", first=word, second=other)
            for word, other in reserved_clashes(entries, book.reserved, book.code)
        ],
        "by_place": [
            book.say("check_words.by_place_case", entry=entry)
            for entry in entries
            if " " in entry and not ((heard := book.parse(entry, Expect.GUESS)) and heard.act is Act.GUESS)
        ],
    }


def _summary(warnings: dict[str, list[str]], details: bool, book: "Phrasebook") -> Iterator[str]:
    for kind, cases in warnings.items():
        heading = book.say("check_words.warning", kind=book.say(f"check_words.{kind}"), number=len(cases))
        if cases and details:
            yield from (heading, *(f"  {case}" for case in cases))
        elif cases:
            more = ["..."] * (len(cases) > MOST_EXAMPLES)
            yield f"{heading} {'; '.join(cases[:MOST_EXAMPLES] + more)}"
    if not details and any(len(cases) > MOST_EXAMPLES for cases in warnings.values()):
        yield book.say("check_words.details")
