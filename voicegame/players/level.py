"""How much risk the computer takes."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"  # for children
    CAREFUL = "careful"
    NORMAL = "normal"
    BOLD = "bold"
