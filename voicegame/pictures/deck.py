"""The cards, read from the data files beside this one. docs/picture-cards.md has their format."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from voicegame.errors import Fault

_PART = re.compile(
    r"(?P<thing>[a-z]+) (?P<x>-?\d+) (?P<y>-?\d+) (?P<size>\d+)"
    r"(?P<flip> flip)?( turn (?P<turn>-?\d+))?( top (?P<top>\d+))?"
)


@dataclass(frozen=True)
class Part:
    """One thing in its place. Its square has its middle at x, y, with y counted downwards."""

    thing: str
    x: int
    y: int
    size: int
    flip: bool
    turn: int
    """Degrees clockwise."""
    top: int
    """The percentage of its square that is drawn, from the top. The rest is inside something."""

    @classmethod
    def parse(cls, text: str) -> "Part":
        found = _PART.fullmatch(text)
        if not found:
            raise ValueError(f"{text!r} is not THING X Y SIZE [flip] [turn DEGREES] [top PERCENT]")
        x, y, size = map(int, found.group("x", "y", "size"))
        return cls(found["thing"], x, y, size, bool(found["flip"]), int(found["turn"] or 0), int(found["top"] or 100))


@dataclass(frozen=True)
class Card:
    id: str
    parts: tuple[Part, ...]
    """From back to front. A thing may be drawn more than once, as wheels are."""

    @property
    def things(self) -> tuple[str, ...]:
        """Its two or three things, the main one first."""
        return tuple(self.id.split("-"))

    def name(self, language: str) -> str:
        return str(_texts(language)["cards"][self.id][0])

    def description(self, language: str) -> str:
        return str(_texts(language)["cards"][self.id][1])

    def words(self, language: str) -> tuple[str, ...]:
        """Every word for any of its things, then general ones such as "bird", which other cards may share."""
        kinds = [kind for kind, things in _read("kinds.toml").items() if set(things) & set(self.things)]
        own = [word for thing in self.things for word in words_for(thing, language)]
        return (*own, *(word for kind in kinds for word in _texts(language)["kinds"][kind]))

    def overlaps(self, other: "Card") -> bool:
        """They share a thing, or a word for one in some language. A board may hold only one of them."""
        return not _own_words(self).isdisjoint(_own_words(other))


@cache
def deck() -> Mapping[str, Card]:
    """Every card by its id, in the order of the file."""
    return {name: Card(name, tuple(map(Part.parse, parts))) for name, parts in _read("cards.toml").items()}


def words_for(thing: str, language: str) -> tuple[str, ...]:
    """A thing's noun, then the usual other words for it."""
    return tuple(_texts(language)["things"][thing])


def emoji_of(thing: str) -> str:
    """The code by which OpenMoji knows a thing."""
    return str(_read("things.toml")[thing]["emoji"])


def eyes_of(thing: str) -> list[list[int]]:
    """The x, y and radius of each eye to add, in a square of 100."""
    return list(_read("things.toml")[thing].get("eyes", []))


@cache
def languages() -> list[str]:
    return sorted(file.name.removesuffix(".toml") for file in (files(__package__) / "texts").iterdir())


def require(language: str) -> None:
    """Raises Fault unless the cards have names in the language."""
    if language not in languages():
        raise Fault("pictures.no_texts")


@cache
def _own_words(card: Card) -> frozenset[tuple[str, str]]:
    return frozenset((code, word) for code in languages() for thing in card.things for word in words_for(thing, code))


def _texts(language: str) -> dict[str, Any]:
    require(language)
    return _read(f"texts/{language}.toml")


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / name).read_text(encoding="utf-8"))
