"""Help for a person who is spymaster: a hint from the computer, and the key on the loudspeaker when nobody guesses."""

from collections.abc import Callable
from functools import partial

from voicegame.host.dialogue.reply import Handler, Reply, read, tell
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.keys.earphone import PrivateKey
from voicegame.host.keys.handout import Handout
from voicegame.host.moves.computer import Computer
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Intent
from voicegame.rules import Hint, Phase, spymaster_view


class Aids:
    def __init__(self, keeper: Keeper, computer: Computer, handout: Handout, private_key: PrivateKey) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self._computer, self._handout, self._private_key = computer, handout, private_key
        self.handlers: dict[Act, Handler] = {
            Act.HINT: partial(self._ask, "meant.hint", self._hint_refusal, self._hint),
            Act.KEY_ALOUD: partial(self._ask, "meant.key_aloud", self._aloud_refusal, self._read_aloud),
        }

    def _ask(
        self,
        question: str,
        refusal: Callable[[], Reply | None],
        action: Callable[[Source], Reply],
        _: Intent,
        source: Source,
    ) -> Reply:
        """A seat may change while the question is open, so the refusal is looked for again after the yes."""
        return refusal() or self._evening.confirmed(source, question, lambda: refusal() or action(source))

    def _hint_refusal(self) -> Reply | None:
        evening, view = self._evening, self._evening.view
        if view.phase is Phase.CLUE and view.turn in seats.human_spymasters(evening.seating, view):
            return None
        return evening.tell("computer.no_hint_now") + evening.prompt()

    def _hint(self, source: Source) -> Reply:
        """The hint goes into the spymaster's view, so it reaches every screen that may show the key, and no other."""
        evening, side = self._evening, self._evening.view.turn
        view = spymaster_view(evening.play.game, side)
        if view.hint is None:
            plan = self._computer.suggest(view)
            if isinstance(plan, Reply):
                return plan
            if not self._keeper.note(Hint(plan.word, plan.targets)):
                return evening.tell("saving.not_made")
        (text,) = readings.hint(evening.phrasebook, spymaster_view(evening.play.game, side))
        if side in seats.may_hear_key(evening.seating, view.public):
            return tell(text)
        if self._private_key.whisper(side, text):
            return evening.tell("computer.hint_by_earphone", side=side)
        told = evening.tell("computer.hint_with_key", side=side)
        is_on_a_page = source is Source.PAGE or evening.settings.game.key == "phones"
        return told if is_on_a_page else told + self._handout.by_screen()

    def _aloud_refusal(self) -> Reply | None:
        evening = self._evening
        return None if seats.may_hear_key(evening.seating, evening.view) else evening.tell("computer.not_aloud")

    def _read_aloud(self, _: Source) -> Reply:
        evening = self._evening
        sides = seats.may_hear_key(evening.seating, evening.view)
        side = evening.view.turn if evening.view.turn in sides else sides[0]
        return read(readings.key(evening.say, spymaster_view(evening.play.game, side)))
