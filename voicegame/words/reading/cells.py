"""From lines to cells, and from a cell to an entry."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from voicegame.errors import Fault
from voicegame.words.entries import MOST_WORDS_IN_ENTRY, tidy
from voicegame.words.reading.lines import SEPARATOR, Line
from voicegame.words.spelling import LONGEST_ENTRY

_BETWEEN_QUOTES = re.compile(r"""(?<=\w["']) +(?=["']\w)""")
_BRACKETED = re.compile(r"^\[(.*,.*)\]$")
_LAST_IN_SENTENCE = re.compile(r", +(?:and )?([^,.]+?)\.? *$")
# Quotation marks, Markdown's emphasis, a link, and a number inside quotation marks.
_WRAPPED = re.compile(r"""(['"`]|\*\*?|__?)(?P<a>.+)\1|\[(?P<b>.+)\]\(.*\)|\d+[.)] (?P<c>.+)""")
_STRAY = re.compile(r"""^[\[\]{}"`*]|[\[\]{}`]$|^[^"]*"$| = |\(["']|^[^(]*\)$""")


class Row(NamedTuple):
    line: int | None
    cells: list[str]


def rows_of(lines: list[Line], separator: str) -> Iterator[Row]:
    """A quoted cell may go on over several lines."""
    reader, start = csv.reader((f"{line.text}\n" for line in lines), delimiter=separator, skipinitialspace=True), 0
    try:
        for cells in reader:
            is_open = reader.line_num > start + 1 or any("\n" in cell for cell in cells[-1:])
            if is_open and sum(line.text.count('"') for line in lines[start : reader.line_num]) % 2:
                raise Fault("fault.open_quote", line=lines[start].number)
            yield Row(lines[start].number, [cell.strip(" ") for cell in cells])
            start = reader.line_num
    except csv.Error:
        raise Fault("fault.endless_entry", line=lines[start].number) from None


def every_cell(lines: list[Line]) -> Iterator[Row]:
    """For a list that is no table: any separator parts two entries."""
    if all(line.text.isalnum() and len(line.text) <= LONGEST_ENTRY for line in lines):  # quick, for a long list
        return (Row(line.number, [line.text]) for line in lines)
    return rows_of([line if line.text.isalnum() else _with_commas(line) for line in lines], ",")


def _with_commas(line: Line) -> Line:
    text = _BETWEEN_QUOTES.sub(",", _BRACKETED.sub(r"\1", line.bare))
    return line._replace(text=SEPARATOR.sub(",", _LAST_IN_SENTENCE.sub(r", \1", text)))


def entries_of(row: Row) -> list[str]:
    try:
        return [_entry(cell.lower()) for cell in row.cells if cell.strip()]
    except Fault as fault:
        raise fault.at("", row.line) from None


def _entry(cell: str) -> str:
    if cell.isalnum():
        return tidy(cell)
    if "\n" in cell.strip():
        raise Fault("fault.open_quote")
    cell = cell.strip()
    if wrapped := _WRAPPED.fullmatch(cell):
        cell = wrapped["a"] or wrapped["b"] or wrapped["c"]
    if len(cell.split()) > MOST_WORDS_IN_ENTRY:
        raise Fault("fault.sentence", entry=repr(cell[:30]), limit=MOST_WORDS_IN_ENTRY)
    entry = tidy(cell)
    if "," in entry:
        raise Fault("fault.separator", entry=repr(entry))
    if _STRAY.search(entry):
        raise Fault("fault.stray_mark", entry=repr(entry))
    return entry
