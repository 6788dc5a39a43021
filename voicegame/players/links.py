"""How strongly a clue points at a word. The guesser and the spymaster both think with this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voicegame.players import lexicon
from voicegame.players.embeddings import Floats, MiniLM, WordLlama, unit
from voicegame.players.mentions import Mentions

# Each signal's standard deviation over chance pairs of words, in the order of `Links.signals`. Divided by it, they
# all have an equal say, and a link is counted in standard deviations.
SPREADS = np.array([0.084, 0.08, 0.069, 0.081, 0.028], np.float32)
# Two words that make a common compound, as "snow" and "man" do, count as if their entries overlapped this much more.
COMPOUND = 0.06
# A word's fourth meaning counts about half as much as its first.
FADING = 0.3
# A few boards. Each word takes a quarter of a megabyte.
WORDS_KEPT = 128


@dataclass(frozen=True)
class Vectors:
    """One row for each of some words."""

    minilm: Floats
    llama: Floats
    paraphrased: Floats

    def centre(self) -> "Vectors":
        return Vectors(self.minilm.mean(axis=0), self.llama.mean(axis=0), self.paraphrased.mean(axis=0))

    def around(self, centre: "Vectors") -> "Vectors":
        """Without what all words have in common."""
        return Vectors(
            unit(self.minilm - centre.minilm),
            unit(self.llama - centre.llama),
            unit(self.paraphrased - centre.paraphrased),
        )

    def row(self, index: int) -> "Vectors":
        return Vectors(self.minilm[[index]], self.llama[[index]], self.paraphrased[[index]])


def embed(texts: Sequence[str], minilm: MiniLM, llama: WordLlama) -> Vectors:
    return Vectors(
        minilm.embed([f"the word {text}" for text in texts]),  # a sentence model reads a bare word badly
        llama.embed(texts),
        unit(np.array([_blend(llama.embed(lexicon.paraphrases(text))) for text in texts])),
    )


def _blend(meanings: Floats) -> Floats:
    weights = 1 / (1 + FADING * np.arange(len(meanings)))
    return np.asarray(weights @ meanings, np.float32)


@dataclass(frozen=True)
class Knowledge:
    """What is worked out once, at first use."""

    clue_words: list[str]
    vectors: Vectors
    mentions: Mentions


@dataclass(frozen=True)
class _BoardWord:
    vectors: Vectors
    defined: Floats
    overlap: NDArray[np.float16]


class Links:
    def __init__(self, knowledge: Knowledge, minilm: MiniLM, llama: WordLlama) -> None:
        self.clue_words = knowledge.clue_words
        self._minilm, self._llama, self._mentions = minilm, llama, knowledge.mentions
        self._centre = knowledge.vectors.centre()
        self._vectors = knowledge.vectors.around(self._centre)
        self._places = self._mentions.places(self.clue_words)
        self._rows = {word: row for row, word in enumerate(self.clue_words)}
        self._board_word = lru_cache(WORDS_KEPT)(self._study)

    def strengths(self, clue: str, words: Sequence[str]) -> Floats:
        """The link from any clue to each word."""
        text = lexicon.understood(clue) or lexicon.plain(clue)
        strengths: Floats = self._signals(self._embed(text), self._mentions.places([text]), words).mean(0)[0]
        return strengths

    def signals(self, words: Sequence[str]) -> Floats:
        """Each signal's opinion of each clue word and each of these, in that order. A link is their mean."""
        return self._signals(self._vectors, self._places, words)

    def _signals(self, clues: Vectors, places: NDArray[np.intp], words: Sequence[str]) -> Floats:
        board = [self._board_word(lexicon.plain(word)) for word in words]
        signals = [
            clues.minilm @ np.vstack([word.vectors.minilm for word in board]).T,
            clues.minilm @ np.vstack([word.defined for word in board]).T,
            clues.llama @ np.vstack([word.vectors.llama for word in board]).T,
            clues.paraphrased @ np.vstack([word.vectors.paraphrased for word in board]).T,
            np.column_stack([word.overlap[places] for word in board]),
        ]
        return np.array([signal / spread for signal, spread in zip(signals, SPREADS, strict=True)], np.float32)

    def _embed(self, text: str) -> Vectors:
        if text in self._rows:
            return self._vectors.row(self._rows[text])
        return embed([text], self._minilm, self._llama).around(self._centre)

    def _study(self, text: str) -> _BoardWord:
        defined = unit(self._minilm.embed(lexicon.definitions(text)).mean(axis=0))
        overlap = self._mentions.overlap(self._mentions.places([text])[0])
        overlap[self._mentions.places(lexicon.compound_partners(text))] += COMPOUND
        overlap[0] = 0  # the place of every word that WordNet lacks
        # A word that many entries mention meets every clue somewhere.
        return _BoardWord(self._embed(text), defined, (overlap - overlap[self._places].mean()).astype(np.float16))
