"""The timer that anybody may start on a slow player, and the pause that stops it."""

from math import ceil

from voicegame.host.dialogue.reply import Handler, Reply, tell
from voicegame.host.evening.keeper import Keeper
from voicegame.language import readings
from voicegame.language.intents import Act
from voicegame.rules import Call
from voicegame.speaking.earcons import Earcon


class Timer:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self._ends: float | None = None
        self._paused_at: float | None = None
        self.handlers: dict[Act, Handler] = {
            Act.TIMER: self._start,
            Act.STOP_TIMER: self._stop,
            Act.PAUSE: self._pause,
            Act.RESUME: self._resume,
            Act.STATUS: self._status,
        }

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    @property
    def seconds_left(self) -> int | None:
        return None if self._ends is None else max(ceil(self._ends - self._now), 0)

    def clear(self) -> None:
        self._ends = None

    def run_out(self) -> Reply:
        evening = self._evening
        self.clear()
        forfeit = Reply() if evening.refusal(Call.TIME_UP) else self._keeper.make(Call.TIME_UP)
        return Reply((evening.say("timer.up"),), Earcon.TIMER) + forfeit

    @property
    def _now(self) -> float:
        return self._evening.clock() if self._paused_at is None else self._paused_at

    def _start(self, *_: object) -> Reply:
        if self._ends is not None:
            return self._evening.tell("timer.left", count=self.seconds_left)
        seconds = self._evening.settings.game.timer_seconds
        self._ends = self._now + seconds
        return Reply((self._evening.say("timer.started", count=seconds),), Earcon.TIMER)

    def _stop(self, *_: object) -> Reply:
        self.clear()
        return self._evening.tell("timer.stopped")

    def _pause(self, *_: object) -> Reply:
        self._paused_at = self._now
        return self._evening.tell("evening.paused")

    def _resume(self, *_: object) -> Reply:
        if self._ends is not None:
            self._ends += self._evening.clock() - self._now
        self._paused_at = None
        return self._evening.tell("evening.resumed") + self._status()

    def _status(self, *_: object) -> Reply:
        evening = self._evening
        time = Reply() if self._ends is None else evening.tell("timer.left", count=self.seconds_left)
        whose = evening.tell("refusal.paused") if self.paused else evening.prompt()
        return tell(*readings.standing(evening.say, evening.view)) + time + whose
