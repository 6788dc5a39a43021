"""The choices of how a pack is printed. Light to import, unlike the modules that draw."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Paper(StrEnum):
    A4 = auto()
    LETTER = auto()


class Size(StrEnum):
    NORMAL = auto()
    LARGE = auto()  # large print, with the key as a list too
    XXL = auto()  # a sheet for each column of the board


@dataclass(frozen=True)
class Layout:
    paper: Paper = Paper.A4
    size: Size = Size.NORMAL
    blank_backs: bool = True  # so that a double-sided printer puts no key behind a board or another key
    colour: bool = True  # of the pictures; all else is black and white
