"""Reads a clue's number from Whisper's chances, which favour the right number even where it writes "dog, why?"."""

from collections.abc import Mapping

import numpy as np

from voicegame.hearing.engine import Reading
from voicegame.hearing.transcript import Transcript, Word
from voicegame.hearing.whisper import Whisper
from voicegame.rules import Number

# A clue's probability is its number's, among numbers, times these powers of two other chances.
ANY_NUMBER_POWER = 0.1  # that a number comes there at all
WORD_POWER, LEAST_WORD_FACTOR = 0.15, 0.8  # the word's: a doubtful one is worth a second opinion, but no refusal
LONGEST_CLUE = 3  # words before the number; more is other talk
TELLING_PIECE = 4  # letters; a shorter start of a number word also starts too many other words


class ClueReader:
    def __init__(self, model: Whisper, numbers: Mapping[str, Number]) -> None:
        self._numbers = numbers
        self._tokens: dict[Number, set[int]] = {}
        for form, value in numbers.items():
            for tokens in (model.tokens(f" {form}"), model.tokens(f" {form.capitalize()}")):
                if len(tokens) == 1 or len(model.text(tokens[:1]).strip()) >= TELLING_PIECE:
                    self._tokens.setdefault(value, set()).add(tokens[0])
        self._forms = {value: form for form, value in reversed(list(numbers.items()))}

    def read(self, transcript: Transcript, words: list[Word]) -> list[Reading]:
        """Return the words as a clue, once with each number. Return nothing if they don't have a clue's shape."""
        if not words:
            return []
        chances = np.exp(
            [[np.logaddexp.reduce(row[list(t)]) for t in self._tokens.values()] for row in transcript.chances]
        )
        step = self._number_step(words, chances.sum(axis=1))
        clue = [word for word in words if word.step < step]
        if not 0 < len(clue) <= LONGEST_CLUE:
            return []
        any_number = chances[step].sum() + 1e-12
        word_factor = max(LEAST_WORD_FACTOR, np.exp(WORD_POWER * sum(word.score for word in clue)))
        shares = chances[step] / any_number * any_number**ANY_NUMBER_POWER * word_factor
        text = " ".join(word.written for word in clue).rstrip(",.?!")
        return [Reading(f"{text}, {self._forms[v]}", float(p)) for v, p in zip(self._tokens, shares, strict=True)]

    def _number_step(self, words: list[Word], any_number: np.ndarray) -> int:
        """The step at which the number was written, or came nearest to it. 0 if there is none."""
        numbers = [word for word in words[1:] if word.plain in self._numbers]
        if numbers:
            # An echo repeats the number. In "tree for two" the last one counts.
            last = next(word for word in numbers if word.plain == numbers[-1].plain)
            return last.step if numbers[-1] is words[-1] else 0
        first = words[0].step + 1
        last = min(words[-1].step + len(words[-1].tokens), len(any_number) - 1)
        steps = [w.step for w in words[1:]] + [last] * (len(words) == 1)
        return max(steps, key=any_number.__getitem__) if len(words) <= LONGEST_CLUE and first <= last else 0
