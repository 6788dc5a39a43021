"""A saved game is its board, house rules and moves. Replaying them gives resume, undo, history and review."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic import TypeAdapter

from voicegame.rules import Board, Call, Cover, GiveClue, Guess, HouseRules, Mean, Mode, Move, Withdraw

# These names are stored, so they must stay.
_KINDS: dict[str, type[Move]] = {"clue": GiveClue, "withdraw": Withdraw, "guess": Guess, "cover": Cover, "mean": Mean}


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...] = ()  # the first is the spymaster, or Duet's side A
    computer: tuple[str, ...] = ()  # its seats, as in config.toml
    three_players: bool = False


@dataclass(frozen=True)
class Deal:
    mode: Mode
    language: str
    board: Board
    house_rules: HouseRules
    printed: bool = False  # started from a printed code, so the table may have no screen


@dataclass(frozen=True)
class Record:
    deal: Deal
    seating: Seating = field(default_factory=Seating)
    moves: tuple[Move, ...] = ()
    id: int | None = None  # None until it is saved
    saved_moves: int = 0


def dump_move(move: Move) -> tuple[str, str]:
    if isinstance(move, Call):
        return move.value, "{}"
    return next(kind for kind, shape in _KINDS.items() if isinstance(move, shape)), dump(move)


def load_move(kind: str, details: str) -> Move:
    return TypeAdapter(_KINDS[kind]).validate_json(details) if kind in _KINDS else Call(kind)


def dump(value: Any) -> str:
    return json.dumps(asdict(value), ensure_ascii=False)
