"""Taking back a move that was misheard, or the start of a game."""

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening import seats
from voicegame.host.evening.earlier_games import EarlierGames
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Call


class Undo:
    def __init__(self, keeper: Keeper, earlier_games: EarlierGames) -> None:
        self._keeper, self._evening, self._earlier_games = keeper, keeper.evening, earlier_games
        self.handlers: dict[Act, Handler] = {Act.UNDO: self._undo}

    def _undo(self, _: Intent, source: Source) -> Reply:
        if not self._steps():
            return self._earlier_games.undo_new_game(source)
        return self._evening.confirmed(source, "ask.undo", self._undo_to_a_person)

    def _undo_to_a_person(self) -> Reply:
        evening = self._evening
        warning = evening.tell("move.key_seen") if evening.play.key_shown else Reply()
        return sum((self._keeper.make(Call.UNDO) for _ in range(self._steps())), warning)

    def _steps(self) -> int:
        """The computer would only make its move again, so its moves go together with the last person's, if any."""
        steps, game = 1, self._evening.play.game
        while game.before and seats.is_computers(self._evening.seating, *game.before):
            steps, game = steps + 1, game.before[0]
        return steps if game.before else 0
