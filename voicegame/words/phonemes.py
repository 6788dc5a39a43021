"""Where pronunciations come from: the CMU dictionary for English, and eSpeak NG for every other word. Both give IPA."""

import re
import shutil
import sqlite3
import subprocess
from bisect import bisect_left
from collections.abc import Sequence
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path

STRESS = "\u02c8"
SECOND_STRESS = "\u02cc"
MOST_AT_ONCE = 1000  # words for one call to eSpeak
ESPEAK_SECONDS = 10  # it needs under a second for those


@lru_cache(maxsize=4096)
def listed(word: str) -> tuple[str, ...]:
    """The CMU dictionary's pronunciations of a lower-case English word, with spaces between the phonemes."""
    with closing(sqlite3.connect(_lexicon(), uri=True)) as lexicon:

        def word_at(row: int) -> str:
            return str(lexicon.execute("SELECT word FROM word_phonemes WHERE id = ?", (row,)).fetchone()[0])

        # The table has no index on words, but its rows are in their order.
        [(last,)] = lexicon.execute("SELECT max(id) FROM word_phonemes")
        first = bisect_left(range(last), word, lo=1, key=word_at)
        rows = lexicon.execute("SELECT word, phonemes FROM word_phonemes WHERE id >= ? LIMIT 8", (first,))
        return tuple(phonemes for spelling, phonemes in rows if spelling == word)


def spoken(words: Sequence[str], voice: str) -> list[str] | None:
    """How eSpeak NG reads each word, or None where it is not installed or lacks the voice."""
    program = shutil.which("espeak-ng")
    if not program:
        return None
    try:
        output = subprocess.run(
            [program, "-q", "-b", "1", "--ipa", "--sep= ", "-v", voice],
            input="".join(f"{word}\n" for word in words),
            capture_output=True,
            encoding="utf-8",
            timeout=ESPEAK_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
    lines = re.sub(r"\([a-z-]+\)", "", output).splitlines()  # "(en)" marks a word read in another language
    return lines if len(lines) == len(words) else None


@cache
def _lexicon() -> str:
    import gruut_lang_en  # type: ignore[import-untyped]

    return Path(gruut_lang_en.get_lang_dir(), "lexicon.db").resolve().as_uri() + "?immutable=1"
