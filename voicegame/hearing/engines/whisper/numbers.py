"""What a clue's number may have been."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.hearing.engines.whisper.attempt import Attempt
from voicegame.hearing.engines.whisper.calibration import LEAST, MODELS, Choice, Features, choice_name
from voicegame.hearing.engines.whisper.decoder import LogProbabilities
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.scorer import Cue, habit
from voicegame.rules import UNLIMITED, Number
from voicegame.words import sounds

# Percent of clues, by our estimate.
NUMBER_SHARES: dict[Number, int] = {0: 4, 1: 20, 2: 30, 3: 22, 4: 10, 5: 5, 6: 2, 7: 1, 8: 1, 9: 1, UNLIMITED: 4}
TELLING_PIECE = 4  # letters; a shorter start of a number word also starts too many other words
ANY_WORD = "radio"


class NumberHeard(NamedTuple):
    step: int  # of the transcript, where a number was likeliest
    scores: dict[str, float]  # of each number, by the form that the game says

    @property
    def any(self) -> float:
        return float(np.logaddexp.reduce(list(self.scores.values())))


class Numbers:
    def __init__(self, model: Whisper, language: str, values: Mapping[str, Number]) -> None:
        """`values` has each way to write a number."""
        self.values, self._language = values, language
        said = {value: form for form, value in reversed(list(values.items()))}
        self._tokens: dict[str, set[int]] = {}
        for form, value in values.items():
            for tokens in (model.tokens(f" {form}"), model.tokens(f" {form.capitalize()}"), model.tokens(form)):
                if len(tokens) == 1 or len(model.text(tokens[:1]).strip()) >= TELLING_PIECE:
                    self._tokens.setdefault(said[value], set()).add(tokens[0])

    def heard(self, attempt: Attempt) -> NumberHeard:
        """The chances favour the right number even where the model writes "dog, why?"."""
        steps, words = range(len(attempt.chances)), attempt.words
        if written := [word.step for word in words[1:] if word.plain in self.values]:
            steps = steps[written[-1] :][:1]  # in "tree for two" the last one counts
        elif words:
            steps = steps[words[0].step + 1 : words[-1].step + len(words[-1].tokens) + 1] or steps[-1:]
        step = max(steps, key=lambda step: np.logaddexp.reduce(self._scores(attempt.chances[step])))
        return NumberHeard(step, self._by_form(np.maximum(self._scores(attempt.chances[step]), LEAST)))

    def likeness(self, attempt: Attempt) -> dict[str, float]:
        """How much each number sounds like the word that was written in its place, as "fight" is for five."""
        step = self.heard(attempt).step
        word = next((word.plain for word in attempt.words if word.step == step and word.plain not in self.values), "")
        sounds.learn([*self._tokens, word], self._language)
        return {form: sounds.similarity(form, word, self._language) if word else 0.0 for form in self._tokens}

    def choice(self, attempts: Sequence[Attempt]) -> Choice:
        last, (earlier, opening) = attempts[-1], attempts[-1].scorer.cue
        candidates: dict[str, Features] = {
            form: {"prior": float(np.log(NUMBER_SHARES[self.values[form]])), "habit": liking}
            for form, liking in self._shares(habit(last.model, Cue(earlier, f"{opening} {ANY_WORD},"))).items()
        }
        for name, attempt in zip(MODELS, attempts, strict=False):
            heard = self.heard(attempt)
            for form, likeness in self.likeness(attempt).items():
                share = max(heard.scores[form] - heard.any, LEAST / 2)
                candidates[form] |= {
                    f"{name} share": share,
                    f"{name} share if due": share * float(np.exp(heard.any)),
                    f"{name} sounds alike": likeness,
                }
        return Choice(choice_name(self._language, "clue-number", len(attempts)), candidates, None)

    def _scores(self, chances: LogProbabilities) -> NDArray[np.float32]:
        return np.array([np.logaddexp.reduce(chances[list(tokens)]) for tokens in self._tokens.values()])

    def _shares(self, chances: LogProbabilities) -> dict[str, float]:
        scores = self._scores(chances)
        return self._by_form(np.maximum(scores - np.logaddexp.reduce(scores), LEAST / 2))

    def _by_form(self, scores: NDArray[np.float32]) -> dict[str, float]:
        return dict(zip(self._tokens, scores.tolist(), strict=True))
