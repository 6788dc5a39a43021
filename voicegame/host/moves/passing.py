"""Ending a turn, and skipping a cover."""

from functools import partial

from voicegame.host.dialogue.question import only_for
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Call


class Passing:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.handlers: dict[Act, Handler] = {Act.END_TURN: self._end_turn, Act.SKIP: self._skip}

    def _end_turn(self, _: Intent, source: Source) -> Reply:
        evening, end = self._evening, partial(self._keeper.make, Call.END_TURN)
        reply = evening.refusal(Call.END_TURN) or evening.confirmed(source, "ask.end_turn", end)
        return only_for(Intent(Act.END_TURN), reply)

    def _skip(self, *_: object) -> Reply:
        return self._keeper.make(Call.SKIP)
