"""The one place where the state is replaced. A move is saved before it is announced."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from voicegame.errors import UserError
from voicegame.host.dialogue.reply import Action, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening.set_up import SetUp
from voicegame.host.evening.state import Evening, InPlay, State
from voicegame.language import narration
from voicegame.rules import (
    Game,
    Guess,
    Move,
    Phase,
    Refusal,
    apply,
    public_view,
)
from voicegame.saves.record import Record, Seating
from voicegame.saves.store import SaveError, Saves, restore
from voicegame.settings import remember
from voicegame.speaking.earcons import Earcon


class Keeper:
    def __init__(
        self, set_up: SetUp, saves: Saves, first: Record, equipment: Equipment, clock: Callable[[], float] = monotonic
    ) -> None:
        self.saves = saves
        self._state = State(set_up, InPlay(first, restore(first), first.id or 0))
        self._may_go_unsaved = False
        self.evening = Evening(lambda: self._state, lambda: equipment.hears, clock)

    def make(self, move: Move, *reasons: str) -> Reply:
        evening = self.evening
        before, after = evening.view, apply(evening.play.game, move)
        if isinstance(after, Refusal):
            return evening.refuse(after, getattr(move, "word", ""))
        score = public_view(after).score
        is_best = score is not None and score > max(self.best_scores(), default=score)
        try:
            self._commit(move, after)
        except SaveError as error:
            return (
                evening.explain(error)
                + evening.tell("saving.not_made")
                + self._offer_unsaved(lambda: self.make(move, *reasons))
            )
        view, say = evening.view, evening.say
        if view.phase is Phase.CLUE and before.phase is not Phase.CLUE:
            self._state = replace(self._state, turns_tonight=self._state.turns_tonight + 1)
        told = [*narration.happened(say, before, move, view), *reasons, *([say("over.record")] * is_best)]
        earcon = Earcon(view.history[-1].guesses[-1].identity.value) if isinstance(move, Guess) else None
        refused_cover = view.phase is before.phase is Phase.COVER
        return Reply(tuple(told), earcon) + (Reply() if refused_cover else evening.prompt())

    def note(self, move: Move) -> bool:
        """Make a move that is not announced, and tell whether that worked."""
        after = apply(self._state.play.game, move)
        with suppress(SaveError):
            if not isinstance(after, Refusal):
                self._commit(move, after)
                return True
        return False

    def begin(self, record: Record) -> Reply:
        """Put a game in play. If it can't be saved, say so now; the first move will ask."""
        unsaved_number = min(self._state.play.number, 0) - 1
        self.put(InPlay(record, restore(record), unsaved_number))
        reply = self.reseat(record.seating)
        self.put(replace(self._state.play, number=self._state.play.record.id or unsaved_number))
        return reply

    def reseat(self, seating: Seating) -> Reply:
        play = replace(self._state.play, record=replace(self._state.play.record, seating=seating))
        self.put(play)
        try:
            self.put(replace(play, record=self._save(play.record, play.game)))
        except SaveError as error:
            return self.evening.explain(error)
        return Reply()

    def put(self, play: InPlay) -> None:
        """For what is not saved: a practice game, or that the review or the key is showing."""
        self._state = replace(self._state, play=play)

    def use(self, set_up: SetUp) -> None:
        self._state = replace(self._state, set_up=set_up)

    def change(self, setting: str, value: object) -> Reply:
        """Change one setting, and remember it for other evenings."""
        self.use(self._state.set_up.changed(setting, value))
        try:
            remember(setting, value)
        except (OSError, UserError):
            return self.evening.tell("saving.settings")
        return Reply()

    def best_scores(self) -> list[int]:
        with suppress(SaveError):
            return self.saves.best_scores()
        return []

    def _offer_unsaved(self, then: Action) -> Reply:
        def agree() -> Reply:
            self._may_go_unsaved = True
            return self.evening.tell("saving.unsaved") + then()

        return self.evening.ask_first("saving.ask", agree)

    def _commit(self, move: Move, after: Game) -> None:
        record = self._save(replace(self._state.play.record, moves=(*self._state.play.record.moves, move)), after)
        self.put(InPlay(record, after, self._state.play.number, self._state.play.practice))

    def _save(self, record: Record, game: Game) -> Record:
        try:
            return record if self._state.play.practice else self.saves.save(record, game)
        except SaveError:
            if self._may_go_unsaved:
                return record
            raise
