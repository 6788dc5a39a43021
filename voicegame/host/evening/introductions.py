"""Who is at the table."""

from dataclasses import replace
from functools import partial

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.seats import MOST_PLAYERS, tidy_name
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Mode, Side
from voicegame.words import dictionary


class Introductions:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.handlers: dict[Act, Handler] = {
            Act.NAME: self._name,
            **dict.fromkeys((Act.THREE_PLAYERS, Act.TWO_TEAMS), self._count),
        }

    def _name(self, intent: Intent, source: Source) -> Reply:
        who = tidy_name(intent.who)
        evening, seat = self._evening, partial(self._seat, who, intent.side)
        if not intent.who.istitle() and dictionary.is_word(who, evening.phrasebook.code):  # "I'm thinking"
            return evening.ask_first("ask.name", seat, who=who)
        return evening.confirmed(source, "ask.name", seat, who=who)

    def _seat(self, who: str, side: Side | None) -> Reply:
        evening = self._evening
        players = list(evening.seating.players)
        if side in (Side.A, Side.B):
            players = [player for player in players if player != who] or [evening.say.phrase("side.a")]
            place = int(side is Side.B)
            players[place : place + 1] = [who]
        elif who not in players:
            players = [*players[: MOST_PLAYERS - 1], who]
        saved = self._keeper.reseat(replace(evening.seating, players=tuple(players)))
        seat = dict(zip(players, (Side.A, Side.B), strict=False)).get(who)
        if evening.view.mode is Mode.DUET and seat:
            return saved + evening.tell("evening.named_side", who=who, side=evening.say.phrase(f"side.{seat}"))
        return saved + evening.tell("evening.named", who=who)

    def _count(self, intent: Intent, _: Source) -> Reply:
        evening = self._evening
        saved = self._keeper.reseat(replace(evening.seating, three_players=intent.act is Act.THREE_PLAYERS))
        return saved + evening.tell(f"evening.{intent.act}")
