"""Two teams, each with a spymaster."""

from dataclasses import replace

from voicegame.rules.board import Identity, Side, agent_of
from voicegame.rules.game import Game, Phase, Pick, Remark, Winner
from voicegame.rules.moves import Guess, Refusal


class Classic:
    def guess(self, game: Game, move: Guess) -> Game | Refusal:
        pick = Pick(move.word, game.board.key(game.side)[move.word])
        game = game.with_guess(pick).with_revealed(pick)
        if pick.identity is Identity.ASSASSIN:
            return game.won_by(self._winner(game, game.side.other))
        goes_on = pick.identity is agent_of(game.side) and game.guesses_left != 0
        return self._won(game) or (game if goes_on else self.end_turn(game))

    def end_turn(self, game: Game) -> Game:
        return replace(game, phase=Phase.CLUE, side=game.side.other, turns_ended=game.turns_ended + 1)

    def invalid_clue(self, game: Game) -> Game:
        return self.reject(game)

    def reject(self, game: Game) -> Game:
        return replace(game.with_turn(replace(game.history[-1], rejected=True)), phase=Phase.COVER)

    def cover(self, game: Game, word: str) -> Game:
        pick = Pick(word, game.board.key(game.side)[word])
        if pick.identity is not agent_of(game.side.other):
            return game.with_note(Remark.REFUSED_COVER, word)
        game = game.with_turn(replace(game.history[-1], cover=pick)).with_revealed(pick)
        return self._won(game) or self._after_cover(game)

    def _after_cover(self, game: Game) -> Game:
        return self.end_turn(game)

    def _won(self, game: Game) -> Game | None:
        done = [side for side in (Side.RED, Side.BLUE) if not game.agents_left(side)]
        return game.won_by(self._winner(game, done[0])) if done else None

    def _winner(self, game: Game, side: Side) -> Winner:
        return Winner(side)
