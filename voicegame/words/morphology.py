"""How a language builds and spells its words, as morphology.toml describes it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Morphology:
    """morphology.toml explains each field."""

    voice: str
    forms_are_guesses: bool
    endings: list[str]
    suffixes: list[str]
    short_parts: list[str]
    prefixes: list[str]
    links: list[str]
    dropped_vowels: str
    stem_changes: list[tuple[str, str]]
    respellings: list[tuple[str, str]]
    irregular: list[str]


@cache
def morphology(language: str) -> Morphology:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return Morphology(**{"voice": language} | tables["default"] | tables.get(language, {}))
