"""What the listener is told about the game. These are public facts, so hearing can't depend on the key."""

from dataclasses import dataclass

from voicegame.language.intents import Expect


@dataclass(frozen=True)
class Context:
    expect: Expect
    words: tuple[str, ...] = ()  # the whole board, covered words too
    refused: tuple[str, ...] = ()  # just denied with "no", and so not to be offered again
    options: tuple[str, ...] = ()  # the words of a "which one?"
    question: int = 0  # tells one open question from the next; 0 when none is open
