"""The words that a clue is likely to be, and how likely each is before anything is heard."""

from collections.abc import Collection
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from voicegame.hearing.engines.whisper.decoder import LogProbabilities
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.words import dictionary, sounds

LIKELY_CLUES = Path(__file__).with_name("likely_clues")  # written by `python -m fitting.hearing`
COMMONEST = 30_000  # words; nearly every rarer one that people know is a likely clue, or is left to the transcript
LISTED_SHARE = 0.75  # of clues, which are taken to be among the likely ones
FLAT_ABOVE = 5.0  # on the Zipf scale: "said" is no likelier a clue than "river"
LIKENESS = 6.0  # this only orders the search: the word that was written is as promising as a far better first token
WRONG_SOUND = 2.0  # likewise, for each sound by which a word's letters differ from those that were written


def clue_prior(language: str) -> dict[str, float]:
    """Each word's probability. It grows with the root of how often the word is written, or listed as a link."""
    common = {
        word: 10 ** (min(zipf, FLAT_ABOVE) / 2)
        for word, zipf in dictionary.commonest(language, COMMONEST).items()
        if word.isalpha() and len(word) > 1 and not dictionary.is_function_word(word, language)
    }
    path, listed = LIKELY_CLUES / f"{language}.txt", dict[str, float]()
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else []:
        if not line.startswith("#"):
            count, *words = line.split()
            listed |= dict.fromkeys(words, int(count) ** 0.5)
    prior: dict[str, float] = {}
    for part, share in ((common, 1 - LISTED_SHARE), (listed, LISTED_SHARE)):
        total = sum(part.values())
        for word, weight in part.items():
            prior[word] = prior.get(word, 0.0) + share * weight / total
    return prior


class Lexicon:
    def __init__(self, model: Whisper, language: str) -> None:
        """It serves every model that has the same tokens. `language` is the game's code, which may not be Whisper's."""
        prior = clue_prior(language)
        self.words, self._language = list(prior), language
        self._places = {word: place for place, word in enumerate(self.words)}
        weights = np.array(list(prior.values()))
        self._prior = np.log(weights)
        cases = [[f" {word}" for word in self.words], [f" {word.capitalize()}" for word in self.words]]
        self._first = np.array([[model.tokens(text)[0] for text in texts] for texts in cases], int)
        self._share = np.array([self._prior - np.log(np.bincount(first, weights)[first]) for first in self._first])

    def prior(self, word: str) -> float | None:
        """Its log-odds against an average word of the lexicon."""
        return float(self._prior[self._places[word]] + np.log(len(self.words))) if word in self._places else None

    def promising(self, first_tokens: LogProbabilities, written: Collection[str], count: int) -> list[str]:
        """The best words by a rough score, from their first token and their likeness to what was written."""
        opening = np.logaddexp.reduce(first_tokens[self._first] + self._share / 2)
        likeness = process.cdist(list(written), self.words, scorer=fuzz.ratio).max(axis=0) / 100
        return self._best(opening + self._prior / 2 + LIKENESS * likeness**2, count)

    def spelt_like(self, letters: str, count: int) -> list[str]:
        """The best words by how their letters sound: B is much like D, and "T, E" like one T."""
        (slips,) = process.cdist([letters], self.words, scorer=Levenshtein.distance, processor=self.spelt_aloud)
        return self._best(self._prior / 2 - WRONG_SOUND * slips, count)

    def spelt_aloud(self, word: str) -> str:
        return word.translate(self._letter_names)

    @cached_property
    def _letter_names(self) -> dict[int, str]:
        sounds.learn(alphabet := set("".join(self.words)), self._language)
        # "A" is the article first, and the letter last.
        return {ord(letter): name for letter in alphabet for name in sounds.pronunciations(letter, self._language)[-1:]}

    def _best(self, promise: NDArray[np.float64], count: int) -> list[str]:
        best = np.argpartition(-promise, min(count, len(promise) - 1))[:count]
        return [self.words[index] for index in best[np.argsort(-promise[best])]]
