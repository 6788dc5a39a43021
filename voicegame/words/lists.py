"""Word lists: the built-in ones, and people's own as they really save them."""

import csv
import logging
import re
from pathlib import Path

from voicegame.errors import UserError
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


def built_in() -> dict[str, str]:
    """Each built-in list's name and language. A list's first line is "# language: en"."""
    return {path.stem: read_text(path).split(maxsplit=3)[2] for path in sorted(FOLDER.glob("*.txt"))}


def read_words(*sources: str | Path, language: str = "en") -> tuple[str, ...]:
    """The words of built-in lists and files, mixed. With no source, those of the language's own list."""
    paths = [_locate(source) for source in sources or [language]]
    words = [word for path in paths for word in _entries(read_text(path), str(path))]
    return _enough(words, " and ".join(map(str, sources or [language])))


def parse_words(text: str, source: str = "The list") -> tuple[str, ...]:
    """The different words of a text, in lower case and in their order."""
    return _enough(_entries(text, source), source)


def _locate(source: str | Path) -> Path:
    if source in (names := built_in()):
        return FOLDER / f"{source}.txt"
    if str(source).isalnum() and len(str(source)) < 100 and not Path(source).exists():
        raise UserError(f"There is no file or built-in word list named {source}. Built in: {', '.join(names)}.")
    return Path(source)


def _enough(entries: list[str], source: str) -> tuple[str, ...]:
    words = tuple(dict.fromkeys(entries))
    if len(words) > MOST_ENTRIES:
        raise UserError(f"{source} has {len(words):,} entries, and the limit is {MOST_ENTRIES:,}. Use fewer.")
    if len(words) < SIZE**2:
        raise UserError(
            f"{source} has {len(words)} different words, and a board needs {SIZE**2}. "
            "Add more: one a line, or separated by commas, semicolons or tabs."
        )
    return words


def _entries(text: str, source: str) -> list[str]:
    rows = _rows(text, source)
    if _is_table(rows):
        raise UserError(
            f"{source} looks like a table, and it is unclear which column holds the words. "
            "Keep only that column, or put each word on a line of its own."
        )
    return [entry for _, entries in _without_heading(rows, source) for entry in entries]


def _rows(text: str, source: str) -> list[Row]:
    if len(text) > LARGEST_FILE or sum(map(text.count, "\n,;\t")) > MOST_CELLS or text.count("\r") > MOST_CELLS:
        raise UserError(f"{source} is too long: the limit is {MOST_ENTRIES:,} entries. Use fewer.")
    text = "\n" + _LINE_END.sub("\n", text).removeprefix("\ufeff")
    text = _LINE_START.sub("\n", _COMMENT.sub("", text))[1:]
    text = text.lower().replace("\u2019", "'").replace(";", ",").replace("\t", ",")
    reader = csv.reader(text.split("\n"), skipinitialspace=True)
    rows: list[Row] = []
    try:
        for number, cells in enumerate(reader, 1):
            if reader.line_num != number:
                raise ValueError("a quotation mark is not closed on its line. Remove it")
            if entries := [_entry(cell) for cell in cells if cell.strip()]:
                rows.append((number, entries))
    except ValueError as error:
        raise UserError(f"{source}, line {number}: {error}.") from None
    except csv.Error:
        raise UserError(
            f"{source}, line {reader.line_num}: an entry is far too long. Put one word on each line."
        ) from None
    return rows


def _entry(cell: str) -> str:
    if " " in cell and len(cell.split()) > MOST_WORDS_IN_ENTRY:
        raise ValueError(
            f"{cell[:30]!r} has more than {MOST_WORDS_IN_ENTRY} words. "
            "Put commas or line breaks between entries, and # before a title"
        )
    entry = tidy(cell)
    if "," in entry:
        raise ValueError(f"{entry!r} could be one entry or several. Remove its quotation marks, or the separator in it")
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


def _without_heading(rows: list[Row], source: str) -> list[Row]:
    """Skip a column's heading with any title above it, and say so. Refuse a title that could be an entry."""
    for index, (_, entries) in enumerate(rows[:3]):
        if len(entries) == 1 and (entries[0] in HEADINGS or entries[0].endswith(":")):
            skipped = ", ".join(repr(entry) for _, above in rows[: index + 1] for entry in above)
            logging.getLogger(__name__).warning(
                "%s: skipped %s as a heading. To play it as a word, move it to the end.", source, skipped
            )
            return rows[index + 1 :]
        if " " not in entries[0] or len(entries) > 1:
            break
    if len(rows) > 2 and len(rows[0][1]) == 1 and " " in (title := rows[0][1][0]):
        (number, _), (second, _), (third, _) = rows[:3]
        stands_apart = second > number + 1 and third == second + 1 and title.count(" ") > 1
        if stands_apart or not HEADINGS.isdisjoint(title.split()):
            raise UserError(
                f"{source}, line {number}: {title!r} could be a title or an entry. "
                "Put # before a title, or move an entry to the end."
            )
    return rows
