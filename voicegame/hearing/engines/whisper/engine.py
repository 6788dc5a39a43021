"""Hearing with Whisper: a quick model first, and a careful one for what that leaves in doubt."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.interface import Audio, Hypothesis, Query
from voicegame.hearing.engines.whisper import wake
from voicegame.hearing.engines.whisper.attempt import Attempt
from voicegame.hearing.engines.whisper.calibration import Choice, probabilities
from voicegame.hearing.engines.whisper.clues import Clues
from voicegame.hearing.engines.whisper.lexicon import Lexicon
from voicegame.hearing.engines.whisper.lone_words import which_word
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.numbers import Numbers
from voicegame.hearing.engines.whisper.spelling import Spellings, Spelt
from voicegame.hearing.engines.whisper.wordings import BARE_CLUE, Wordings
from voicegame.rules import Number

CLUE_WORDS = 12  # that are passed on, for a repair to draw from
DICTATION_DOUBT = 0.3  # what is dictated is read back, and any letter is a surprise to the model


class Evidence(NamedTuple):
    """All that the models measured, before it is weighed."""

    wording: Choice
    lone_word: Choice | None
    clue_word: Choice | None
    clue_number: Choice | None


class WhisperEngine:
    def __init__(self, models: Sequence[Whisper], language: str, numbers: Mapping[str, Number]) -> None:
        """`models` is a quick one, and perhaps a careful one. `numbers` gives the value of each way to write one."""
        self._models, self.quick = tuple(models), models[0]
        self._digits = {form: str(value) for form, value in numbers.items()}
        self._numbers = Numbers(models[0], language, numbers)
        lexicon = Lexicon(models[0], language)
        self._clues = Clues(lexicon, language, self._numbers)
        self._spellings = Spellings(lexicon, language, self._digits)
        self._wordings = Wordings(self._clues, self._numbers, self._digits)

    def add_careful(self, model: Whisper) -> None:
        """Any thread may call this. The model takes part from the next recognition on."""
        self._models = (self.quick, model)

    def spot(self, audio: Audio, phrase: str) -> float:
        return wake.spot(self._models, audio, phrase)

    def recognise(self, audio: Audio, query: Query) -> Iterator[list[Hypothesis]]:
        if query.is_spelt:
            return map(_spelt, self.measure_letters(audio, query))
        if query.is_dictation:
            return (_dictated(attempts[-1]) for attempts in self._attempts(audio, query))
        return (weigh(evidence) if evidence else [Hypothesis("", 1.0)] for evidence in self.measure(audio, query))

    def measure(self, audio: Audio, query: Query) -> Iterator[Evidence | None]:
        """Yield the quick model's evidence, and then both models'. None means that nothing was written."""
        wording = None
        for attempts in self._attempts(audio, query):
            if not attempts[-1].words:
                yield None
                continue
            wording = self._wordings.choice(attempts, query, wording)
            place = self._clues.place(attempts[-1], query)
            # A clue that opens the last transcript opens the other too, whatever that seems to mean.
            places = [(self._clues.place(attempt, query) or 0) if place else 0 for attempt in attempts]
            word = None if place is None else self._clues.choice(attempts, places, query.first_try)
            number = self._numbers.choice(attempts) if BARE_CLUE in wording.candidates else None
            yield Evidence(wording, which_word(attempts, query, wording), word, number)

    def measure_letters(self, audio: Audio, query: Query) -> Iterator[Spelt | None]:
        for count, model in enumerate(self._models, 1):
            yield self._spellings.measure(model, count, audio, query)

    def _attempts(self, audio: Audio, query: Query) -> Iterator[list[Attempt]]:
        attempts: list[Attempt] = []
        for model in self._models:
            attempts = [*attempts, Attempt(model, audio, query, self._digits, *attempts)]
            yield attempts


def weigh(evidence: Evidence) -> list[Hypothesis]:
    wordings = probabilities(evidence.wording)
    if evidence.lone_word:
        together = sum(wordings[word] for word in evidence.lone_word.candidates)
        wordings |= {word: together * share for word, share in probabilities(evidence.lone_word).items()}
    words = dict(islice(probabilities(evidence.clue_word).items(), CLUE_WORDS)) if evidence.clue_word else {}
    if evidence.clue_number:
        bare = wordings.pop(BARE_CLUE)
        for number, share in probabilities(evidence.clue_number).items():
            text = BARE_CLUE.format(word=next(iter(words)), number=number)
            wordings[text] = wordings.get(text, 0.0) + bare * share
    return [Hypothesis(text, probability, words) for text, probability in wordings.items()]


def _spelt(spelt: Spelt | None) -> list[Hypothesis]:
    return [Hypothesis(spelt.text, 1.0, probabilities(spelt.word)) if spelt else Hypothesis("", 1.0)]


def _dictated(attempt: Attempt) -> list[Hypothesis]:
    mean = sum(word.score for word in attempt.words) / max(1, len(attempt.words))
    return [Hypothesis(attempt.text, float(np.exp(DICTATION_DOUBT * mean)))]
