"""Keeps a run of mishearings short."""

from voicegame.host.dialogue.question import Question, ask
from voicegame.host.dialogue.reply import Reply, tell
from voicegame.host.evening.state import Evening
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Expect
from voicegame.rules import Clue, Phase

MISSES_BEFORE_ADVICE = 2
REFUSAL_SECONDS = 20.0  # long enough to say another word; short enough for a team that changes its mind back
SPELLING_SECONDS = 15.0


class Repairs:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._misses = 0
        self._refused: dict[str, float] = {}
        self._denied: tuple[object, tuple[Clue, ...]] = None, ()  # with the turn that they were denied in

    @property
    def refused(self) -> tuple[str, ...]:
        """The words that were just denied, which the listener must not offer again."""
        view = self._evening.view
        guesses = (word for word, until in self._refused.items() if self._evening.clock() < until)
        # Once guessing has begun, a denied clue must not keep a card from being heard.
        clues = (clue.word for clue in self.denied if view.phase is Phase.CLUE or clue.word not in view.words)
        return tuple(dict.fromkeys([*guesses, *clues]))

    @property
    def denied(self) -> tuple[Clue, ...]:
        """The clues that were misheard in this turn."""
        turn, clues = self._denied
        return clues if turn == self._turn and not self._evening.view.guessed else ()

    def forget(self) -> None:
        self._misses, self._refused = 0, {}

    def refuse(self, *words: str) -> None:
        self._refused |= dict.fromkeys(words, self._evening.clock() + REFUSAL_SECONDS)

    def deny(self, clue: Clue) -> None:
        self._denied = self._turn, (*self.denied, clue)

    def miss(self, reply: Reply, source: Source) -> Reply:
        """Count a mishearing. After a second one, add another way to make the move."""
        evening = self._evening
        if source is not Source.VOICE or not self._is_second_miss():
            return reply
        if evening.view.phase is Phase.CLUE:
            text = evening.say("ask.spelling")
            return reply + ask(Question(text, lambda *_: None, Reply, SPELLING_SECONDS, Expect.TEXT))
        if evening.view.phase in (Phase.GUESS, Phase.SUDDEN_DEATH):
            return reply + evening.tell("ask.try_position")
        return reply + self._advice()

    def unclear(self, source: Source) -> Reply:
        sorry = self._evening.tell("ask.unclear")
        if source is Source.VOICE:
            return self.miss(sorry, source)
        return sorry + self._advice() if self._is_second_miss() else sorry

    @property
    def _turn(self) -> object:
        play = self._evening.play
        return play.number, play.practice, play.game.turns_ended

    def _is_second_miss(self) -> bool:
        self._misses = (self._misses + 1) % MISSES_BEFORE_ADVICE
        return self._misses == 0

    def _advice(self) -> Reply:
        return tell(readings.help_now(self._evening.say, self._evening.view))
