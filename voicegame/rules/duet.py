"""Two sides who give clues to each other, each from its own face of the key."""

from dataclasses import replace

from voicegame.rules.board import Identity, Side
from voicegame.rules.game import Game, Phase, Pick, Turn, Winner
from voicegame.rules.moves import Guess, Refusal


def missed(game: Game, giver: Side) -> tuple[str, ...]:
    """The bystanders that were guessed on that side's clues."""
    picks = (pick for turn in game.history if turn.side is giver for pick in turn.guesses)
    return tuple(pick.word for pick in picks if pick.identity is Identity.BYSTANDER)


def finished(game: Game) -> frozenset[Side]:
    return frozenset(side for side in (Side.A, Side.B) if not game.agents_left(side))


class Duet:
    def guess(self, game: Game, move: Guess) -> Game | Refusal:
        sudden_death = game.phase is Phase.SUDDEN_DEATH
        giver = self._judging_side(game, move.side) if sudden_death else game.side
        if isinstance(giver, Refusal):
            return giver
        if move.word in missed(game, giver):
            return Refusal.MISSED
        if sudden_death:
            game = replace(game, side=giver, history=(*game.history, Turn(giver, None)))
        pick = Pick(move.word, game.board.key(giver)[move.word])
        game = game.with_guess(pick)
        if pick.identity is not Identity.BYSTANDER or move.word in missed(game, giver.other):
            game = game.with_revealed(pick)
        if len(finished(game)) == 2:
            return self._over(game, Winner.PLAYERS)
        if pick.identity is Identity.AGENT:
            return self.end_turn(game) if giver in finished(game) and not sudden_death else game
        if pick.identity is Identity.ASSASSIN or sudden_death:
            return self._over(game, Winner.NOBODY)
        return self.end_turn(game)

    def end_turn(self, game: Game) -> Game:
        ended = game.turns_ended + 1
        phase = Phase.CLUE if ended < game.house_rules.duet_turns else Phase.SUDDEN_DEATH
        giver = game.side if game.side.other in finished(game) else game.side.other
        return replace(game, phase=phase, side=giver, turns_ended=ended)

    def invalid_clue(self, game: Game) -> Game:
        return replace(game, phase=Phase.RULING)

    def reject(self, game: Game) -> Game:
        return self.end_turn(game.with_turn(replace(game.history[-1], rejected=True)))

    def _judging_side(self, game: Game, guesser: Side | None) -> Side | Refusal:
        """In sudden death a guess is judged by the face that the guesser can't see."""
        if guesser in (Side.A, Side.B):
            return Refusal.SIDE_FINISHED if guesser.other in finished(game) else guesser.other
        return next((side.other for side in finished(game)), Refusal.WHICH_SIDE)

    def _over(self, game: Game, winner: Winner) -> Game:
        ended = min(game.turns_ended + 1, game.house_rules.duet_turns)
        return replace(game.won_by(winner), turns_ended=ended)
