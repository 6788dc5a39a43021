"""What each seat may know. The key leaves the rules only inside a spymaster's view."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain, repeat, starmap

from voicegame.rules import duet
from voicegame.rules.board import DUET_AGENTS, PICTURE_GRID, Grid, Identity, Mode, Side, grid_of
from voicegame.rules.game import Game, Note, Phase, Turn, Winner
from voicegame.rules.moves import Clue, Hint, HouseRules


@dataclass(frozen=True)
class PublicView:
    mode: Mode
    house_rules: HouseRules
    words: tuple[str, ...]
    dealt: tuple[str, ...]  # the words before any swap
    revealed: Mapping[str, Identity]
    phase: Phase
    turn: Side  # in a classic ruling or cover, the rival; in Duet, the clue giver
    sides: tuple[Side, ...]  # those with a spymaster, the starter first
    clue: Clue | None
    guesses_left: int | None  # None where there is no cap
    history: tuple[Turn, ...]
    notes: tuple[Note, ...]
    winner: Winner | None
    given_up: bool
    agents_left: Mapping[Identity, int]  # red and blue, or Duet's one total
    missed: Mapping[Side, tuple[str, ...]]  # Duet's bystanders, by clue giver
    finished: frozenset[Side]  # Duet's sides with no agent left
    turns_left: int | None  # Duet
    score: int | None  # co-op, after a win

    @property
    def visible(self) -> tuple[str, ...]:
        return tuple(word for word in self.words if word not in self.revealed)

    @property
    def grid(self) -> Grid:
        return grid_of(self.words)

    @property
    def has_pictures(self) -> bool:
        return self.grid == PICTURE_GRID

    @property
    def off_limits(self) -> tuple[str, ...]:
        """The words that restrict a clue. A clue may name what a picture shows."""
        return () if self.has_pictures else self.visible

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        width = self.grid.columns
        return tuple(self.words[start : start + width] for start in range(0, len(self.words), width))

    @property
    def columns(self) -> tuple[tuple[str, ...], ...]:
        return tuple(zip(*self.rows, strict=True))

    @property
    def guessed(self) -> bool:
        """Whether the clue in play has had a guess."""
        return self.clue is not None and bool(self.history[-1].guesses)

    def position(self, word: str) -> tuple[int, int]:
        """Row and column, counted from 1."""
        return self.grid.position(self.words.index(word))

    def word_at(self, row: int, column: int) -> str | None:
        """The inverse of `position`. None outside the grid."""
        place = self.grid.place(row, column)
        return None if place is None else self.words[place]


@dataclass(frozen=True)
class SpymasterView:
    public: PublicView
    side: Side
    key: Mapping[str, Identity] = field(repr=False)  # in Duet, this side's face alone
    meant: Mapping[int, tuple[str, ...]] = field(repr=False)  # this side's marks, by index of the history
    hint: Hint | None = field(default=None, repr=False)  # for the clue that this side has to give now


@dataclass(frozen=True)
class ReviewedTurn:
    turn: Turn
    meant: tuple[str, ...]
    notes: tuple[Note, ...]
    explained: tuple[str, ...] = ()  # what was meant, each word with its reason if it has one


def public_view(game: Game) -> PublicView:
    is_duet = game.mode is Mode.DUET
    starter = game.board.starter
    sides = (starter,) if game.mode is Mode.COOP else (starter, starter.other)
    disputed = game.mode is Mode.CLASSIC and game.phase in (Phase.RULING, Phase.COVER)
    if is_duet:
        agents_left = {Identity.AGENT: DUET_AGENTS - list(game.revealed.values()).count(Identity.AGENT)}
    else:
        agents_left = {Identity(side): game.agents_left(side) for side in (Side.RED, Side.BLUE)}
    return PublicView(
        mode=game.mode,
        house_rules=game.house_rules,
        words=game.board.words,
        dealt=game.dealt,
        revealed=game.revealed,
        phase=game.phase,
        turn=game.side.other if disputed else game.side,
        sides=sides,
        clue=game.history[-1].clue if disputed or game.phase in (Phase.GUESS, Phase.RULING) else None,
        guesses_left=game.guesses_left,
        history=game.history,
        notes=game.notes,
        winner=game.winner,
        given_up=game.given_up,
        agents_left=agents_left,
        missed={side: duet.missed(game, side) for side in sides} if is_duet else {},
        finished=duet.finished(game) if is_duet else frozenset(),
        turns_left=game.house_rules.duet_turns - game.turns_ended if is_duet else None,
        score=game.agents_left(starter.other) if (game.mode, game.winner) == (Mode.COOP, Winner.PLAYERS) else None,
    )


def spymaster_view(game: Game, side: Side) -> SpymasterView:
    meant = {index: words for index, words in game.meant.items() if game.history[index].side is side}
    hint = game.hints.get(len(game.history)) if (game.phase, game.side) == (Phase.CLUE, side) else None
    return SpymasterView(public_view(game), side, game.board.key(side), meant, hint)


def review(game: Game) -> tuple[ReviewedTurn, ...]:
    """Each turn with what was meant. That gives away agents, so it is empty until the game is over."""
    if game.phase is not Phase.OVER:
        return ()
    last = len(game.history) - 1  # undo can leave notes on turns that never came again

    def reviewed(index: int, turn: Turn) -> ReviewedTurn:
        meant, reasons = game.meant.get(index, ()), chain(game.reasons.get(index, ()), repeat(""))
        explained = tuple(reason or word for word, reason in zip(meant, reasons, strict=False))
        return ReviewedTurn(turn, meant, tuple(note for note in game.notes if min(note.turn, last) == index), explained)

    return tuple(starmap(reviewed, enumerate(game.history)))
