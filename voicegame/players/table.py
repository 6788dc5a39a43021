"""The association table: what comes to mind on hearing a word. docs/computer-players.md gives its format."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voicegame.errors import UserError
from voicegame.folders import ASSOCIATIONS
from voicegame.words.entries import read_text
from voicegame.words.spelling import fold

_SENSE = re.compile(r"\s*(?:\((?P<label>[^()]*)\))?(?P<associates>[^()]*)")


class Sense(NamedTuple):
    label: str  # "as on a tree", or nothing for a meaning that goes without saying
    associates: tuple[str, ...]  # the strongest first


class Row(NamedTuple):
    word: str
    senses: tuple[Sense, ...]  # the best known first


def read_table(language: str) -> list[Row]:
    return read_rows(sorted((ASSOCIATIONS / language).glob("*.txt")))


def read_rows(paths: Iterable[Path]) -> list[Row]:
    """A word's second row adds its senses to the first, so a file of one's own can add to the others."""
    rows: dict[str, Row] = {}
    for path in paths:
        for row in _rows(path):
            first = rows.get(fold(row.word), Row(row.word, ()))
            rows[fold(row.word)] = Row(first.word, first.senses + row.senses)
    return list(rows.values())


def _rows(path: Path) -> Iterator[Row]:
    is_word = cache(fold)
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        word, _, rest = line.partition(":")
        senses = []
        for match in map(_SENSE.fullmatch, rest.split("|")):
            associates = tuple(filter(is_word, match["associates"].replace(",", " ").split())) if match else ()
            if not (match and associates and is_word(word)):
                raise UserError(f'{path}, line {number}: a row reads "word: (label) associates | (label) associates".')
            senses.append(Sense((match["label"] or "").strip(), associates))
        yield Row(word.strip(), tuple(senses))
