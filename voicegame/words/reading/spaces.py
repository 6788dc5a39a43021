"""Rows with nothing but spaces between their words."""

import re
from itertools import pairwise

from voicegame.errors import Fault
from voicegame.rules import SIZE
from voicegame.words import wordnet
from voicegame.words.entries import MOST_WORDS_IN_ENTRY
from voicegame.words.reading.headings import LONGEST_TITLE
from voicegame.words.reading.lines import MOST, Line

_WIDE_SPACE = re.compile(r"\s{2,}")
_WORD = re.compile(r'"[^"]*"|\S+')
_PROSE = re.compile(r"\w\w[.!?](?: |$)| [-=\u2013\u2014] |\w: ")


def parted_at_spaces(lines: list[Line]) -> list[Line]:
    """With commas between the words, if most words stand in rows that are too long for one entry."""
    long = [at for at, line in enumerate(lines) if " " in line.text and _is_row(line)]
    if len(long) > 1 and long[0] == 0 and lines[1].after_gap and not any(line.after_gap for line in lines[2:3]):
        del long[0]  # a title
    words = [word.casefold() for at in long for word in _WORD.findall(lines[at].text)]
    if not words or len(set(words)) < MOST * len(words):  # titles and sentences repeat their small words
        return lines
    below_title = lines[min(long[0], LONGEST_TITLE) :]
    if len(words) < MOST * max(SIZE**2, sum(len(line.text.split()) for line in below_title)):
        return lines
    rows = {at: line for at, line in enumerate(lines) if at >= long[0] and line.width == 1 and line.bare[-1] != ":"}
    for part in (_WIDE_SPACE.split, _WORD.findall):  # columns that are lined up may hold "ice cream"
        cells = {at: part(line.bare) for at, line in rows.items()}
        widths = set(map(len, cells.values()))
        if len(widths) == 1 and widths != {1}:
            break
    if len(widths) > 1 or (len(cells) == 1 and widths != {SIZE**2}):
        _refuse_doubt([(rows[at].number, row) for at, row in cells.items()])
    return [line._replace(text=",".join(cells[at])) if at in cells else line for at, line in enumerate(lines)]


def _is_row(line: Line) -> bool:
    return line.width == 1 and len(line.text.split()) > MOST_WORDS_IN_ENTRY and not _PROSE.search(line.text)


def _refuse_doubt(rows: list[tuple[int, list[str]]]) -> None:
    """Where the rows don't show how many entries they hold, two words may be one."""
    for number, row in rows:
        if len(rows) == SIZE and len(row) != SIZE and sum(len(other) == SIZE for _, other in rows) > SIZE // 2:
            raise Fault("fault.uneven_row", line=number, number=len(row))
        for pair in map(" ".join, pairwise(row)):
            if wordnet.senses(pair, "n"):
                raise Fault("fault.one_or_two", line=number, entry=repr(pair))
