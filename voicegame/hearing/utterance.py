"""One utterance: when it is worth recognising, and when it is over.

Recognition starts in the first short pause. How long a pause must then last depends on what was recognised: a whole
phrase ends at once, and a clue that still lacks its number waits for it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from voicegame.hearing import policy
from voicegame.hearing.engine import Audio, Engine, Reading
from voicegame.hearing.interpreter import Address, Interpreter
from voicegame.hearing.tape import Tape, ticks
from voicegame.language.intents import Act, Expect, Intent

PAUSE = ticks(0.28)  # longer than any gap inside a word
SECOND_OPINION = ticks(0.4)  # by now the first one is done, so that waiting until here costs nothing
COULD_GO_ON = ticks(0.6)  # "row two... column three", "yeah... but wait"
GIVE_UP = ticks(1.0)
NUMBER_MISSING = ticks(1.8)
NOTHING_YET = ticks(5)  # "computer", and then some thought
SHORTEST = 3  # ticks of speech; less is a knock
LONGEST = ticks(7)
LONGEST_UNADDRESSED = ticks(3)
LEAD_IN, LONGEST_GAP = ticks(0.2), ticks(0.7)
WAKE_WORD_LETTER_S = 0.1
UNCLEAR = Intent(Act.UNCLEAR)


@dataclass(frozen=True)
class Outcome:
    intent: Intent | None  # None if it was not meant for the game
    text: str = ""
    pause: int = 0  # the silence after which it stands
    final: bool = True  # a second opinion would not help


class Utterance:
    def __init__(self, tape: Tape, engine: Engine, start: int, address: Address, wake_word: str) -> None:
        self._tape, self._engine, self._start, self.address = tape, engine, start, address
        self._wake_ticks = ticks(WAKE_WORD_LETTER_S * len(wake_word)) if address is Address.WAKE_WORD else 0
        self._opinions: Iterator[list[Reading]] = iter(())
        self._outcome: Outcome | None = None
        self._speech: list[int] = []
        self._heard_until = -1
        self._opened = tape.now

    def listen(self) -> bool:
        """Take in the newest tick. Return whether `think` has work to do."""
        self._speech = self._tape.speech(self._start)
        if len(self._speech) < SHORTEST:
            return False
        if self._speech[-1] > self._heard_until:
            self._outcome = None
            return self._silence >= PAUSE or self._overlong
        return bool(self._outcome and not self._outcome.final and (self._silence >= SECOND_OPINION or self._overlong))

    def think(self, interpreter: Interpreter) -> None:
        if self._outcome is None:
            self._heard_until = self._tape.now - 1
            is_dictation = interpreter.context.expect is Expect.TEXT
            if self.address is Address.NONE and self._length > LONGEST_UNADDRESSED and not is_dictation:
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
        intent = policy.decide(meanings)
        sure = meanings.get(intent, 0) >= policy.SURE
        if self.address is Address.NONE:
            return self._judge_overheard(intent, text, sure, max(meanings.values(), default=0), interpreter)
        is_whole = sure and not (intent.act is Act.CLUE and intent.number is None)
        if self._length <= self._wake_ticks and not is_whole:
            return Outcome(None, text, NOTHING_YET)
        if intent.act is Act.CLUE:
            intent = replace(intent, sure=sure)
        return Outcome(intent, text, _pause_after(intent, sure, text, interpreter), final=sure)

    def _judge_overheard(self, intent: Intent, text: str, sure: bool, best: float, interpreter: Interpreter) -> Outcome:
        is_move = interpreter.context.expect in (Expect.CLUE, Expect.GUESS)
        if intent.act in (Act.UNCLEAR, Act.WHICH) or (is_move and not sure):
            return Outcome(None, pause=COULD_GO_ON, final=is_move and best < policy.ASK)
        pause = GIVE_UP if interpreter.context.expect is Expect.TEXT else COULD_GO_ON
        return Outcome(replace(intent, sure=intent.act is not Act.CLUE), text, pause, final=sure)

    def _audio(self) -> Audio:
        """The speech, with long gaps shortened."""
        speech, half = self._speech, LONGEST_GAP // 2
        gaps = [(a + half, b - half) for a, b in zip(speech, speech[1:], strict=False) if b - a > LONGEST_GAP]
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


def _pause_after(intent: Intent, sure: bool, text: str, interpreter: Interpreter) -> int:
    expect = interpreter.context.expect
    if intent.act is Act.CLUE and intent.number is None or (intent.act is Act.UNCLEAR and expect is Expect.CLUE):
        return NUMBER_MISSING
    if intent.act in (Act.UNCLEAR, Act.WHICH) or expect is Expect.TEXT or intent.act is Act.CODE:
        return GIVE_UP
    if intent.act is Act.CLUE:
        return COULD_GO_ON if intent.number == 4 or not sure else PAUSE  # "tree for... two"
    is_open_ended = intent.act in (Act.ROW, Act.COLUMN, Act.YES, Act.NO, Act.CORRECT, Act.NUMBER)
    return COULD_GO_ON if is_open_ended or interpreter.could_go_on(text) else PAUSE
