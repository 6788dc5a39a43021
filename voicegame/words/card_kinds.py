"""What a table plays with."""

from enum import StrEnum, auto


class CardKind(StrEnum):
    WORDS = auto()
    PICTURES = auto()
    OWN_PICTURES = auto()  # the table's own, which the game knows by row and column alone
