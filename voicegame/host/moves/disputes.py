"""Challenging a clue, and ruling on it."""

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Call


class Disputes:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self.handlers: dict[Act, Handler] = dict.fromkeys((Act.CHALLENGE, Act.ALLOW, Act.REJECT), self._dispute)

    def _dispute(self, intent: Intent, _: Source) -> Reply:
        return self._keeper.make(Call(intent.act))
