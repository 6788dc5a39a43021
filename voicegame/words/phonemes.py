"""Where pronunciations come from: the CMU dictionary for English, and eSpeak NG for every other word. Both give IPA."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from functools import lru_cache

from voicegame.words import archive

STRESS = "\u02c8"
SECOND_STRESS = "\u02cc"
MOST_AT_ONCE = 1000  # words for one call to eSpeak
ESPEAK_SECONDS = 10  # it needs under a second for those


@lru_cache(maxsize=4096)
def listed(word: str) -> tuple[str, ...]:
    """The CMU dictionary's pronunciations of a lower-case English word, with spaces between the phonemes."""
    lines = () if " " in word else archive.lines_from("pronunciations", "en", f"{word} ")
    return tuple(line.partition(" ")[2] for line in lines)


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
