"""Ending a turn, and skipping a cover."""

from functools import partial

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Call, Phase


class Passing:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.handlers: dict[Act, Handler] = dict.fromkeys((Act.END_TURN, Act.SKIP), self._pass)

    def _pass(self, intent: Intent, source: Source) -> Reply:
        """People say "pass" and "skip" for both."""
        evening = self._evening
        call = Call.SKIP if evening.view.phase is Phase.COVER else Call.END_TURN
        if (call, intent.act) == (Call.SKIP, Act.SKIP):
            return self._keeper.make(call)
        return evening.refusal(call) or evening.confirmed(source, f"ask.{call}", partial(self._keeper.make, call))
