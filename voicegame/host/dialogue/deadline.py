"""When the open question lapses, or its countdown ends."""

from collections.abc import Callable
from dataclasses import dataclass

from voicegame.host.dialogue.question import COUNTDOWN_SECONDS, Question


@dataclass(eq=False)
class Deadline:
    asked_at: float
    was_heard: bool  # the question, to its end
    is_read_on_screen: bool  # a screen reader's voice has no known end, so it gets twice the time
    awaits_silence: bool = False

    def has_passed(self, question: Question, clock: Callable[[], float]) -> bool:
        seconds = COUNTDOWN_SECONDS if question.counts_down and self.was_heard else question.seconds
        return clock() >= self.asked_at + seconds * (1 + self.is_read_on_screen)
