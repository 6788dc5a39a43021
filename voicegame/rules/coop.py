"""One team against a dummy, which finds one of its agents after every turn."""

from dataclasses import replace

from voicegame.rules.board import Side
from voicegame.rules.classic import Classic
from voicegame.rules.game import Game, Phase, Winner


class Coop(Classic):
    def end_turn(self, game: Game) -> Game:
        return replace(game, phase=Phase.COVER)

    def invalid_clue(self, game: Game) -> Game:
        return replace(game, phase=Phase.RULING)

    def _after_cover(self, game: Game) -> Game:
        return replace(game, phase=Phase.CLUE, turns_ended=game.turns_ended + 1)

    def _winner(self, game: Game, side: Side) -> Winner:
        return Winner.PLAYERS if side is game.side else Winner.NOBODY
