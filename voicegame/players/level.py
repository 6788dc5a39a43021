"""How much risk the computer takes."""

from enum import StrEnum


class Level(StrEnum):
    CAREFUL = "careful"
    NORMAL = "normal"
    BOLD = "bold"
