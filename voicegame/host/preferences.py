"""How fast, loud and long the voice is. Each change is remembered."""

from collections.abc import Sequence
from typing import TypeVar

from voicegame.host.evening import Evening
from voicegame.host.reply import Handler, Reply
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent

RATES = (90, 120, 150, 175, 210, 250, 300, 350, 400, 450)  # words a minute
VOLUMES = (0.1, 0.2, 0.3, 0.5, 0.7, 1.0)

N = TypeVar("N", int, float)


class Preferences:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.rate, self.volume = evening.settings.voice.rate, evening.settings.voice.volume
        self.handlers: dict[Act, Handler] = {
            **dict.fromkeys((Act.SLOWER, Act.FASTER), self._change_rate),
            **dict.fromkeys((Act.QUIETER, Act.LOUDER), self._change_volume),
            **dict.fromkeys((Act.SHORTER, Act.LONGER), self._change_length),
        }

    def apply(self) -> None:
        for output in filter(None, (self._evening.equipment.speaker, self._evening.equipment.earphone)):
            output.voice.rate, output.volume = self.rate, self.volume

    def _change_rate(self, intent: Intent, _: Source) -> Reply:
        self.rate = _step(RATES, self.rate, up=intent.act is Act.FASTER)
        self.apply()
        return self._evening.tell("voice.rate", rate=self.rate) + self._evening.remember("voice.rate", self.rate)

    def _change_volume(self, intent: Intent, _: Source) -> Reply:
        self.volume = _step(VOLUMES, self.volume, up=intent.act is Act.LOUDER)
        self.apply()
        told = self._evening.tell("voice.volume", volume=round(self.volume * 10))
        return told + self._evening.remember("voice.volume", self.volume)

    def _change_length(self, intent: Intent, _: Source) -> Reply:
        evening = self._evening
        evening.replies = "short" if intent.act is Act.SHORTER else "long"
        return evening.tell(f"voice.{evening.replies}") + evening.remember("voice.replies", evening.replies)


def _step(steps: Sequence[N], now: N, up: bool) -> N:
    if up:
        return min((step for step in steps if step > now), default=now)
    return max((step for step in steps if step < now), default=now)
