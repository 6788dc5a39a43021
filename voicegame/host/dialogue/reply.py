"""What the host says."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from voicegame.host.requests import Source
from voicegame.language.intents import Intent
from voicegame.speaking.earcons import Earcon

if TYPE_CHECKING:
    from voicegame.host.dialogue.question import Question


@dataclass(frozen=True)
class LongAnswer:
    """Lines `start` to `stop` of a long answer. "Go on" continues after the last one that was heard."""

    lines: Sequence[str]
    start: int = 0
    stop: int | None = None

    @property
    def part(self) -> Sequence[str]:
        return self.lines[self.start : self.stop]


@dataclass(frozen=True)
class Reply:
    sentences: tuple[str, ...] = ()
    earcon: Earcon | None = None
    long_answer: LongAnswer | None = None
    question: "Question | None" = None
    refuses: bool = False  # the request was not this device's to make
    enlarges: str = ""  # the picture that it describes, for a screen to show

    def __add__(self, then: "Reply") -> "Reply":
        return Reply(
            self.sentences + then.sentences,
            self.earcon or then.earcon,
            then.long_answer or self.long_answer,
            then.question or self.question,
            self.refuses or then.refuses,
            then.enlarges or self.enlarges,
        )

    @property
    def parts(self) -> list[str]:
        lines = self.long_answer.part if self.long_answer else ()
        return [*self.sentences, *lines, *([self.question.text] if self.question else [])]

    @property
    def text(self) -> str:
        return " ".join(self.parts)


Handler = Callable[[Intent, Source], Reply]
Action = Callable[[], Reply]


def tell(*sentences: str) -> Reply:
    return Reply(sentences)


def read(lines: Sequence[str], start: int = 0, stop: int | None = None) -> Reply:
    return Reply(long_answer=LongAnswer(lines, start, stop))
