"""The cards of a board, their grid and their secret key."""

from collections import Counter
from collections.abc import Sized
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import NamedTuple

SIZE = 5  # the side of a board of words; no board has more rows or columns


class Grid(NamedTuple):
    rows: int
    columns: int

    @property
    def cards(self) -> int:
        return self.rows * self.columns

    def position(self, index: int) -> tuple[int, int]:
        """Row and column, counted from 1, of a card that is counted from 0."""
        row, column = divmod(index, self.columns)
        return row + 1, column + 1

    def place(self, row: int, column: int) -> int | None:
        """The inverse of `position`. None outside the grid."""
        is_inside = 1 <= row <= self.rows and 1 <= column <= self.columns
        return (row - 1) * self.columns + column - 1 if is_inside else None


WORD_GRID, PICTURE_GRID = Grid(SIZE, SIZE), Grid(4, SIZE)
# The starter's agents, the other team's, the bystanders and the assassin.
_TEAM_COUNTS = {WORD_GRID: (9, 8, 7, 1), PICTURE_GRID: (8, 7, 4, 1)}


def grid_of(cards: Sized) -> Grid:
    """Twenty cards are pictures."""
    return PICTURE_GRID if len(cards) == PICTURE_GRID.cards else WORD_GRID


class Mode(StrEnum):
    CLASSIC = "classic"
    COOP = "coop"
    DUET = "duet"


class Side(StrEnum):
    """A team, or one of Duet's two sides."""

    RED = "red"
    BLUE = "blue"
    A = "a"
    B = "b"

    @property
    def other(self) -> "Side":
        return {Side.RED: Side.BLUE, Side.BLUE: Side.RED, Side.A: Side.B, Side.B: Side.A}[self]


class Identity(StrEnum):
    RED = "red"
    BLUE = "blue"
    AGENT = "agent"  # Duet's agents belong to both sides
    BYSTANDER = "bystander"
    ASSASSIN = "assassin"


Face = tuple[Identity, ...]

# How many words have each pair of identities, as (what A sees, what B sees).
DUET_PAIRS = Counter(
    {
        (Identity.AGENT, Identity.AGENT): 3,
        (Identity.AGENT, Identity.BYSTANDER): 5,
        (Identity.AGENT, Identity.ASSASSIN): 1,
        (Identity.BYSTANDER, Identity.AGENT): 5,
        (Identity.BYSTANDER, Identity.BYSTANDER): 7,
        (Identity.BYSTANDER, Identity.ASSASSIN): 1,
        (Identity.ASSASSIN, Identity.AGENT): 1,
        (Identity.ASSASSIN, Identity.BYSTANDER): 1,
        (Identity.ASSASSIN, Identity.ASSASSIN): 1,
    }
)
DUET_AGENTS = 15


def team_counts(starter: Side, grid: Grid = WORD_GRID) -> Counter[Identity]:
    identities = Identity(starter), Identity(starter.other), Identity.BYSTANDER, Identity.ASSASSIN
    return Counter(dict(zip(identities, _TEAM_COUNTS[grid], strict=True)))


def agent_of(side: Side) -> Identity:
    return Identity(side) if side in (Side.RED, Side.BLUE) else Identity.AGENT


@dataclass(frozen=True)
class Board:
    """25 words, or the names of 20 pictures, row by row, with one face of the key or Duet's two.

    Raises ValueError if the rules forbid it.
    """

    words: tuple[str, ...]
    faces: tuple[Face, ...] = field(repr=False)

    def __post_init__(self) -> None:
        grid = self.grid
        if len({word.casefold() for word in self.words}) != grid.cards or len(self.words) != grid.cards:
            raise ValueError("a board needs 25 different words, or 20 different pictures")
        if len(self.faces) == 1:
            if Counter(self.faces[0]) not in (team_counts(Side.RED, grid), team_counts(Side.BLUE, grid)):
                needs = "a key needs {} agents of one colour, {} of the other, {} bystanders and {} assassin"
                raise ValueError(needs.format(*_TEAM_COUNTS[grid]))
        elif grid != WORD_GRID:
            raise ValueError("Duet is played with 25 words, and not with pictures")
        elif [len(face) for face in self.faces] != [SIZE**2] * 2 or Counter(
            zip(*self.faces, strict=True)
        ) != DUET_PAIRS:
            raise ValueError(
                "each face of a Duet key needs 9 agents, 3 assassins and 13 bystanders; the faces share 3 agents, "
                "1 assassin and 7 bystanders, and one assassin on each face is an agent on the other"
            )

    @property
    def grid(self) -> Grid:
        return grid_of(self.words)

    @property
    def starter(self) -> Side:
        if len(self.faces) == 2:
            return Side.A
        return Side.RED if self.faces[0].count(Identity.RED) > self.faces[0].count(Identity.BLUE) else Side.BLUE

    def key(self, side: Side) -> dict[str, Identity]:
        """What that side's spymaster sees."""
        return dict(zip(self.words, self.faces[1 if side is Side.B else 0], strict=True))


def random_board(words: tuple[str, ...], mode: Mode, rng: Random) -> Board:
    """Deal a key for the words."""
    if mode is Mode.DUET:
        pairs = rng.sample(list(DUET_PAIRS.elements()), SIZE**2)
        return Board(words, tuple(zip(*pairs, strict=True)))
    key = list(team_counts(rng.choice([Side.RED, Side.BLUE]), grid_of(words)).elements())
    return Board(words, (tuple(rng.sample(key, len(key))),))
