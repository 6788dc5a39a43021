"""`voicegame words`: a word list as the game reads it, with warnings."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from voicegame.cli.complaints import complain

if TYPE_CHECKING:
    from voicegame.language.phrasebook import Phrasebook

MOST_CHECKED = 1000  # every pair is compared; in a longer list, two sound-alikes would seldom meet anyway


def words(
    file: Annotated[str | None, typer.Argument(help="A file or a built-in list. Default: the language's own.")] = None,
    language: Annotated[str | None, typer.Option(help="The list's language, such as en, nb or sl.")] = None,
) -> None:
    """Print a word list as the game reads it, and warn of entries that are hard to play by voice.

    The first 1,000 entries are checked for that.
    """
    from voicegame.language import phrasebook
    from voicegame.settings import load_settings
    from voicegame.words.lists import built_in, read_words

    settings = load_settings({"game.language": language or built_in().get(file or "")})
    book = phrasebook.load(settings.game.language, settings.hearing.wake_word)
    entries = read_words(file or book.code, warn=complain)
    typer.echo("\n".join(entries).encode())  # in any locale, so that the game can read it back
    if file and file not in built_in():
        for warning in _warnings(entries, book):
            typer.echo(warning, err=True)


def _warnings(entries: Sequence[str], book: "Phrasebook") -> Iterator[str]:
    from voicegame.language.intents import Act, Expect
    from voicegame.words.clashes import clashes, reserved_clashes

    checked = entries[:MOST_CHECKED]
    pairs, commands = clashes(checked, book.code), reserved_clashes(checked, book.reserved, book.code)
    for a, b in pairs:
        yield f'Warning: "{a}" and "{b}" sound alike.'
    for word, command in commands:
        yield f'Warning: "{word}" sounds like "{command}", which is a command, a number or the wake word.'
    if pairs or commands:
        yield "The dealer avoids these where it can. On a board they still work: guess them by row and column."
    for entry in checked:
        if " " in entry and not ((heard := book.parse(entry, Expect.GUESS)) and heard.act is Act.GUESS):
            yield f'Warning: "{entry}" alone is taken for a clue, a command or talk. Guess it by row and column.'
    if len(entries) > MOST_CHECKED:
        yield (
            f"Warning: only the first {MOST_CHECKED:,} of {len(entries):,} entries were checked for their sound. "
            "All are played, and the dealer checks each board. To check the others, split the file."
        )
