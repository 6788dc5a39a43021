"""Applies moves: what all modes share is here, and the rest is asked of the mode."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.rules.board import Mode, Side
from voicegame.rules.classic import Classic
from voicegame.rules.coop import Coop
from voicegame.rules.duet import Duet
from voicegame.rules.game import Game, Phase, Remark, Turn, Winner
from voicegame.rules.moves import (
    MOST_GUESSES,
    UNLIMITED,
    Call,
    Cover,
    GiveClue,
    GiveUp,
    Guess,
    Hint,
    Mean,
    Move,
    Refusal,
    Swap,
    Verdict,
    Withdraw,
)

_RULES: dict[Mode, Classic | Duet] = {Mode.CLASSIC: Classic(), Mode.COOP: Coop(), Mode.DUET: Duet()}


def apply(game: Game, move: Move) -> Game | Refusal:
    """Return the game after the move, or the reason why it can't be made."""
    if move is Call.UNDO:
        return _undo(game)
    if isinstance(move, Mean):
        return _mean(game, move)
    if game.phase is Phase.OVER:
        return Refusal.GAME_OVER
    if isinstance(move, Hint):
        return _hint(game, move)
    after = _play(game, move)
    if isinstance(after, Refusal) or replace(after, notes=game.notes) == game:
        return after  # a mere note is nothing to undo
    return replace(after, before=(game, move))


def replay(game: Game, moves: Iterable[Move]) -> Game:
    """Apply moves that were all legal when they were made. Raises ValueError if one is not."""
    for move in moves:
        after = apply(game, move)
        if isinstance(after, Refusal):
            raise ValueError(f"a move is against the rules ({after})")
        game = after
    return game


def _play(game: Game, move: GiveClue | Withdraw | Guess | Cover | Swap | GiveUp | Call) -> Game | Refusal:
    rules = _RULES[game.mode]
    match move, game.phase:
        case GiveClue() as give, Phase.CLUE:
            return _give(game, give)
        case Withdraw(clue), Phase.CLUE:
            return game.with_note(Remark.WITHDRAWN, clue.word)
        case Withdraw() | Call.CHALLENGE, Phase.GUESS if game.history[-1].guesses:
            return Refusal.TOO_LATE
        case Withdraw(clue), Phase.GUESS:
            return _keep_marks(replace(game, phase=Phase.CLUE, history=game.history[:-1])).with_note(
                Remark.WITHDRAWN, clue.word
            )
        case Call.CHALLENGE, Phase.GUESS:
            return replace(game, phase=Phase.RULING)
        case Guess() as guess, Phase.GUESS | Phase.SUDDEN_DEATH:
            return _unplayable(game, guess.word) or rules.guess(game, guess)
        case Call.END_TURN, Phase.GUESS:
            return rules.end_turn(game) if game.history[-1].guesses else Refusal.GUESS_FIRST
        case Call.ALLOW, Phase.RULING | Phase.COVER if game.phase is Phase.RULING or game.mode is Mode.CLASSIC:
            return replace(game.with_turn(replace(game.history[-1], rejected=False)), phase=Phase.GUESS)
        case Call.REJECT, Phase.RULING:
            return rules.reject(game)
        case Cover(word), Phase.COVER if isinstance(rules, Classic):
            return _unplayable(game, word) or rules.cover(game, word)
        case Call.SKIP, Phase.COVER:
            return rules.end_turn(game) if game.mode is Mode.CLASSIC else Refusal.MUST_COVER
        case Call.TIME_UP, Phase.CLUE if game.house_rules.timer_forfeits:
            return rules.end_turn(replace(game, history=(*game.history, Turn(game.side, None))))
        case Call.TIME_UP, Phase.GUESS if game.house_rules.timer_forfeits:
            return rules.end_turn(game)
        case Swap() as swap, _:
            return _swap(game, swap)
        case GiveUp(side), _:
            return _give_up(game, side)
    return Refusal.NOT_NOW


def _swap(game: Game, move: Swap) -> Game | Refusal:
    if game.history:
        return Refusal.PLAY_HAS_BEGUN
    if move.new.casefold() in map(str.casefold, game.board.words):
        return Refusal.ON_BOARD
    words = tuple(move.new if word == move.word else word for word in game.board.words)
    return _unplayable(game, move.word) or replace(game, board=replace(game.board, words=words))


def _give_up(game: Game, side: Side | None) -> Game:
    loser = side if side in (Side.RED, Side.BLUE) else game.side
    return replace(game.won_by(Winner(loser.other) if game.mode is Mode.CLASSIC else Winner.NOBODY), given_up=True)


def _give(game: Game, move: GiveClue) -> Game | Refusal:
    if move.clue.number != UNLIMITED and not 0 <= move.clue.number <= MOST_GUESSES:
        return Refusal.BAD_NUMBER
    game = replace(game, history=(*game.history, Turn(game.side, move.clue)))
    if move.verdict is Verdict.INVALID:
        return _RULES[game.mode].invalid_clue(game)
    return replace(game, phase=Phase.GUESS if move.verdict is Verdict.VALID else Phase.RULING)


def _unplayable(game: Game, word: str) -> Refusal | None:
    if word not in game.board.words:
        return Refusal.OFF_BOARD
    return Refusal.COVERED if word in game.revealed else None


def _mean(game: Game, move: Mean) -> Game | Refusal:
    if not 0 <= move.turn < len(game.history):
        return Refusal.NOT_NOW
    if not set(move.words) <= set(game.board.words):
        return Refusal.OFF_BOARD
    return replace(game, meant={**game.meant, move.turn: move.words}, reasons={**game.reasons, move.turn: move.reasons})


def _hint(game: Game, move: Hint) -> Game | Refusal:
    if game.phase is not Phase.CLUE:
        return Refusal.NOT_NOW
    return replace(game, hints={**game.hints, len(game.history): move}).with_note(Remark.HINTED, "")


def _undo(game: Game) -> Game | Refusal:
    if game.before is None:
        return Refusal.NOTHING_TO_UNDO
    earlier, move = game.before
    word = move.word if isinstance(move, Guess | Cover) else move.clue.word if isinstance(move, GiveClue) else ""
    earlier = replace(earlier, notes=game.notes, meant=game.meant, reasons=game.reasons)
    return _keep_marks(earlier).with_note(Remark.UNDONE, word)


def _keep_marks(game: Game) -> Game:
    """Drop the marks of a clue that is gone, or the next clue would inherit them."""
    return replace(game, meant={turn: words for turn, words in game.meant.items() if turn < len(game.history)})
