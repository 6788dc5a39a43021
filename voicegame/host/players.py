"""Who is at the table."""

from dataclasses import replace
from functools import partial

from voicegame.host.evening import Evening
from voicegame.host.reply import Handler, Reply
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Mode, Side

LONGEST_NAME = 40
MOST_PLAYERS = 30


class Players:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.handlers: dict[Act, Handler] = {
            Act.NAME: self._name,
            **dict.fromkeys((Act.THREE_PLAYERS, Act.TWO_TEAMS), self._count),
        }

    def _name(self, intent: Intent, source: Source) -> Reply:
        who = intent.who[:1].upper() + intent.who[1:LONGEST_NAME]
        return self._evening.confirmed(source, "ask.name", partial(self._seat, who, intent.side), who=who)

    def _seat(self, who: str, side: Side | None) -> Reply:
        evening = self._evening
        players = list(evening.seating.players)
        if side in (Side.A, Side.B):
            players = [player for player in players if player != who] or [evening.say.phrase("side.a")]
            place = int(side is Side.B)
            players[place : place + 1] = [who]
        elif who not in players:
            players = [*players[: MOST_PLAYERS - 1], who]
        saved = evening.reseat(replace(evening.seating, players=tuple(players)))
        seat = dict(zip(players, (Side.A, Side.B), strict=False)).get(who)
        if evening.view.mode is Mode.DUET and seat:
            return saved + evening.tell("evening.named_side", who=who, side=evening.say.phrase(f"side.{seat}"))
        return saved + evening.tell("evening.named", who=who)

    def _count(self, intent: Intent, _: Source) -> Reply:
        evening = self._evening
        saved = evening.reseat(replace(evening.seating, three_players=intent.act is Act.THREE_PLAYERS))
        return saved + evening.tell(f"evening.{intent.act}")
