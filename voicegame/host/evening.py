"""The game in play and the table round it. Every move goes through `make`, which saves it before it is announced."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from time import monotonic

from voicegame.errors import Fault, UserError
from voicegame.host import seats
from voicegame.host.equipment import Equipment
from voicegame.host.reply import Action, Reply, ask, tell, yes_or_no
from voicegame.host.requests import Source
from voicegame.language import narration, readings
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.wording import Wording
from voicegame.rules import (
    Game,
    Guess,
    Mean,
    Mode,
    Move,
    Phase,
    PublicView,
    Refusal,
    SpymasterView,
    apply,
    public_view,
    spymaster_view,
)
from voicegame.saves.record import Record, Seating
from voicegame.saves.store import SaveError, Saves, restore
from voicegame.settings import Settings, remember
from voicegame.speaking.earcons import Earcon

LONG_TURNS = 4  # after these, a table knows the routine and replies get shorter


@dataclass(frozen=True)
class InPlay:
    """Replaced whole, so that other threads can read it."""

    record: Record
    game: Game
    number: int = 0  # tells games apart; a saved game keeps its own across a restart
    practice: bool = False
    reviewed: bool = False
    key_shown: bool = False


class Evening:
    def __init__(
        self,
        settings: Settings,
        phrasebook: Phrasebook,
        saves: Saves,
        first: Record,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.settings, self.phrasebook, self.saves, self.clock = settings, phrasebook, saves, clock
        self.equipment = Equipment()
        self.play = InPlay(first, restore(first), first.id or 0)
        self.replies: str = settings.voice.replies
        self.key_by: str = settings.game.key
        self._turns_tonight = 0
        self._may_go_unsaved = False

    @property
    def view(self) -> PublicView:
        return public_view(self.play.game)

    @property
    def seating(self) -> Seating:
        return self.play.record.seating

    @property
    def public_moves(self) -> int:
        return sum(not isinstance(move, Mean) for move in self.play.record.moves)

    @property
    def say(self) -> Wording:
        return Wording(
            self.phrasebook,
            names=seats.names(self.seating, self.view, self.phrasebook),
            brief=self.replies == "short" or (self.replies == "auto" and self._turns_tonight >= LONG_TURNS),
            three_players=self.seating.three_players,
            needs_wake_word=self.equipment.hears and self.settings.hearing.listen != "push",
            says_positions=self.play.record.setup.printed or self.key_by == "paper",
        )

    def faces(self) -> tuple[SpymasterView, ...]:
        """The key, or Duet's two faces."""
        view = self.view
        return tuple(spymaster_view(self.play.game, side) for side in view.sides[: 2 if view.mode is Mode.DUET else 1])

    def tell(self, key: str, /, **fields: object) -> Reply:
        return tell(self.say(key, **fields))

    def prompt(self) -> Reply:
        """Whose move it is. The computer needs no telling."""
        view = self.view
        return Reply() if seats.computer_is_due(self.seating, view) else tell(*narration.whose_move(self.say, view))

    def confirmed(self, source: Source, key: str, action: Action, /, **fields: object) -> Reply:
        """Do it at once if it was typed or tapped, and after a yes if it was spoken."""
        return self.ask_first(key, action, **fields) if source is Source.VOICE else action()

    def ask_first(self, key: str, action: Action, /, **fields: object) -> Reply:
        return ask(yes_or_no(self.say(key, **fields), action, lambda: self.tell("ask.cancelled")))

    def refusal(self, move: Move) -> Reply | None:
        """Why the move can't be made, if it can't. That never depends on the key."""
        refusal = apply(self.play.game, move)
        return self.refuse(refusal, getattr(move, "word", "")) if isinstance(refusal, Refusal) else None

    def refuse(self, refusal: Refusal, word: str = "") -> Reply:
        reply = self.tell(f"refusal.{refusal}", word=word)
        if refusal in (Refusal.NOT_NOW, Refusal.GAME_OVER, Refusal.MUST_COVER):
            return reply + self.prompt()
        return reply + tell(readings.help_now(self.say, self.view)) if refusal is Refusal.GUESS_FIRST else reply

    def make(self, move: Move, *reasons: str) -> Reply:
        before, after = self.view, apply(self.play.game, move)
        if isinstance(after, Refusal):
            return self.refuse(after, getattr(move, "word", ""))
        score = public_view(after).score
        is_best = score is not None and score > max(self.best_scores(), default=score)
        try:
            self._commit(move, after)
        except SaveError as error:
            return (
                self.explain(error)
                + self.tell("saving.not_made")
                + self.offer_unsaved(lambda: self.make(move, *reasons))
            )
        view = self.view
        self._turns_tonight += view.phase is Phase.CLUE and before.phase is not Phase.CLUE
        told = [*narration.happened(self.say, before, move, view), *reasons, *([self.say("over.record")] * is_best)]
        earcon = Earcon(view.history[-1].guesses[-1].identity.value) if isinstance(move, Guess) else None
        refused_cover = view.phase is before.phase is Phase.COVER
        return Reply(tuple(told), earcon) + (Reply() if refused_cover else self.prompt())

    def note(self, move: Move) -> bool:
        """Make a move that is not announced, and tell whether that worked."""
        after = apply(self.play.game, move)
        with suppress(SaveError):
            if not isinstance(after, Refusal):
                self._commit(move, after)
                return True
        return False

    def begin(self, record: Record) -> Reply:
        """Put a game in play. If it can't be saved, say so now; the first move will ask."""
        unsaved_number = min(self.play.number, 0) - 1
        self.play = InPlay(record, restore(record), unsaved_number)
        reply = self.reseat(record.seating)
        self.play = replace(self.play, number=self.play.record.id or unsaved_number)
        return reply

    def reseat(self, seating: Seating) -> Reply:
        self.play = replace(self.play, record=replace(self.play.record, seating=seating))
        try:
            self.play = replace(self.play, record=self._save(self.play.record, self.play.game))
        except SaveError as error:
            return self.explain(error)
        return Reply()

    def best_scores(self) -> list[int]:
        with suppress(SaveError):
            return self.saves.best_scores()
        return []

    def remember(self, setting: str, value: object) -> Reply:
        try:
            remember(setting, value)
        except (OSError, UserError):
            return self.tell("saving.settings")
        return Reply()

    def explain(self, *faults: Fault) -> Reply:
        return tell(*map(self.phrasebook.explain, faults))

    def offer_unsaved(self, then: Action) -> Reply:
        def agree() -> Reply:
            self._may_go_unsaved = True
            return self.tell("saving.unsaved") + then()

        return self.ask_first("saving.ask", agree)

    def _commit(self, move: Move, after: Game) -> None:
        record = self._save(replace(self.play.record, moves=(*self.play.record.moves, move)), after)
        self.play = InPlay(record, after, self.play.number, self.play.practice)

    def _save(self, record: Record, game: Game) -> Record:
        try:
            return record if self.play.practice else self.saves.save(record, game)
        except SaveError:
            if self._may_go_unsaved:
                return record
            raise
