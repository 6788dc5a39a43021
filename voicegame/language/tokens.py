"""Cuts a typed line or a transcript into words, so that punctuation doesn't matter."""

import re
import unicodedata
from collections.abc import Container, Mapping

_SEPARATORS = re.compile(r"[\s,;:!?=…\u2013\u2014]+")
_EDGES = ".-'\"“”„«»\u2018()[]*#_"
_JOINED_NUMBER = re.compile(r"(.*\D)[-.]([^-.]+)")
# Two lone letters are more often two words ("a b") than a spelling.
_SHORTEST_SPELLING = 3


def split(text: str, numbers: Container[str]) -> list[str]:
    text = unicodedata.normalize("NFC", text).replace("\u2019", "'")
    pieces = ("".join(filter(str.isprintable, piece)).strip(_EDGES) for piece in _SEPARATORS.split(text))
    words = [piece for piece in pieces if any(map(str.isalnum, piece))]
    if words and (joined := _JOINED_NUMBER.fullmatch(words[-1])) and joined[2].casefold() in numbers:
        words[-1:] = joined.groups()  # Whisper writes "tree-two"
    return words


def spelled(text: str, alphabet: Mapping[str, str] | None = None) -> str | None:
    """The word that "t r e e" or "T-R-E-E" spells. Given the spelling alphabet, "tango romeo echo echo" too."""
    names = {name: letter for letter, name in (alphabet or {}).items()}
    letters = [part for word in text.casefold().split() for part in re.split(r"[-.]", names.get(word, word))]
    enough = len(letters) >= (1 if alphabet else _SHORTEST_SPELLING)
    return "".join(letters) if enough and all(len(x) == 1 and x.isalpha() for x in letters) else None
