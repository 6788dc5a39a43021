"""Pack the dictionaries in voicegame/words/data/, whose README names the sources.

python -m fitting.dictionaries wordnet FOLDER
python -m fitting.dictionaries pronunciations lexicon.db
python -m fitting.dictionaries frequencies
"""

import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from voicegame.language import phrasebook
from voicegame.words.archive import FOLDER
from voicegame.words.dictionary import frequency_bands

BLOCK = 16_000  # characters; smaller ones unpack sooner, and make the archive slower to open

Members = Iterator[tuple[str, str]]


def wordnet(folder: str) -> Members:
    for part in ("noun", "verb", "adj", "adv"):
        for name in (f"index.{part}", f"data.{part}", f"{part}.exc"):
            lines = Path(folder, name).read_text(encoding="utf-8").splitlines()
            yield from blocks(name, (line.rstrip() for line in lines if not line.startswith(" ")))  # not the licence


def pronunciations(path: str) -> Members:
    with closing(sqlite3.connect(path)) as lexicon:
        rows = lexicon.execute("SELECT word, phonemes FROM word_phonemes ORDER BY word, pron_order, id")
        yield from blocks("en", map(" ".join, rows))


def frequencies() -> Members:
    for code in phrasebook.languages():
        yield code, "\n".join(map(" ".join, frequency_bands(code)))


def blocks(name: str, lines: Iterable[str]) -> Members:
    """The lines of one word keep their order, and stay in one block."""
    keys, texts = [], []
    for word, its_lines in groupby(sorted(lines, key=key), key):
        if not texts or len(texts[-1]) > BLOCK:
            keys.append(word)
            texts.append("")
        texts[-1] += "".join(f"{line}\n" for line in its_lines)
    yield f"{name}/keys", "\n".join(keys)
    yield from ((f"{name}/{number}", text) for number, text in enumerate(texts))


def key(line: str) -> str:
    return line.partition(" ")[0] + " "


def main(kind: str, *source: str) -> None:
    members = list({"wordnet": wordnet, "pronunciations": pronunciations, "frequencies": frequencies}[kind](*source))
    with ZipFile(FOLDER / f"{kind}.zip", "w") as archive:
        for name, text in members:
            archive.writestr(ZipInfo(name), text, ZIP_DEFLATED, 9)  # with no date, so a rebuild gives the same bytes


if __name__ == "__main__":
    main(*sys.argv[1:])
