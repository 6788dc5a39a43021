"""Reads a clue's number from Whisper's chances, which favour the right number even where it writes "dog, why?"."""

from collections.abc import Mapping

import numpy as np

from voicegame.hearing.engines.interface import Hypothesis
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.transcript import Transcript, Word
from voicegame.rules import Number

# A clue's probability is its number's, among numbers, times these powers of two other chances.
ANY_NUMBER_POWER = 0.08  # that a number comes there at all
WORD_POWER, LEAST_WORD_FACTOR = 0.2, 0.78  # the word's: a doubtful one is worth a second opinion, but no refusal
UNWRITTEN_NUMBER = 0.8
NUMBER_AMONG_MANY = 0.0005  # less, and the last of three words is no number: "our clue's tree"
SAMPLE_WORDS, INTERNATIONAL_WORDS = ("window", "garlic"), ("radio", "banan")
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
        self.digit_tokens = [model.tokens(f" {digit}")[0] for digit in range(100)]
        self.number_tokens = [token for tokens in self._tokens.values() for token in tokens]
        self._forms = {value: form for form, value in reversed(list(numbers.items()))}

    def read(self, transcript: Transcript, words: list[Word], word_so_far: str) -> list[Hypothesis]:
        """Return the words as a clue, once with each number. Return nothing if they don't have a clue's shape."""
        chances = np.array([np.exp(transcript.chances[:, list(t)]).sum(axis=1) for t in self._tokens.values()]).T
        any_number = chances.sum(axis=1) + 1e-12
        steps = [step for step in self._number_steps(words) if step < len(chances)]
        step = max(steps, key=lambda step: any_number[step], default=0)
        clue = [word for word in words if word.step < step]
        if not 0 < len(clue) <= LONGEST_CLUE or (len(words) > 2 and any_number[step] < NUMBER_AMONG_MANY):
            return []
        if len(clue) > 1 and clue[-1].plain in self._numbers:  # it writes "tree for two" as "tree 4, 2"
            clue.pop()
        has_number = words[-1].plain in self._numbers  # if not, a second word may have come
        trust = _trust(clue, word_so_far if has_number else "")
        shares = chances[step] / any_number[step] * any_number[step] ** ANY_NUMBER_POWER * trust
        text = " ".join(word.written for word in clue).rstrip(",.?!")
        if len(words) == 1:  # the model wrote no number, so most likely none has come yet
            shares *= UNWRITTEN_NUMBER
        hypotheses = [
            Hypothesis(f"{text}, {self._forms[v]}", float(p)) for v, p in zip(self._tokens, shares, strict=True)
        ]
        return hypotheses + [Hypothesis(text, float(1 - shares.sum()))] * (len(words) == 1)

    def _number_steps(self, words: list[Word]) -> list[int]:
        """The steps at which the number may have been due."""
        numbers = [word for word in words[1:] if word.plain in self._numbers]
        if numbers:
            # An echo repeats the number. In "tree for two" the last one counts.
            last = next(word for word in numbers if word.plain == numbers[-1].plain)
            return [last.step] if numbers[-1] is words[-1] else []
        if len(words) == 1:
            return [words[0].step + len(words[0].tokens)]
        return [word.step for word in words[1:]] if len(words) <= LONGEST_CLUE else []


def _trust(clue: list[Word], word_so_far: str) -> float:
    if word_so_far and len(clue) == 1:  # the careful model has had its say already
        return 1.0 if clue[0].plain == word_so_far else LEAST_WORD_FACTOR
    if any(word.written.isupper() for word in clue):  # "CAD" and "L" are how it writes what it did not catch
        return LEAST_WORD_FACTOR
    return float(np.clip(np.exp(WORD_POWER * sum(word.score for word in clue)), LEAST_WORD_FACTOR, 1))


def sample_clues(language: str, opening: str) -> str:
    """Text that shows the model the style of a clue."""
    words = SAMPLE_WORDS if language == "en" else INTERNATIONAL_WORDS
    return "".join(f"{opening} {word}, {number}." for word, number in zip(words, (3, 1), strict=True))
