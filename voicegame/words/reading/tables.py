"""Lists with several columns, and which of them holds the words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, zip_longest
from typing import NamedTuple

from voicegame.errors import Fault
from voicegame.rules import SIZE
from voicegame.words.entries import MOST_ENTRIES, MOST_WORDS_IN_ENTRY
from voicegame.words.reading.cells import Row, rows_of
from voicegame.words.reading.headings import LONGEST_TITLE, case_of, is_label, names_words
from voicegame.words.reading.lines import MOST, Line, mostly
from voicegame.words.spelling import fold

ALL = "all"
LONG = SIZE**2 // 2  # rows; fewer show too little to tell a column's kind, and are more likely a grid of cards
MOST_OFFERED = 20
MOST_CELLS = 500_000  # lines and cells, empty ones too
LONGEST_PAIR = 500  # characters

# "anchor - anker", "anchor: anker", "anchor (anker)", "anchor 120", and columns that are lined up with spaces.
_PAIR = re.compile(
    r"""(?:\s+[-\u2013\u2014]\s+|\s*(?:[=-]>|[=/\u2192])\s*|:\s+|(?<=\w):(?=\w)|\s+(?=\([^()]*\)$|\d+$)|\s{2,})"""
)
_NUMBER = re.compile(r"[\W\d]*|\w?\d[\W\dTZE]*|https?://.*")


class Column(NamedTuple):
    number: int
    name: str
    cells: list[str]

    @property
    def caption(self) -> str:
        return (self.name or self.cells[0])[:20]

    @property
    def label(self) -> str:
        return f"{self.number} ({self.caption!r})"


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    names: Sequence[str] = ()
    may_be_grid: bool = False  # its columns may be no more than a way to save space
    are_lists: bool = False  # each column is a list of its own

    @classmethod
    def of_lists(cls, lists: Sequence[tuple[str, list[str]]]) -> "Table":
        """From each one's name and entries."""
        _refuse_vast([entries for _, entries in lists])
        rows = [Row(None, list(row)) for row in zip_longest(*(entries for _, entries in lists), fillvalue="")]
        return cls(rows, [name for name, _ in lists], are_lists=True)

    @cached_property
    def columns(self) -> list[Column]:
        _refuse_vast([row.cells for row in self.rows])
        cells = ([cell for cell in column if cell] for column in zip_longest(*(row.cells for row in self.rows)))
        named = enumerate(zip_longest(self.names, cells), 1)
        return [Column(number, name or "", column) for number, (name, column) in named if column]

    @cached_property
    def of_words(self) -> list[Column]:
        return [column for column in self.columns if self._holds_words(column.cells)] or self.columns

    @property
    def is_grid(self) -> bool:
        """Whether it is one list in several columns. Two long ones are more often two languages."""
        return self._is_one_list and len(self.of_words) == len(self.columns)

    @property
    def _is_one_list(self) -> bool:
        return self.may_be_grid and not self.names and (len(self.of_words) > 2 or len(self.rows) < SIZE**2)

    def pick(self, wish: str) -> list[Column]:
        """`wish` is a column's number or name, or ALL. With none, the table must leave no doubt."""
        if len(self.columns) < 2:
            return self.columns
        offered = ", ".join(column.label for column in self.of_words[:MOST_OFFERED])
        if wish := fold(wish):
            named = [column for column in self.columns if wish in (str(column.number), fold(column.name))]
            if not named and wish != ALL:
                raise Fault("fault.no_column", entry=repr(wish[:20]), columns=offered)
            return named[:1] or self.of_words
        if len(self.of_words) == 1 or self._is_one_list:
            return self.of_words
        named = [column for column in self.of_words if names_words(column.name)]
        if self.are_lists:
            raise Fault("fault.lists", columns=offered)
        if len(named) != 1:
            raise Fault("fault.table", line=self.rows[0].line, columns=offered)
        return named

    def rows_in(self, columns: list[Column]) -> list[Row]:
        return [
            Row(line, [cells[c.number - 1] for c in columns if c.number <= len(cells)]) for line, cells in self.rows
        ]

    def _holds_words(self, cells: list[str]) -> bool:
        """Not numbers, definitions, or a few labels over and over."""
        if 3 * sum(len(cell.split()) > MOST_WORDS_IN_ENTRY for cell in cells) > len(cells):
            return False
        if not self.names and len(cells) < MOST * len(self.rows):
            return True  # the ends of uneven rows
        return not mostly(map(_NUMBER.fullmatch, cells)) and 3 * len(set(cells)) > len(cells)


