"""The moves that name no word: passing, disputes and undo."""

from functools import partial

from voicegame.host import seats
from voicegame.host.evening import Evening
from voicegame.host.reply import Handler, Reply
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Call, Game, Guess, Move, Phase, Refusal, public_view


class Calls:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.handlers: dict[Act, Handler] = {
            Act.END_TURN: self._pass,
            Act.SKIP: self._pass,
            Act.UNDO: self._undo,
            **dict.fromkeys((Act.CHALLENGE, Act.ALLOW, Act.REJECT), self._dispute),
        }

    def _dispute(self, intent: Intent, _: Source) -> Reply:
        return self._evening.make(Call(intent.act))

    def _pass(self, intent: Intent, source: Source) -> Reply:
        """People say "pass" and "skip" for both."""
        evening = self._evening
        call = Call.SKIP if evening.view.phase is Phase.COVER else Call.END_TURN
        if (call, intent.act) == (Call.SKIP, Act.SKIP):
            return evening.make(call)
        return evening.refusal(call) or evening.confirmed(source, f"ask.{call}", partial(evening.make, call))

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
        return sum((evening.make(Call.UNDO) for _ in range(steps)), warning)

    def _is_computers(self, game: Game, move: Move) -> bool:
        seating = self._evening.seating
        if isinstance(move, Guess) and move.side:  # in sudden death it is nobody's turn
            return seats.computer_is(seating, game.mode, "guesser", move.side)
        return seats.computer_is_due(seating, public_view(game))
