"""One utterance: when it is worth recognising, and when it is over.

Recognition starts in the first short pause. How long a pause must then last depends on what was recognised: a whole
phrase ends at once, and a clue that still lacks its number waits for it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from voicegame.hearing import policy
from voicegame.hearing.engine import Audio, Engine, Reading
from voicegame.hearing.interpreter import Address, Interpreter
from voicegame.hearing.tape import Tape, ticks
from voicegame.language.intents import Act, Expect, Intent

PAUSE = ticks(0.28)  # longer than any gap inside a word
PAUSE_IN_NOISE, CLEAR_DB = ticks(0.42), 27  # noise hides the weak end of a word
COULD_GO_ON = ticks(0.6)  # "row two... column three", "yeah... but wait"
MURMUR_DB = 11  # a swell in a crowd can sound just like a yes
NUMBER_LATE = ticks(0.8)  # until here, a clue with no number is more likely unfinished than misheard
GIVE_UP = ticks(1.0)
NUMBER_MISSING = ticks(1.5)
NOTHING_YET = ticks(5)  # "computer", and then some thought
SHORTEST = 3  # ticks of speech; less is a knock
LONGEST = ticks(7)
LONGEST_UNADDRESSED = ticks(3)
LEAD_IN, LONGEST_GAP = ticks(0.3), ticks(0.7)
WAKE_WORD_LETTER_S, DRAWN_OUT = 0.1, 1.5  # speech this short may be the wake word alone


@dataclass(frozen=True)
class Outcome:
    intent: Intent | None  # None if it was not meant for the game
    text: str = ""
    pause: int = 0  # the silence after which it stands
    final: bool = True  # a second opinion would not help


class Utterance:
    def __init__(self, tape: Tape, engine: Engine, start: int, address: Address, wake_word: str) -> None:
        self._tape, self._engine, self._start, self.address = tape, engine, start, address
        self._wake_ticks = ticks(WAKE_WORD_LETTER_S * len(wake_word)) if address.has_wake_word else 0
        self._opinions: Iterator[list[Reading]] = iter(())
        self._outcome: Outcome | None = None
        self._speech: list[int] = []
        self._heard_until = -1
        self._opened = tape.now

    def listen(self, expect: Expect) -> bool:
        """Take in the newest tick. Return whether `think` has work to do."""
        self._speech, clarity = self._tape.speech(self._start)
        if self.address is Address.NONE and clarity < MURMUR_DB:
            self._speech = []
        pause = GIVE_UP if expect is Expect.TEXT else PAUSE if clarity > CLEAR_DB else PAUSE_IN_NOISE
        if len(self._speech) < SHORTEST:
            return False
        if self._speech[-1] > self._heard_until:
            self._outcome = None
            return self._silence >= pause or self._overlong
        if self._outcome is None or self._outcome.final:
            return False
        return not _lacks_number(self._outcome.intent) or self._silence >= NUMBER_LATE or self._overlong

    def think(self, interpreter: Interpreter) -> None:
        if self._outcome is None:
            self._heard_until = self._tape.now - 1
            is_dictation = interpreter.context.expect is Expect.TEXT
            if not self.address.is_certain and self._length > LONGEST_UNADDRESSED and not is_dictation:
                self._outcome = Outcome(None, pause=COULD_GO_ON)
                return
            self._opinions = self._engine.recognise(self._audio(), interpreter.query(self.address))
        readings = next(self._opinions, None)
        if readings is None:
            self._outcome = replace(self._outcome or Outcome(None), final=True)
        else:
            self._outcome = self._judge(readings, interpreter)

    def outcome(self) -> Outcome | None:
        """Return how it ended, or None while it goes on."""
        if len(self._speech) < SHORTEST:
            return Outcome(None) if self._tape.now - self._opened > NOTHING_YET else None
        if self._outcome and self._outcome.final and (self._silence >= self._outcome.pause or self._overlong):
            return self._outcome
        return None

    def _judge(self, readings: list[Reading], interpreter: Interpreter) -> Outcome:
        text = max(readings, key=lambda reading: reading.probability).text if readings else ""
        meanings = interpreter.meanings(readings, self.address)
        intent, best = policy.decide(meanings), max(meanings.values(), default=0)
        sure = policy.is_settled(meanings) and not _lacks_number(intent) and intent.act is not Act.NUMBER
        if not sure and self._length <= self._wake_ticks * (1 if text else DRAWN_OUT):
            return Outcome(None, text, NOTHING_YET if self.address.is_certain else GIVE_UP)
        pause = _pause_after(intent, text, interpreter)
        if self.address.is_certain:
            return Outcome(intent, text, pause, final=sure)
        if interpreter.context.expect in (Expect.ANSWER, Expect.TEXT) and self.address is Address.NONE:
            is_answer = intent.act not in (Act.UNCLEAR, Act.WHICH)
            return Outcome(
                intent if is_answer else None, text, max(pause, COULD_GO_ON) if is_answer else COULD_GO_ON, sure
            )
        if best < policy.UNADDRESSED or _lacks_number(intent):
            return Outcome(
                None,
                text,
                GIVE_UP if _lacks_number(intent) else COULD_GO_ON,
                final=best < policy.ASK or _lacks_number(intent),
            )
        # A clue that nobody clearly addressed to the game always waits for a yes.
        return Outcome(replace(intent, sure=intent.act is not Act.CLUE), text, max(pause, COULD_GO_ON), final=sure)

    def _audio(self) -> Audio:
        """The speech, with long gaps shortened."""
        speech, half = self._speech, LONGEST_GAP // 2
        gaps = [(a + half, b - half) for a, b in pairwise(speech) if b - a > LONGEST_GAP]
        edges = [max(self._start, speech[0] - LEAD_IN), *(edge for gap in gaps for edge in gap), self._tape.now]
        return np.concatenate([self._tape.audio(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True)])

    @property
    def _silence(self) -> int:
        return self._tape.now - self._speech[-1]

    @property
    def _length(self) -> int:
        return self._speech[-1] - self._speech[0]

    @property
    def _overlong(self) -> bool:
        return self._length > LONGEST


def _lacks_number(intent: Intent | None) -> bool:
    return intent is not None and intent.act is Act.CLUE and intent.number is None


def _pause_after(intent: Intent, text: str, interpreter: Interpreter) -> int:
    expect = interpreter.context.expect
    if _lacks_number(intent) or not intent.sure or (intent.act is Act.UNCLEAR and expect is Expect.CLUE):
        return NUMBER_MISSING
    if intent.act in (Act.UNCLEAR, Act.WHICH, Act.CODE) or expect is Expect.TEXT:
        return GIVE_UP
    if intent.act is Act.CLUE:
        return COULD_GO_ON if intent.number == 4 else PAUSE  # "tree for... two"
    is_open_ended = intent.act in (Act.ROW, Act.COLUMN, Act.YES, Act.NO, Act.CORRECT, Act.NUMBER)
    return COULD_GO_ON if is_open_ended or interpreter.could_go_on(text) else PAUSE
