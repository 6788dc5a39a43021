"""Keeps a run of mishearings short."""

from voicegame.host.dialogue.question import Question, ask
from voicegame.host.dialogue.reply import Reply, tell
from voicegame.host.evening.state import Evening
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Expect
from voicegame.rules import Phase

MISSES_BEFORE_ADVICE = 2
REFUSAL_SECONDS = 20.0  # long enough to say another word; short enough for a team that changes its mind back
SPELLING_SECONDS = 15.0


class Repairs:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._misses = 0
        self._refused: dict[str, float] = {}

    @property
    def refused(self) -> tuple[str, ...]:
        """The words that were just denied, which the listener must not offer again."""
        return tuple(word for word, until in self._refused.items() if self._evening.clock() < until)

    def forget(self) -> None:
        self._misses, self._refused = 0, {}

    def refuse(self, *words: str) -> None:
        self._refused |= dict.fromkeys(words, self._evening.clock() + REFUSAL_SECONDS)

    def miss(self, reply: Reply, source: Source = Source.VOICE) -> Reply:
        """Count a miss. After a second one, add another way to make the move."""
        evening = self._evening
        self._misses += source is Source.VOICE
        if self._misses < MISSES_BEFORE_ADVICE:
            return reply
        self._misses = 0
        if evening.view.phase is Phase.CLUE:
            text = evening.say("ask.spelling")
            return reply + ask(Question(text, lambda *_: None, Reply, SPELLING_SECONDS, Expect.TEXT))
        if evening.view.phase in (Phase.GUESS, Phase.SUDDEN_DEATH):
            return reply + evening.tell("ask.try_position")
        return reply + tell(readings.help_now(evening.say, evening.view))

    def unclear(self, source: Source) -> Reply:
        evening = self._evening
        if source is not Source.VOICE:
            return evening.tell("ask.unclear") + tell(readings.help_now(evening.say, evening.view))
        return self.miss(evening.tell("ask.unclear") + evening.tell(f"ask.again.{evening.view.phase}"))
