"""The 25 words and their secret key."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

SIZE = 5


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


def team_counts(starter: Side) -> Counter[Identity]:
    return Counter({Identity(starter): 9, Identity(starter.other): 8, Identity.BYSTANDER: 7, Identity.ASSASSIN: 1})


def agent_of(side: Side) -> Identity:
    return Identity(side) if side in (Side.RED, Side.BLUE) else Identity.AGENT


@dataclass(frozen=True)
class Board:
    """The words row by row, with one face of the key, or Duet's two. Raises ValueError if the rules forbid it."""

    words: tuple[str, ...]
    faces: tuple[Face, ...] = field(repr=False)

    def __post_init__(self) -> None:
        if len({word.casefold() for word in self.words}) != SIZE**2 or len(self.words) != SIZE**2:
            raise ValueError("a board needs 25 different words")
        if len(self.faces) == 1:
            if Counter(self.faces[0]) not in (team_counts(Side.RED), team_counts(Side.BLUE)):
                raise ValueError("a key needs 9 agents of one colour, 8 of the other, 7 bystanders and 1 assassin")
        elif [len(face) for face in self.faces] != [SIZE**2] * 2 or Counter(
            zip(*self.faces, strict=True)
        ) != DUET_PAIRS:
            raise ValueError(
                "each face of a Duet key needs 9 agents, 3 assassins and 13 bystanders; the faces share 3 agents, "
                "1 assassin and 7 bystanders, and one assassin on each face is an agent on the other"
            )

    @property
    def starter(self) -> Side:
        if len(self.faces) == 2:
            return Side.A
        return Side.RED if self.faces[0].count(Identity.RED) == 9 else Side.BLUE

    def key(self, side: Side) -> dict[str, Identity]:
        """What that side's spymaster sees."""
        return dict(zip(self.words, self.faces[1 if side is Side.B else 0], strict=True))


def random_board(words: tuple[str, ...], mode: Mode, rng: Random) -> Board:
    """Deal a key for the words."""
    if mode is Mode.DUET:
        pairs = rng.sample(list(DUET_PAIRS.elements()), SIZE**2)
        return Board(words, tuple(zip(*pairs, strict=True)))
    starter = rng.choice([Side.RED, Side.BLUE])
    return Board(words, (tuple(rng.sample(list(team_counts(starter).elements()), SIZE**2)),))
