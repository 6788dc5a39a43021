"""From microphone frames to intents. It has no clock and no threads, so the same sound always gives the same result."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto

import numpy as np

from voicegame.hearing.context import Context
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.decision.policy import has_clue_word
from voicegame.hearing.engines.interface import RATE, Audio, Engine
from voicegame.hearing.heard import Heard
from voicegame.hearing.segmenter.recent_sound import TICK, RecentSound, ticks
from voicegame.hearing.segmenter.utterance import Utterance
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook

SPOT_EVERY = ticks(0.25)
WAKE_WINDOW_S, WAKE_WINDOW_LETTER_S = 1.2, 0.1  # the least, and what a long phrase needs
SURELY_WOKEN, WOKEN, FAINTLY_WOKEN = 0.75, 0.5, 0.3
CONTEXTS_KEPT = 16  # more than can come and go during one utterance


class State(StrEnum):
    IDLE = auto()
    LISTENING = auto()  # it was addressed
    THINKING = auto()


class Listener:
    """Call it from one thread."""

    def __init__(
        self,
        engine: Engine,
        phrasebook: Phrasebook,
        listen: str = "wake",
        wake_word: str | None = None,
        on_state: Callable[[State], None] = lambda state: None,
    ) -> None:
        """`listen` is "wake", "open" or "push"."""
        self._engine, self._phrasebook, self._listen, self._on_state = engine, phrasebook, listen, on_state
        self._wake_word = wake_word or phrasebook.wake_word
        self._wake_window = ticks(max(WAKE_WINDOW_S, WAKE_WINDOW_LETTER_S * len(self._wake_word) + 0.3))
        first = Interpreter(phrasebook, self._wake_word, Context(Expect.COMMAND))
        self._interpreters = deque([(0, first)], CONTEXTS_KEPT)  # each with the tick from which it held
        self._sound = RecentSound()
        self._leftover: Audio = np.zeros(0, np.float32)
        self._utterance: Utterance | None = None
        self._first_try: Heard | None = None
        self._done_until = 0  # nothing before this tick is heard again
        self._next_spot = 0
        self._pushed = self._hushed = False
        self.state = State.IDLE
        self.heard = ""  # the last thing that was said to the game
        if listen != "push":
            engine.spot(np.zeros(RATE, np.float32), self._wake_word)  # an engine that can't hear it says so now

    def attend(self, context: Context) -> None:
        """Speech that has begun is still heard, and reported, under the context in which it began."""
        before = self._context
        if context == before:
            return
        interpreter = Interpreter(self._phrasebook, self._wake_word, context, self._listen == "push")
        self._interpreters.append((self._sound.now, interpreter))
        if not self._is_addressed and replace(context, refused=before.refused) != before:
            self._pushed = False
            if not self.is_hearing_speech:
                self._utterance = None

    @property
    def seconds_fed(self) -> float:
        return self._sound.now * TICK / RATE

    @property
    def is_hearing_speech(self) -> bool:
        """Whether something is being said that may yet come to an intent."""
        return self._is_addressed or (self._utterance is not None and self._utterance.began is not None)

    def push(self) -> None:
        """The next utterance needs no wake word."""
        self._pushed = True
        if not self._hushed:
            self._utterance = None

    def hush(self, on: bool) -> None:
        """While the game's own voice sounds, only the wake word opens an utterance."""
        self._hushed = on
        if on and self._utterance and self._utterance.address is not Address.WAKE_WORD:
            self._pushed |= self._utterance.address is Address.BUTTON
            self._utterance = None
            self._set_state(State.IDLE)

    def feed(self, frame: Audio) -> list[Heard]:
        """Take any number of samples. This blocks while an utterance is recognised."""
        samples = np.concatenate([self._leftover, frame], dtype=np.float32)
        whole = len(samples) // TICK * TICK
        self._leftover = samples[whole:]
        return [heard for tick in samples[:whole].reshape(-1, TICK) if (heard := self._step(tick))]

    def _step(self, tick: Audio) -> Heard | None:
        self._utterance = self._utterance or self._open_without_wake_word()
        self._sound.add(tick)
        try:
            if not self._is_addressed and self._listen != "push":
                self._spot()
            heard = self._follow(self._utterance) if self._utterance else None
        except Exception:  # whatever fails costs this utterance alone
            logging.getLogger(__name__).exception("An utterance could not be recognised.")
            heard = Heard(Intent(Act.UNCLEAR), self._context, "") if self._is_addressed else None
            self._utterance, self._done_until = None, self._sound.now
        self._set_state(State.LISTENING if self._is_addressed else State.IDLE)
        return heard

    def _open_without_wake_word(self) -> Utterance | None:
        if self._hushed:
            return None
        expect = self._context.expect
        if self._pushed and expect is not Expect.ANSWER:
            self._pushed = False
            return self._open(self._sound.now, Address.BUTTON)
        was_asked = expect in (Expect.ANSWER, Expect.TEXT) and (self._pushed or self._listen != "push")
        if was_asked or (self._listen == "open" and expect is not Expect.COMMAND):
            return self._open(self._sound.now, Address.NONE)
        return None

    def _spot(self) -> None:
        now = self._sound.now
        start = max(self._done_until, now - self._wake_window)
        if now < self._next_spot or not self._sound.is_voiced(start):
            return
        self._next_spot = now + SPOT_EVERY
        probability = self._engine.spot(self._sound.audio(start, now), self._wake_word)
        if probability >= WOKEN:
            self._utterance, self._pushed = self._open(start, Address.WAKE_WORD), False
            self._utterance.may_be_false_wake = probability < SURELY_WOKEN
            self._set_state(State.LISTENING)
        elif probability >= FAINTLY_WOKEN and not (self._utterance or self._hushed):
            self._utterance = self._open(start, Address.FAINT_WAKE_WORD)

    def _follow(self, utterance: Utterance) -> Heard | None:
        if utterance.listen(self._interpreter_at(utterance.began).context.expect):
            if self._is_addressed:
                self._set_state(State.THINKING)
            utterance.think(self._interpreter_at(utterance.began))
        ending = utterance.ending()
        if ending is None:
            return None
        context = self._interpreter_at(utterance.began).context
        addressed, self._utterance = self._is_addressed, None
        if addressed or (ending.intent and ending.intent.act is not Act.TALK):
            self._done_until, self._pushed = self._sound.now, False
            self.heard = utterance.text if ending.intent else self.heard
        if ending.intent is None:
            return None
        heard = utterance.heard(ending.intent, context)
        if has_clue_word(heard.intent):
            self._first_try = heard
        return heard

    def _interpreter_at(self, tick: int | None) -> Interpreter:
        held = (each for since, each in reversed(self._interpreters) if tick is None or since <= tick)
        return next(held, self._interpreters[0][1])

    @property
    def _context(self) -> Context:
        return self._interpreter_at(None).context

    def _open(self, start: int, address: Address) -> Utterance:
        return Utterance(self._sound, self._engine, start, address, self._wake_word, self._first_try)

    @property
    def _is_addressed(self) -> bool:
        return self._utterance is not None and self._utterance.address.is_certain

    def _set_state(self, state: State) -> None:
        if state is not self.state:
            self.state = state
            self._on_state(state)
