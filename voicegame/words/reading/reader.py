"""The steps from a text to its entries."""

import re
from collections.abc import Callable, Iterable

from voicegame.errors import Fault
from voicegame.files import as_typed
from voicegame.rules import SIZE
from voicegame.words.entries import LARGEST_FILE, MOST_ENTRIES
from voicegame.words.reading.cells import Row, entries_of, every_cell
from voicegame.words.reading.formats import refuse_document, refuse_markup
from voicegame.words.reading.headings import is_language, without_headings
from voicegame.words.reading.lines import Line, lines_of
from voicegame.words.reading.literals import table_in_code
from voicegame.words.reading.spaces import parted_at_spaces
from voicegame.words.reading.tables import MOST_CELLS, MOST_OFFERED, Column, Table, table_in

MOST_NAMED = 5  # of the headings that were skipped; the host says them aloud

_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")

Warn = Callable[[Fault], None]  # is told what was left out


class Reading:
    """Its faults name a line where they can, but no file."""

    def __init__(self, text: str) -> None:
        if len(text) > LARGEST_FILE or sum(map(text.count, "\n,;\t|")) > MOST_CELLS or text.count("\r") > MOST_CELLS:
            raise Fault("fault.too_long", limit=MOST_ENTRIES)
        text = as_typed(_LINE_END.sub("\n", text).removeprefix("\ufeff"))
        refuse_document(text.lstrip()[:10].encode(errors="replace"))
        refuse_markup(text)
        self._table = table_in_code(text)
        self._lines, headings = without_headings(parted_at_spaces([] if self._table else lines_of(text)))
        self._table = self._table or _languages(self._lines, headings)
        self._skipped = [line.bare for line in headings]
        self._table, self._header = (self._table, []) if self._table else table_in(self._lines)

    @property
    def columns(self) -> list[Column]:
        """Those that a person might choose between."""
        table = self._table
        if not table or len(table.of_words) < 2 or (table.is_grid and len(table.rows) < SIZE**2):
            return []
        return table.of_words[:MOST_OFFERED]

    def entries(self, column: str, warn: Warn) -> list[str]:
        """In lower case and in their order, with any repeats."""
        if skipped := self._skipped + ([] if column or self.columns else self._header):
            named = [repr(text[:40].lower()) for text in skipped[:MOST_NAMED]]
            warn(Fault("fault.heading", entry=", ".join(named + ["…"] * (len(skipped) > MOST_NAMED))))
        rows = self._from(self._table, column, warn) if self._table else every_cell(self._lines)
        return [entry for row in rows for entry in entries_of(row)]

    def _from(self, table: Table, wish: str, warn: Warn) -> Iterable[Row]:
        if table.is_grid and not self.columns and len(table.columns) >= SIZE:
            wish = ""  # rows of cards; the choice was made for another file
        picked = table.pick(wish)
        if not wish and len(picked) < len(table.columns):
            warn(Fault("fault.column_taken", columns=", ".join(column.label for column in picked[:MOST_NAMED])))
        elif not wish and self.columns and len({len(row.cells) for row in table.rows}) == 1:
            warn(Fault("fault.all_columns", number=len(picked)))
        is_whole = self._lines and table.is_grid and not wish and len(table.rows) == len(self._lines)
        return every_cell(self._lines) if is_whole else table.rows_in(picked)


def _languages(lines: list[Line], headings: list[Line]) -> Table | None:
    """Lists under headings such as "English:" and "Norsk:" are not meant to be mixed."""
    tops = [line for line in headings if is_language(line.bare)][:MOST_OFFERED]
    if len(tops) < 2:
        return None
    ends = [*(top.number for top in tops[1:]), lines[-1].number + 1 if lines else 0]
    parts = ([line for line in lines if top.number <= line.number < end] for top, end in zip(tops, ends, strict=True))
    cells = ([cell for row in every_cell(part) for cell in row.cells if cell] for part in parts)
    return Table.of_lists([(top.bare.strip(":[]* "), entries) for top, entries in zip(tops, cells, strict=True)])
