"""The timer that anybody may start on a slow player, and the pause that stops it."""

from math import ceil

from voicegame.host.dialogue.reply import Handler, Reply, tell
from voicegame.host.evening import timing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Intent
from voicegame.language.wording import Wording
from voicegame.rules import Call
from voicegame.saves.record import Timing
from voicegame.settings import LONGEST_TIMER
from voicegame.speaking.earcons import Earcon

MOST_SECONDS_SAID = 100  # more is said in minutes


class Timer:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.handlers: dict[Act, Handler] = {
            Act.TIMER: self._start,
            Act.STOP_TIMER: self._stop,
            Act.PAUSE: self._pause,
            Act.RESUME: self._resume,
            Act.STATUS: self._status,
            Act.TIME_LEFT: lambda *_: self._time_left() if self._timing.length else self._evening.tell("timer.none"),
        }

    @property
    def paused(self) -> bool:
        return self._timing.paused_at is not None

    @property
    def seconds_left(self) -> int | None:
        left = self._timing.left(self._keeper.now)
        return None if left is None else max(ceil(round(left, 3)), 0)

    def run_out(self) -> Reply:
        evening = self._evening
        self._keeper.time(timing.stopped(self._timing))
        forfeit = Reply() if evening.refusal(Call.TIME_UP) else self._keeper.make(Call.TIME_UP)
        return Reply((evening.say("timer.up"),), Earcon.TIMER) + forfeit

    @property
    def _timing(self) -> Timing:
        return self._evening.play.record.timing

    def _start(self, intent: Intent, _: Source) -> Reply:
        evening = self._evening
        if intent.seconds is None and self._timing.length:
            return self._time_left()
        seconds = evening.settings.game.timer_seconds if intent.seconds is None else intent.seconds
        if not 1 <= seconds <= LONGEST_TIMER:
            return evening.tell("timer.limits")
        self._keeper.time(timing.started(self._timing, seconds, self._keeper.now))
        started = Reply((evening.say("timer.started", time=duration(evening.say, seconds)),), Earcon.TIMER)
        return started + (evening.tell("refusal.paused") if self.paused else Reply())

    def _stop(self, *_: object) -> Reply:
        self._keeper.time(timing.stopped(self._timing))
        return self._evening.tell("timer.stopped")

    def _pause(self, *_: object) -> Reply:
        self._keeper.time(timing.paused(self._timing, self._keeper.now))
        return self._evening.tell("evening.paused")

    def _resume(self, *_: object) -> Reply:
        self._keeper.time(timing.resumed(self._timing, self._keeper.now))
        return self._evening.tell("evening.resumed") + self._status()

    def _time_left(self) -> Reply:
        evening, left = self._evening, self.seconds_left
        return Reply() if left is None else evening.tell("timer.left", time=duration(evening.say, left), count=left)

    def _status(self, *_: object) -> Reply:
        evening = self._evening
        whose = evening.tell("refusal.paused") if self.paused else evening.prompt()
        return tell(*readings.standing(evening.say, evening.view)) + self._time_left() + whose


def duration(say: Wording, seconds: int) -> str:
    minutes, rest = divmod(seconds, 60) if seconds > MOST_SECONDS_SAID else (0, seconds)
    counts = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": rest}
    parts = [say.phrase(f"timer.{unit}", count=count) for unit, count in counts.items() if count]
    return " ".join(parts) or say.phrase("timer.seconds", count=0)