def _refuse_vast(rows: list[list[str]]) -> None:
    """One long row among many short ones makes a table of empty cells."""
    if len(rows) * max(map(len, rows), default=0) > 2 * MOST_CELLS:
        raise Fault("fault.too_long", limit=MOST_ENTRIES)


def table_in(lines: list[Line]) -> tuple[Table | None, list[str]]:
    """The table, if most lines have the same separator, and the header and any title that were left out of it."""
    if len(lines) < 3 or not mostly(not line.text.isalnum() for line in lines):
        return None, []
    if mostly(line.text.startswith("|") for line in lines):  # Markdown
        lines = [line._replace(text=line.text.removeprefix("|")) for line in lines]
    quotes = accumulate((line.text.count('"') for line in lines), initial=0)
    starts = [line.text for line, before in zip(lines, quotes, strict=False) if before % 2 == 0]  # not inside a cell
    separator = next((each for each in "\t|;," if mostly(each in text for text in starts)), None)
    if separator in (None, ",") and _pairs(lines[: 4 * SIZE**2]) and (pairs := _pairs(lines)):
        rows, may_be_grid = pairs, False
    elif separator:
        rows, may_be_grid = list(rows_of(lines, separator)), True
    else:
        return None, []
    header = next((at for at in range(min(LONGEST_TITLE + 1, len(rows) - 2)) if _is_header(rows, at)), None)
    if header is None and lines[0].is_underlined and len(rows) > LONG:
        header = 0
    if header is None:
        return Table(rows, may_be_grid=may_be_grid or len(rows[0].cells) >= SIZE), []
    names = rows[header].cells
    skipped = [", ".join(filter(None, row.cells)) for row in rows[: header + 1]]
    body = [row for row in rows[header + 1 :] if row.cells != names]  # files that were joined repeat it
    is_ruler = all(len(name) < 2 for name in names) and len(body) < SIZE**2  # A to E, above a grid
    return Table(body, () if is_ruler else names, may_be_grid), skipped


def _pairs(lines: list[Line]) -> list[Row] | None:
    rows = [Row(line.number, [cell.strip('()" ') for cell in _halves(line.bare)]) for line in lines]
    if not mostly(len(cells) > 1 and "," not in cells[0] for _, cells in rows):
        return None
    is_counted = mostly(cells[-1].isdigit() for _, cells in rows) and 3 * len({row.cells[0] for row in rows}) <= len(
        rows
    )
    return None if is_counted else rows  # "room 1", "room 2"


def _halves(text: str) -> list[str]:
    return _PAIR.split(text) if len(text) <= LONGEST_PAIR else [text]


def _is_header(rows: list[Row], at: int) -> bool:
    cells, body = rows[at].cells, rows[at + 1 : at + 1 + SIZE**2]
    filled = [cell for cell in cells if cell]
    is_top = at == 0 or all(sum(map(bool, row.cells)) < len(filled) or " " in row.cells[0] for row in rows[:at])
    if not is_top or len(filled) < min(2, sum(map(bool, body[-1].cells))):
        return is_top and len(filled) == 1 and not cells[0] and not body[0].cells[0].isalpha() and at == 0
    if all(is_label(cell) or len(cell) == 1 for cell in filled) and any(len(cell) > 1 for cell in body[0].cells):
        return any(map(names_words, filled)) or len(filled) > 1
    if len(body) < LONG:
        return False
    if any(map(names_words, filled)) or (at == 0 and 2 * sum(map(is_label, filled)) > len(filled)):
        return len(filled) < 2 * SIZE
    columns = list(zip(cells, zip(*(row.cells for row in body), strict=False), strict=False))
    tops_numbers = any(not _NUMBER.fullmatch(top) and all(map(str.isdigit, below)) for top, below in columns)
    differs = all(case_of(top) != "lower" and case_of(top) not in map(case_of, below) for top, below in columns)
    return len(filled) > 1 and (tops_numbers or (differs and at == 0))
