"""Ending a game early."""

from functools import partial

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import GiveUp, Mode


class GivingUp:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.handlers: dict[Act, Handler] = {Act.GIVE_UP: self._give_up}

    def _give_up(self, intent: Intent, source: Source) -> Reply:
        evening, view = self._evening, self._evening.view
        if refusal := evening.refusal(GiveUp()):
            return refusal
        if view.mode is not Mode.CLASSIC:
            return evening.confirmed(source, "evening.ask_give_up", partial(self._keeper.make, GiveUp()))
        people = [side for side in view.sides if seats.has_person(evening.seating, view.mode, [side])]
        side = intent.side if intent.side in view.sides else people[0] if len(people) == 1 else view.turn
        return evening.confirmed(source, "evening.ask_concede", partial(self._keeper.make, GiveUp(side)), side=side)
