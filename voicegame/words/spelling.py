"""When two pieces of text are the same word."""

import re
import unicodedata

from breame.spelling import get_american_spelling  # type: ignore[import-untyped]

LONGEST_ENTRY = 40  # characters; the longest words that people know have about 30

_APOSTROPHES = re.compile("['\u2019\u02bc]")
# An accent that has no composed form stays with its letter.
_TOKEN = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")
# Everyday words that breame lacks.
_ALSO_BRITISH = {
    "cheque": "check", "doughnut": "donut", "draughts": "drafts", "gaol": "jail", "kerb": "curb",
    "liquorice": "licorice", "maths": "math", "mollusc": "mollusk", "mum": "mom", "pedlar": "peddler",
    "racquet": "racket", "speciality": "specialty", "storey": "story", "whisky": "whiskey",
}  # fmt: skip


def tokens(text: str) -> list[str]:
    """The words of a text without case or punctuation. A hyphen parts two words, and an apostrophe does not."""
    return _TOKEN.findall(_APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).casefold()))


def fold(text: str) -> str:
    """The form in which two spellings are compared: "Ice-cream!" and "ice cream" both give "icecream"."""
    return "".join(tokens(text))


def american(text: str) -> str:
    """The folded text in American spelling, in which "Colour" and "color" are the same."""
    return "".join(_ALSO_BRITISH.get(word) or get_american_spelling(word) for word in tokens(text))


def without_accents(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))
