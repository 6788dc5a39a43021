"""Word lists: the built-in ones, and people's own."""

from collections import Counter
from pathlib import Path

from voicegame.errors import Fault
from voicegame.folders import BUNDLED
from voicegame.rules import SIZE
from voicegame.words.entries import MOST_ENTRIES, read_text
from voicegame.words.reading.reader import Reading, Warn

__all__ = ["FOLDER", "MOST_ENTRIES", "Warn", "built_in", "different_words", "parse_words", "read_words"]

FOLDER = BUNDLED / "wordlists"


def built_in() -> dict[str, str]:
    """Each built-in list's name and language. A list's first line is "# language: en"."""
    return {path.stem: read_text(path).split(maxsplit=3)[2] for path in sorted(FOLDER.glob("*.txt"))}


def read_words(
    *sources: str | Path, language: str = "en", warn: Warn = lambda _: None, column: str = ""
) -> tuple[str, ...]:
    """The words of built-in lists and files, mixed. With no source, those of the language's own list.

    `column` says which to take from a file that has several: its number, its name, or "all".
    """
    paths = [_locate(source) for source in sources or [language]]
    words = [word for path in paths for word in _entries(path, column, warn)]
    return different_words(words, " + ".join(map(str, sources or [language])))


def parse_words(text: str, warn: Warn = lambda _: None, column: str = "") -> tuple[str, ...]:
    """The different words of a text, in lower case and in their order."""
    return different_words(Reading(text).entries(column, warn))


def _locate(source: str | Path) -> Path:
    if source in (names := built_in()):
        return FOLDER / f"{source}.txt"
    if str(source).isalnum() and len(str(source)) < 100 and not Path(source).exists():
        raise Fault("fault.file.no_list", name=source, choices=", ".join(names))
    return Path(source)


def _entries(path: Path, column: str, warn: Warn) -> list[str]:
    text = read_text(path)
    try:
        return Reading(text).entries(column, lambda warning: warn(warning.at(str(path))))
    except Fault as fault:
        raise fault.at(str(path), fault.line) from None


def different_words(entries: list[str], source: str = "") -> tuple[str, ...]:
    """Raises Fault unless they are enough for a board."""
    different: dict[str, str] = {}
    for entry in entries:
        different.setdefault(entry.casefold(), entry)  # as on a board, "straße" and "strasse" are one word
    if len(different) > MOST_ENTRIES:
        raise Fault("fault.too_many", source, number=len(different), limit=MOST_ENTRIES)
    if len(different) < SIZE**2 <= len(entries):
        counts = Counter(map(str.casefold, entries))
        repeats = [repr(entry) for key, entry in different.items() if counts[key] > 1]
        raise Fault("fault.repeated", source, number=len(different), entry=", ".join(repeats[:SIZE]))
    if len(different) < SIZE**2:
        raise Fault("fault.too_few", source, number=len(different))
    return tuple(different.values())
