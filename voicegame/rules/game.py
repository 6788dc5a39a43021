"""The state of a game. It holds the key, so only views of it go to listeners, voices and screens."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from voicegame.rules.board import Board, Identity, Mode, Side, agent_of
from voicegame.rules.moves import UNLIMITED, Clue, Hint, HouseRules, Move


class Phase(StrEnum):
    CLUE = "clue"
    GUESS = "guess"
    RULING = "ruling"
    COVER = "cover"
    SUDDEN_DEATH = "sudden_death"
    OVER = "over"


class Winner(StrEnum):
    RED = "red"
    BLUE = "blue"
    PLAYERS = "players"
    NOBODY = "nobody"


@dataclass(frozen=True)
class Pick:
    word: str
    identity: Identity


@dataclass(frozen=True)
class Turn:
    """A clue and what came of it. There is no clue in sudden death, or when time ran out first."""

    side: Side
    clue: Clue | None
    guesses: tuple[Pick, ...] = ()
    rejected: bool = False
    cover: Pick | None = None


class Remark(StrEnum):
    WITHDRAWN = "withdrawn"
    UNDONE = "undone"
    REFUSED_COVER = "refused_cover"
    HINTED = "hinted"


@dataclass(frozen=True)
class Note:
    """Something that the table witnessed, and that undo doesn't erase."""

    turn: int  # an index of the history, or its length for the turn to come
    remark: Remark
    word: str  # the clue or the board word; empty for a hint, and for an undone move that had neither


@dataclass(frozen=True)
class Game:
    mode: Mode
    board: Board
    house_rules: HouseRules
    side: Side  # whose clue is due or in play
    dealt: tuple[str, ...]  # the words before any swap
    phase: Phase = Phase.CLUE
    history: tuple[Turn, ...] = ()
    revealed: Mapping[str, Identity] = field(default_factory=dict)
    winner: Winner | None = None
    given_up: bool = False
    turns_ended: int = 0
    notes: tuple[Note, ...] = ()
    meant: Mapping[int, tuple[str, ...]] = field(default_factory=dict, repr=False)
    reasons: Mapping[int, tuple[str, ...]] = field(default_factory=dict, repr=False)  # for the words that were meant
    hints: Mapping[int, Hint] = field(default_factory=dict, repr=False)  # by index of the history, as `meant` is
    before: "tuple[Game, Move] | None" = field(default=None, repr=False, compare=False)  # what undo goes back to

    @property
    def guesses_left(self) -> int | None:
        """None where there is no cap."""
        clue = self.history[-1].clue if self.phase is Phase.GUESS else None
        if clue is None or self.mode is Mode.DUET or clue.number == UNLIMITED or clue.number == 0:
            return None
        return clue.number + 1 - len(self.history[-1].guesses)

    def agents_left(self, side: Side) -> int:
        key = self.board.key(side)
        return sum(key[word] is agent_of(side) and word not in self.revealed for word in key)

    def with_turn(self, turn: Turn) -> "Game":
        """Replace the latest turn."""
        return replace(self, history=(*self.history[:-1], turn))

    def with_guess(self, pick: Pick) -> "Game":
        turn = self.history[-1]
        return self.with_turn(replace(turn, guesses=(*turn.guesses, pick)))

    def with_revealed(self, pick: Pick) -> "Game":
        return replace(self, revealed={**self.revealed, pick.word: pick.identity})

    def with_note(self, remark: Remark, word: str) -> "Game":
        turn = len(self.history) - (self.phase is not Phase.CLUE)
        return replace(self, notes=(*self.notes, Note(turn, remark, word)))

    def won_by(self, winner: Winner) -> "Game":
        return replace(self, phase=Phase.OVER, winner=winner)


def new_game(mode: Mode, board: Board, house_rules: HouseRules | None = None) -> Game:
    if (mode is Mode.DUET) != (len(board.faces) == 2):
        raise ValueError("Duet needs a key with two faces, and the other modes a key with one")
    return Game(mode, board, house_rules or HouseRules(), board.starter, board.words)
