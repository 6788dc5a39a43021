"""Single words said by people, from KDE's KTuberling (GPL; `ktuberling-data` in Debian). For the fit only."""

import tomllib
from functools import cache
from pathlib import Path

from voicegame.words import dictionary

FOLDER = Path("/usr/share/ktuberling/sounds")
LABELS = Path(__file__).with_suffix(".toml")


@cache
def recorded_words(language: str) -> dict[str, Path]:
    """A file is named in English, for its scene and its word. Those that say two words have them run together."""
    if language == "en":
        files = {path.stem.rpartition("_")[2]: path for path in sorted((FOLDER / "en").iterdir())}
        return {word: path for word, path in files.items() if dictionary.is_listed(word, "en")}
    labels = tomllib.loads(LABELS.read_text(encoding="utf-8")).get(language)
    if not labels:
        return {}
    files = {path.stem: path for path in (FOLDER / labels["folder"]).iterdir()}
    return {word: files[stem] for stem, word in labels["words"].items()}
