"""Cuts a typed line or a transcript into words, so that punctuation doesn't matter."""

import re
import unicodedata
from collections.abc import Container, Mapping
from typing import NamedTuple

_SEPARATORS = r"\s,;:!?=…\u2013\u2014"
_PIECE = re.compile(f"([^{_SEPARATORS}]+)([{_SEPARATORS}]*)")
_EDGES = ".-'\"“”„«»\u2018()[]*#_"
_JOINED_NUMBER = re.compile(r"(.*\D)[-.]([^-.]+)")
# Two lone letters are more often two words ("a b") than a spelling.
SHORTEST_SPELLING = 3


class Piece(NamedTuple):
    word: str
    stop: str = ""  # the punctuation after it


def pieces(text: str, numbers: Container[str]) -> list[Piece]:
    text = unicodedata.normalize("NFC", text).replace("\u2019", "'").replace("...", "…")
    found: list[Piece] = []
    for written, gap in _PIECE.findall(text):
        printable = "".join(filter(str.isprintable, written))
        word = printable.strip(_EDGES)
        if any(map(str.isalnum, word)):
            found.append(Piece(word, (printable[len(printable.rstrip(".-")) :] + gap).strip()))
        elif found:
            found[-1] = Piece(found[-1].word, (found[-1].stop + printable + gap).strip())
    if found and (joined := _JOINED_NUMBER.fullmatch(found[-1].word)) and joined[2].casefold() in numbers:
        found[-1:] = Piece(joined[1]), Piece(joined[2], found[-1].stop)  # Whisper writes "tree-two"
    return found


def split(text: str, numbers: Container[str]) -> list[str]:
    return [piece.word for piece in pieces(text, numbers)]


def spelled(text: str, alphabet: Mapping[str, str] | None = None, shortest: int = SHORTEST_SPELLING) -> str | None:
    """The word that "t r e e" or "T-R-E-E" spells. Given the spelling alphabet, "tango romeo echo echo" too."""
    names = {name: letter for letter, name in (alphabet or {}).items()}
    letters = [part for word in text.casefold().split() for part in re.split(r"[-.]", names.get(word, word))]
    return "".join(letters) if len(letters) >= shortest and all(len(x) == 1 and x.isalpha() for x in letters) else None
