"""Single English words said by people, from KDE's KTuberling (GPL; `ktuberling-data` in Debian). For the fit only."""

from functools import cache
from pathlib import Path

from voicegame.words import dictionary

FOLDER = Path("/usr/share/ktuberling/sounds/en")


@cache
def recorded_words() -> dict[str, Path]:
    """A file is named for its scene and its word. Those that say two words have them run together."""
    files = {path.stem.rpartition("_")[2]: path for path in sorted(FOLDER.iterdir())}
    return {word: path for word, path in files.items() if dictionary.is_listed(word, "en")}
