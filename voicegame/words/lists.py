"""Word lists: the built-in ones, and people's own as they really save them."""

import csv
import re
from collections.abc import Callable
from pathlib import Path

from voicegame.errors import Fault, UserError
from voicegame.folders import BUNDLED
from voicegame.rules import SIZE
from voicegame.words.entries import LARGEST_FILE, read_text, tidy

FOLDER = BUNDLED / "wordlists"
MOST_ENTRIES = 100_000
MOST_CELLS = 500_000  # lines and cells, empty ones too
MOST_WORDS_IN_ENTRY = 4  # "lord of the rings"; more is a sentence, or a list with only spaces between its words
HEADINGS = {"word", "words", "wordlist", "word list", "column1", "column 1", "ord", "ordliste", "beseda", "besede"}

# Each starts with a fixed character, which keeps the search of a long list quick.
_COMMENT_LINE = r'[ \t\ufeff]*"?#.*|sep=.(?=\n)'  # "sep=;" is Excel's
_BULLET = r" *(?:[-*\u2022\u2013]|\d{1,6}[.)])[ \t]+"
_LINE_START = re.compile(f"\n(?:{_COMMENT_LINE}|{_BULLET})")
_COMMENT = re.compile(r"#(?<=[ \t,;]#)(?!\d).*")  # "C#" and "room #5" are entries
_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")

Row = tuple[int, list[str]]  # a line's number and its entries
Warn = Callable[[Fault], None]  # is told of a heading that was skipped


def built_in() -> dict[str, str]:
    """Each built-in list's name and language. A list's first line is "# language: en"."""
    return {path.stem: read_text(path).split(maxsplit=3)[2] for path in sorted(FOLDER.glob("*.txt"))}


def read_words(*sources: str | Path, language: str = "en", warn: Warn | None = None) -> tuple[str, ...]:
    """The words of built-in lists and files, mixed. With no source, those of the language's own list."""
    paths = [_locate(source) for source in sources or [language]]
    words = [word for path in paths for word in _entries(read_text(path), str(path), warn)]
    return _enough(words, " + ".join(map(str, sources or [language])))


def parse_words(text: str, warn: Warn | None = None) -> tuple[str, ...]:
    """The different words of a text, in lower case and in their order."""
    return _enough(_entries(text, "", warn), "")


def _locate(source: str | Path) -> Path:
    if source in (names := built_in()):
        return FOLDER / f"{source}.txt"
    if str(source).isalnum() and len(str(source)) < 100 and not Path(source).exists():
        raise UserError(f"There is no file or built-in word list named {source}. Built in: {', '.join(names)}.")
    return Path(source)


def _enough(entries: list[str], source: str) -> tuple[str, ...]:
    different: dict[str, str] = {}
    for entry in entries:
        different.setdefault(entry.casefold(), entry)  # as on a board, "straße" and "strasse" are one word
    if len(different) > MOST_ENTRIES:
        raise Fault("fault.too_many", source, number=len(different), limit=MOST_ENTRIES)
    if len(different) < SIZE**2:
        raise Fault("fault.too_few", source, number=len(different))
    return tuple(different.values())


def _entries(text: str, source: str, warn: Warn | None) -> list[str]:
    rows = _rows(text, source)
    if _is_table(rows):
        raise Fault("fault.table", source)
    start = _heading_rows(rows, source)
    if start and warn:
        warn(Fault("fault.heading", source, entry=", ".join(repr(entry) for _, row in rows[:start] for entry in row)))
    return [entry for _, entries in rows[start:] for entry in entries]


def _rows(text: str, source: str) -> list[Row]:
    if len(text) > LARGEST_FILE or sum(map(text.count, "\n,;\t")) > MOST_CELLS or text.count("\r") > MOST_CELLS:
        raise Fault("fault.too_long", source, limit=MOST_ENTRIES)
    text = "\n" + _LINE_END.sub("\n", text).removeprefix("\ufeff")
    text = _LINE_START.sub("\n", _COMMENT.sub("", text))[1:]
    text = text.lower().replace("\u2019", "'").replace(";", ",").replace("\t", ",")
    reader = csv.reader(text.split("\n"), skipinitialspace=True)
    rows: list[Row] = []
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num != number:
                raise Fault("fault.open_quote")
            if entries := [_entry(cell) for cell in cells if cell.strip()]:
                rows.append((number, entries))
    except Fault as fault:
        raise fault.at(source, number) from None
    except csv.Error:
        raise Fault("fault.endless_entry", source, reader.line_num) from None
    return rows


def _entry(cell: str) -> str:
    if " " in cell and len(cell.split()) > MOST_WORDS_IN_ENTRY:
        raise Fault("fault.sentence", entry=repr(cell[:30]), limit=MOST_WORDS_IN_ENTRY)
    entry = tidy(cell)
    if "," in entry:
        raise Fault("fault.separator", entry=repr(entry))
    return entry


def _is_table(rows: list[Row]) -> bool:
    """Columns of something else beside the words: under a heading, in pairs, or of numbers or repeated labels."""
    wide = [entries for _, entries in rows if len(entries) > 1]
    if len(wide) < SIZE**2 // 2 or len(wide) < len(rows) * 0.8:
        return False
    if not HEADINGS.isdisjoint(wide[0]) or (len(wide) >= SIZE**2 and all(len(entries) == 2 for entries in wide)):
        return True
    columns = zip(*wide[1:], strict=False)
    return any(len(set(column)) * 3 <= len(column) or all(map(str.isdigit, column)) for column in columns)


def _heading_rows(rows: list[Row], source: str) -> int:
    """How many rows are a column's heading, with any title above it. Refuses a title that could be an entry."""
    for index, (_, entries) in enumerate(rows[:3]):
        if len(entries) == 1 and (entries[0] in HEADINGS or entries[0].endswith(":")):
            return index + 1
        if " " not in entries[0] or len(entries) > 1:
            break
    if len(rows) > 2 and len(rows[0][1]) == 1 and " " in (title := rows[0][1][0]):
        (number, _), (second, _), (third, _) = rows[:3]
        stands_apart = second > number + 1 and third == second + 1 and title.count(" ") > 1
        if stands_apart or not HEADINGS.isdisjoint(title.split()):
            raise Fault("fault.title", source, number, entry=repr(title))
    return 0
