"""A saved game is its board, house rules and moves. Replaying them gives resume, undo, history and review."""

import json
from dataclasses import asdict, dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Any

from pydantic import TypeAdapter

from voicegame.rules import (
    PICTURE_GRID,
    Board,
    Call,
    Cover,
    GiveClue,
    GiveUp,
    Guess,
    Hint,
    HouseRules,
    Mean,
    Mode,
    Move,
    Side,
    Swap,
    Winner,
    Withdraw,
)
from voicegame.words.card_kinds import CardKind

# These names are stored, so they must stay.
_KINDS: dict[str, type[Move]] = {
    "clue": GiveClue,
    "withdraw": Withdraw,
    "guess": Guess,
    "cover": Cover,
    "mean": Mean,
    "hint": Hint,
    "swap": Swap,
    "give_up": GiveUp,
}


@dataclass(frozen=True)
class Team:
    side: Side
    name: str = ""
    players: tuple[str, ...] = ()  # the first is the spymaster


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...] = ()  # the first is the spymaster, or Duet's side A
    computer: tuple[str, ...] = ()  # its seats, as in config.toml
    three_players: bool = False
    teams: tuple[Team, ...] = (Team(Side.RED), Team(Side.BLUE))  # of the classic game


@dataclass(frozen=True)
class Deal:
    mode: Mode
    language: str
    board: Board
    house_rules: HouseRules
    printed: bool = False  # started from a printed code, so the table may have no screen
    own_cards: bool = False  # the table has laid these cards out itself

    @property
    def card_kind(self) -> CardKind:
        if self.board.grid != PICTURE_GRID:
            return CardKind.WORDS
        return CardKind.OWN_PICTURES if self.own_cards else CardKind.PICTURES


@dataclass(frozen=True)
class Stock:
    """What the next game is dealt from."""

    language: str
    lists: tuple[str, ...]
    own_words: tuple[str, ...] = ()  # kept whole, since a pasted list has no file, and a file may move
    card_kind: CardKind = CardKind.WORDS

    @cached_property
    def digest(self) -> str:
        return sha256(dump(self).encode()).hexdigest()


@dataclass(frozen=True)
class Timing:
    """The timer and the pause. Moments are in seconds since 1970."""

    length: int | None = None  # None while no timer runs
    ends: float = 0
    paused_at: float | None = None

    def left(self, now: float) -> float | None:
        return None if self.length is None else self.ends - (now if self.paused_at is None else self.paused_at)


@dataclass(frozen=True)
class Result:
    mode: Mode
    seating: Seating
    winner: Winner
    score: int | None


@dataclass(frozen=True)
class Record:
    deal: Deal
    seating: Seating = field(default_factory=Seating)
    moves: tuple[Move, ...] = ()
    id: int | None = None  # None until it is saved
    saved_moves: int = 0
    stock: Stock | None = None
    timing: Timing = field(default_factory=Timing)
    previous: int | None = None  # the id of the game that was left for this one
    unattended: bool = False  # the computer had every seat when it ended, so the game scores nothing


def dump_move(move: Move) -> tuple[str, str]:
    if isinstance(move, Call):
        return move.value, "{}"
    return next(kind for kind, shape in _KINDS.items() if isinstance(move, shape)), dump(move)


def load_move(kind: str, details: str) -> Move:
    return TypeAdapter(_KINDS[kind]).validate_json(details) if kind in _KINDS else Call(kind)


def dump(value: Any) -> str:
    return json.dumps(asdict(value), ensure_ascii=False)
