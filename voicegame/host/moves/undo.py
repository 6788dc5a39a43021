"""Taking back a move that was misheard."""

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Call, Game, Guess, Move, Refusal, public_view


class Undo:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.handlers: dict[Act, Handler] = {Act.UNDO: self._undo}

    def _undo(self, _: Intent, source: Source) -> Reply:
        evening = self._evening
        return evening.refusal(Call.UNDO) or evening.confirmed(source, "ask.undo", self._undo_to_a_person)

    def _undo_to_a_person(self) -> Reply:
        """The computer would only make its move again, so its moves go together with the last person's."""
        evening = self._evening
        steps, game = 1, evening.play.game
        while game.before and self._is_computers(*game.before):
            steps, game = steps + 1, game.before[0]
        if game.before is None:
            return evening.refuse(Refusal.NOTHING_TO_UNDO)
        warning = evening.tell("move.key_seen") if evening.play.key_shown else Reply()
        return sum((self._keeper.make(Call.UNDO) for _ in range(steps)), warning)

    def _is_computers(self, game: Game, move: Move) -> bool:
        seating = self._evening.seating
        if isinstance(move, Guess) and move.side:  # in sudden death it is nobody's turn
            return seats.computer_is(seating, game.mode, "guesser", move.side)
        return seats.computer_is_due(seating, public_view(game))
