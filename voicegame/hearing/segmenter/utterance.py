"""One utterance. It is recognised in its first short pause, and again each time that it goes on."""

from collections.abc import Iterator
from dataclasses import replace

from voicegame.hearing.context import Context
from voicegame.hearing.decision import policy
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.decision.policy import Meanings
from voicegame.hearing.decision.repetition import Repetition
from voicegame.hearing.engines.interface import RATE, Audio, Engine, Hypothesis
from voicegame.hearing.heard import Heard
from voicegame.hearing.segmenter import endpoint
from voicegame.hearing.segmenter.endpoint import COULD_GO_ON, GIVE_UP, NOTHING_YET, Ending
from voicegame.hearing.segmenter.recent_sound import TICK, RecentSound, ticks
from voicegame.language.intents import Act, Expect, Intent

PAUSE = ticks(0.28)  # longer than any gap inside a word
EARLY = ticks(0.19)  # a clear voice is recognised from here on, so that the work is done when the pause has passed
PAUSE_IN_NOISE, CLEAR_DB = ticks(0.42), 27  # noise hides the weak end of a word
MURMUR_DB = 11  # a swell in a crowd can sound just like a yes
AFTER_MURMUR = ticks(1.5)
LONGEST = ticks(8)  # a voice that never pauses is cut off here
LONGEST_UNADDRESSED = ticks(4)  # no answer and no bare move takes longer
WAKE_WORD_LETTER_S, DRAWN_OUT = 0.1, 1.2  # speech this short may be the wake word alone


