"""How fast, loud and long the voice is. Each change is remembered."""

from collections.abc import Sequence
from typing import TypeVar

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent

RATES = (90, 120, 150, 175, 210, 250, 300, 350, 400, 450)  # words a minute
VOLUMES = (0.1, 0.2, 0.3, 0.5, 0.7, 1.0)

N = TypeVar("N", int, float)


class Preferences:
    def __init__(self, keeper: Keeper, equipment: Equipment) -> None:
        self._keeper, self._evening, self._equipment = keeper, keeper.evening, equipment
        self.handlers: dict[Act, Handler] = {
            **dict.fromkeys((Act.SLOWER, Act.FASTER), self._change_rate),
            **dict.fromkeys((Act.QUIETER, Act.LOUDER), self._change_volume),
            **dict.fromkeys((Act.SHORTER, Act.LONGER), self._change_length),
        }

    def apply(self) -> None:
        voice = self._evening.settings.voice
        for output in filter(None, (self._equipment.speaker, self._equipment.earphone)):
            output.voice.rate, output.volume = voice.rate, voice.volume

    def _change_rate(self, intent: Intent, _: Source) -> Reply:
        rate = _step(RATES, self._evening.settings.voice.rate, up=intent.act is Act.FASTER)
        return self._evening.tell("voice.rate", rate=rate) + self._change("voice.rate", rate)

    def _change_volume(self, intent: Intent, _: Source) -> Reply:
        volume = _step(VOLUMES, self._evening.settings.voice.volume, up=intent.act is Act.LOUDER)
        return self._evening.tell("voice.volume", volume=round(volume * 10)) + self._change("voice.volume", volume)

    def _change_length(self, intent: Intent, _: Source) -> Reply:
        replies = "short" if intent.act is Act.SHORTER else "long"
        return self._evening.tell(f"voice.{replies}") + self._change("voice.replies", replies)

    def _change(self, setting: str, value: object) -> Reply:
        remembered = self._keeper.change(setting, value)
        self.apply()
        return remembered


def _step(steps: Sequence[N], now: N, up: bool) -> N:
    if up:
        return min((step for step in steps if step > now), default=now)
    return max((step for step in steps if step < now), default=now)
