"""What players can do, and the house rules that a game is played under."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal

from voicegame.rules.board import Side

UNLIMITED: Final = "unlimited"
MOST_GUESSES = 9
Number = int | Literal["unlimited"]
Stance = Literal["allow", "ask", "forbid"]


@dataclass(frozen=True)
class HouseRules:
    compounds: Stance = "ask"
    names: Stance = "ask"
    acronyms: Stance = "allow"
    homophones: Stance = "ask"
    timer_forfeits: bool = False
    duet_turns: int = 9


class Verdict(StrEnum):
    VALID = "valid"
    DOUBTFUL = "doubtful"
    INVALID = "invalid"


@dataclass(frozen=True)
class Clue:
    word: str
    number: Number


@dataclass(frozen=True)
class GiveClue:
    """Carries its verdict, so that a saved game replays the same under a newer dictionary."""

    clue: Clue
    verdict: Verdict = Verdict.VALID


@dataclass(frozen=True)
class Withdraw:
    """The spymaster denies a clue that was read back. It stays in the history."""

    clue: Clue


@dataclass(frozen=True)
class Guess:
    word: str
    side: Side | None = None  # who guesses; matters in sudden death only


@dataclass(frozen=True)
class Cover:
    word: str


@dataclass(frozen=True)
class Mean:
    """A spymaster privately marks the words that the clue at this index of the history was meant for."""

    turn: int
    words: tuple[str, ...]
    reasons: tuple[str, ...] = ()  # the computer's, one for each word: "bark, as on a tree"


@dataclass(frozen=True)
class Hint:
    """A clue suggested in private to the spymaster whose turn it is. The table learns only that there was one."""

    word: str
    targets: tuple[str, ...]


@dataclass(frozen=True)
class Swap:
    """Before the first clue, a word gives way to another. The key stays as it is."""

    word: str
    new: str


@dataclass(frozen=True)
class GiveUp:
    side: Side | None = None  # matters in the classic game only, where it is by default the side whose turn it is


class Call(StrEnum):
    """The moves that name no word."""

    END_TURN = "end_turn"
    CHALLENGE = "challenge"
    ALLOW = "allow"
    REJECT = "reject"
    SKIP = "skip"
    TIME_UP = "time_up"
    UNDO = "undo"


Move = GiveClue | Withdraw | Guess | Cover | Mean | Hint | Swap | GiveUp | Call


class Refusal(StrEnum):
    """Why a move changed nothing. None of these depends on an unrevealed part of the key."""

    GAME_OVER = "game_over"
    NOT_NOW = "not_now"
    BAD_NUMBER = "bad_number"
    OFF_BOARD = "off_board"
    COVERED = "covered"
    MISSED = "missed"
    GUESS_FIRST = "guess_first"
    TOO_LATE = "too_late"
    MUST_COVER = "must_cover"
    NOTHING_TO_UNDO = "nothing_to_undo"
    WHICH_SIDE = "which_side"
    SIDE_FINISHED = "side_finished"
    PLAY_HAS_BEGUN = "play_has_begun"
    ON_BOARD = "on_board"
