"""The one place where the state is replaced. A move is saved before it is announced."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from time import monotonic, time
from typing import Any

from voicegame.errors import UserError
from voicegame.host.dialogue.reply import Action, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening import seats, timing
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
from voicegame.saves.record import Deal, Record, Result, Seating, Timing
from voicegame.saves.store import SaveError, Saves, restore
from voicegame.settings import remember
from voicegame.speaking.earcons import Earcon


class Keeper:
    def __init__(
        self, set_up: SetUp, saves: Saves, first: Record, equipment: Equipment, clock: Callable[[], float] = monotonic
    ) -> None:
        self.saves, self.equipment = saves, equipment
        self._clock, self._clock_zero = clock, time() - clock()
        self._state = State(set_up, InPlay(first, restore(first), first.id or 0))
        with suppress(SaveError):
            self._state = replace(self._state, results=saves.results_tonight(), best_scores=tuple(saves.best_scores()))
        self._may_go_unsaved = False
        self._unsaved_numbers = count(-1, -1)
        self.evening = Evening(lambda: self._state, equipment, clock)

    @property
    def now(self) -> float:
        """Seconds since 1970, as a restart needs them, but counted on a clock that never jumps."""
        return self._clock_zero + self._clock()

    def make(self, move: Move, *reasons: str) -> Reply:
        evening = self.evening
        before, after, best = evening.view, apply(evening.play.game, move), evening.best_scores
        if isinstance(after, Refusal):
            return evening.refuse(after, getattr(move, "word", ""))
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
        is_best = view.score is not None and view.score > max(best, default=view.score)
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

    def begin(self, record: Record, left: Record | None = None) -> Reply:
        """Put a game in play. If it can't be saved, say so now; the first move will ask."""
        number = record.id or next(self._unsaved_numbers)
        self.take_up(InPlay(record, restore(record), number, left=left))
        reply = self._revise()
        self.put(replace(self._state.play, number=self._state.play.record.id or number))
        return reply

    def leave(self) -> Record:
        """The game in play is not offered again, though the table can go back to it."""
        record = self._state.play.record
        with suppress(SaveError):  # beginning the next one will tell
            self.saves.leave(record)
        return record

    def left_game(self) -> Record | None:
        """The one that was left for the game in play. Raises SaveError."""
        play = self._state.play
        return play.left or self.saves.left_for(play.record)

    def reseat(self, seating: Seating) -> Reply:
        return self._revise(seating=seating)

    def amend(self, deal: Deal) -> None:
        """Give the game other house rules, unless its moves need the old ones."""
        with suppress(ValueError):
            self.put(replace(self._state.play, game=restore(replace(self._state.play.record, deal=deal))))
            self._revise(deal=deal)

    def time(self, new: Timing) -> None:
        """A timer that can't be saved still runs."""
        if new != self._state.play.record.timing:
            self._revise(timing=new)

    def time_turn(self) -> None:
        """Start the timer if every turn is timed, and otherwise stop it."""
        evening = self.evening
        self.time(timing.for_turn(evening.play.record.timing, evening.view, evening.settings.game, self.now))

    def take_up(self, play: InPlay) -> None:
        """Put a game in play that has been away."""
        self.put(replace(play, record=replace(play.record, timing=timing.taken_up(play.record.timing, self.now))))

    def put(self, play: InPlay) -> None:
        """For what is not saved: a practice game, or that the review or the key is showing."""
        self._become(replace(self._state, play=play))

    def await_set_up(self, awaited: bool) -> None:
        self._state = replace(self._state, setting_up=awaited)

    def use(self, set_up: SetUp) -> None:
        self._become(replace(self._state, set_up=set_up))

    def adopt(self, set_up: SetUp) -> Reply:
        """Use it, and remember what has changed for other evenings."""
        changes = set_up.differences(self._state.set_up)
        self.use(set_up)
        return self._remember(changes)

    def change(self, setting: str, value: object) -> Reply:
        """Change one setting, and remember it for other evenings."""
        self.use(self._state.set_up.changed(setting, value))
        return self._remember({setting: value})

    def _remember(self, settings: Mapping[str, object]) -> Reply:
        try:
            for name, value in settings.items():
                remember(name, value)
        except (OSError, UserError):
            return self.evening.tell("saving.settings")
        return Reply()

    def _become(self, state: State) -> None:
        before = self.evening.phrasebook, self.evening.settings.hearing
        self._state = state
        if before != (self.evening.phrasebook, self.evening.settings.hearing):
            for retune in self.equipment.retune:
                retune()

    def _revise(self, **changes: Any) -> Reply:
        play = replace(self._state.play, record=replace(self._state.play.record, **changes))
        self.put(play)
        if play.number in self._state.results:
            self._count_result()
        try:
            self.put(replace(play, record=self._save(play.record, play.game)))
        except SaveError as error:
            return self.evening.explain(error)
        return Reply()

    def _offer_unsaved(self, then: Action) -> Reply:
        def agree() -> Reply:
            self._may_go_unsaved = True
            return self.evening.tell("saving.unsaved") + then()

        return self.evening.ask_first("saving.ask", agree)

    def _commit(self, move: Move, after: Game) -> None:
        play, before, view = self._state.play, self.evening.view, public_view(after)
        record = replace(play.record, moves=(*play.record.moves, move))
        if not play.practice:
            settings = self.evening.settings.game
            record = replace(record, timing=timing.after_move(record.timing, before, view, settings, self.now))
        if view.winner != before.winner:
            is_alone = not seats.has_person(record.seating, view.mode, view.sides)
            record = replace(record, unattended=is_alone and view.winner is not None)
        self.put(replace(play, record=self._save(record, after), game=after, reviewed=False, key_shown=False))
        if view.history and not play.practice:
            self.await_set_up(False)
        if view.winner != before.winner:
            self._count_result()

    def _count_result(self) -> None:
        play, view = self._state.play, self.evening.view
        if play.practice:
            return
        results = dict(self._state.results)
        if view.winner and not play.record.unattended:
            results[play.number] = Result(view.mode, play.record.seating, view.winner, view.score)
        else:
            results.pop(play.number, None)
        self._state = replace(self._state, results=results)
        with suppress(SaveError):
            self._state = replace(self._state, best_scores=tuple(self.saves.best_scores()))

    def _save(self, record: Record, game: Game) -> Record:
        record = replace(record, stock=self._state.set_up.stock)
        try:
            return record if self._state.play.practice else self.saves.save(record, game)
        except SaveError:
            if self._may_go_unsaved:
                return record
            raise