class Utterance:
    def __init__(
        self, sound: RecentSound, engine: Engine, start: int, address: Address, wake_word: str, first_try: Heard | None
    ) -> None:
        """`first_try` is the last clue that was heard."""
        self._sound, self._engine, self._start, self.address = sound, engine, start, address
        self._wake_ticks = ticks(WAKE_WORD_LETTER_S * len(wake_word)) if address.has_wake_word else 0
        self._opinions: Iterator[list[Hypothesis]] = iter(())
        self._ending: Ending | None = None
        self._speech: list[int] = []
        self._clarity = 0.0
        self._heard_until = -1
        self._first_try = first_try
        self._hypotheses: list[Hypothesis] = []
        self._meanings: Meanings = {}
        self._least_pause = 0
        self._opened = sound.now
        self._move_from = start  # past a wake word that stood alone
        self.may_be_false_wake = False
        self.text = ""  # the likeliest hypothesis so far

    @property
    def began(self) -> int | None:
        """The tick at which its speech began, if it has."""
        return next((tick for tick in self._speech if tick >= self._move_from), None)

    def heard(self, intent: Intent, context: Context) -> Heard:
        began, ended = (tick * TICK / RATE for tick in (self._speech[0], self._speech[-1]))
        words = tuple(policy.clue_words(self._meanings).items())
        return Heard(intent, context, self.text, self.address.is_certain, began, ended, words)

    def hear_to_end(self, interpreter: Interpreter, after: int) -> Intent | None:
        """Recognise all the speech so far, and `after` more ticks, with no wait for more."""
        self._speech, self._clarity = self._sound.speech(self._start)
        if not self._speech:
            return None
        audio = self._sound.spoken(self._speech, self._start, self._speech[-1] + after)
        for hypotheses in self._recognise(audio, interpreter, []):
            self._ending = self._judge(hypotheses, interpreter)
            if self._ending.final:
                break
        return self._ending.intent if self._ending else None

    def listen(self, expect: Expect) -> bool:
        """Take in the newest tick. Return whether `think` has work to do."""
        if self._ending and self._overlong:  # what came after the cut is not heard
            return not self._ending.final
        self._speech, self._clarity = self._sound.speech(self._start)
        if self.address is Address.NONE and self._clarity < MURMUR_DB:
            self._speech = []
        if not self._speech:
            return False
        if self._speech[-1] > self._heard_until:
            self._ending = None
            pause = max(self._least_pause, self._pause_before_thinking)
            return self._silence >= (GIVE_UP if expect is Expect.TEXT else pause) or self._overlong
        if self._ending is None or self._ending.final:
            return False
        # Half a sentence is not worth a second opinion, until the rest fails to come.
        is_half = endpoint.is_unfinished(self._ending.intent) or self._length > LONGEST_UNADDRESSED
        return self._silence >= (COULD_GO_ON if is_half else EARLY) or self._overlong

    def think(self, interpreter: Interpreter) -> None:
        if self._ending is None:
            # In noise it may be the crowd that went on, and for a moment an echo.
            went_on = self._clarity > CLEAR_DB and self._speech[-1] - self._heard_until > PAUSE
            so_far, self._heard_until = self._hypotheses if went_on else [], self._sound.now - 1
            is_dictation = interpreter.context.expect is Expect.TEXT
            if not self.address.is_certain and self._length > LONGEST_UNADDRESSED and not is_dictation:
                is_answer = interpreter.context.expect is Expect.ANSWER
                self._ending = Ending(Intent(Act.TALK) if is_answer else None, COULD_GO_ON)
                return
            audio = self._sound.spoken(self._speech, self._start, self._sound.now)
            self._opinions = self._recognise(audio, interpreter, so_far)
        hypotheses = next(self._opinions, None)
        if hypotheses is None:
            self._ending = replace(self._ending or Ending(None), final=True)
        else:
            self._ending = self._judge(hypotheses, interpreter)
        if self._silence < COULD_GO_ON and interpreter.starts_another_word(self.text):
            # A weak last syllable can pass for the pause, so hear it again with more of that.
            self._ending, self._heard_until, self._least_pause = None, -1, COULD_GO_ON

    def ending(self) -> Ending | None:
        """Return how it ended, or None while it goes on."""
        if not self._speech:
            return Ending(None) if self._sound.now - self._opened > NOTHING_YET else None
        if not (self._ending and self._ending.final):
            return None
        is_murmur = self._clarity < MURMUR_DB  # most likely the crowd, and the player has yet to speak
        pause = max(self._ending.pause, AFTER_MURMUR if is_murmur else self._pause)
        return self._ending if self._silence >= pause or self._overlong else None

    def _recognise(
        self, audio: Audio, interpreter: Interpreter, so_far: list[Hypothesis]
    ) -> Iterator[list[Hypothesis]]:
        query = interpreter.query(self.address, so_far)
        return Repetition(interpreter, self.address, self._first_try).recognise(self._engine, audio, query)

    def _judge(self, hypotheses: list[Hypothesis], interpreter: Interpreter) -> Ending:
        self._hypotheses = hypotheses
        self.text = max(hypotheses, key=lambda hypothesis: hypothesis.probability).text if hypotheses else ""
        meanings = self._meanings = interpreter.meanings(hypotheses, self.address, self._first_try)
        expect, best = interpreter.context.expect, max(policy.moves(meanings).values(), default=0.0)
        ending = endpoint.addressed(meanings, expect, interpreter.could_go_on(self.text), self._clarity > CLEAR_DB)
        is_move = ending.final and ending.intent is not None and ending.intent.act is not Act.TALK
        has_wake_word = self._speech[0] < self._opened  # in a loud room it may have been too weak to count as speech
        if not is_move and has_wake_word and self._length <= self._wake_ticks * (1 if self.text else DRAWN_OUT):
            self._move_from = self._speech[-1] + 1
            return Ending(None, NOTHING_YET if self.address.is_certain else GIVE_UP)
        if self.may_be_false_wake and self._overlong:
            return endpoint.talked_on(ending)
        if self.address.is_certain:
            return ending
        if self.address is Address.NONE and expect in (Expect.ANSWER, Expect.TEXT):
            return endpoint.answered(ending, best)
        return endpoint.overheard(ending, best)

    @property
    def _pause(self) -> int:
        return PAUSE if self._clarity > CLEAR_DB else PAUSE_IN_NOISE

    @property
    def _pause_before_thinking(self) -> int:
        if self.address.is_certain and self._clarity > CLEAR_DB:
            return EARLY
        return PAUSE if self.address.has_wake_word else self._pause  # with a wake word there is more to recognise

    @property
    def _silence(self) -> int:
        return self._sound.now - self._speech[-1]

    @property
    def _length(self) -> int:
        return self._speech[-1] - self._speech[0]

    @property
    def _overlong(self) -> bool:
        return bool(self._speech) and self._length > LONGEST
