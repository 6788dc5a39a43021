"""What a line means at this moment of the game."""

from collections.abc import Sequence

from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook


def meanings(book: Phrasebook, text: str, expect: Expect, words: Sequence[str] = ()) -> dict[Intent, float]:
    """Each possible meaning, with its probability. `words` is the board, and the open question's options."""
    intent = book.parse(text, expect)
    return {intent: 1.0} if intent else {}


def understand(book: Phrasebook, text: str, expect: Expect, words: Sequence[str] = ()) -> Intent:
    """The one meaning of a typed line."""
    return book.parse(text, expect) or Intent(Act.UNCLEAR)
