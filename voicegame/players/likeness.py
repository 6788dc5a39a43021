"""How alike two English words are, by a sentence model and by WordNet. It reaches the words that the table lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voicegame.players import lexicon
from voicegame.players.mentions import Mentions
from voicegame.players.recall import Floats
from voicegame.words.embeddings import MiniLM, unit

Senses = Sequence[tuple[NDArray[np.int32], Floats, float]]

# Two words that make a common compound, as "snow" and "man" do, count as if their entries overlapped this much more.
COMPOUND = 0.06
# A rare word's entries meet almost no others. That must not make each meeting a great one.
LEAST_SPREAD = 0.02
CLUES_KEPT = 16


@dataclass(frozen=True)
class Studied:
    """What is needed to compare a board word with any clue."""

    vectors: Floats  # the word, its definitions, and then each sense of its row
    place: int  # among the mentions
    partners: NDArray[np.intp]  # the same, of the words that make a compound with it
    mean: Floats  # of each signal over the table's terms
    spread: Floats


class Likeness:
    """Signals are counted in standard deviations, so that each has an equal say and no word is near to all."""

    def __init__(self, terms: Sequence[str], vectors: Floats, mentions: Mentions, minilm: MiniLM) -> None:
        self._minilm, self._mentions = minilm, mentions
        self._centre = vectors.mean(axis=0)
        self._vectors = unit(vectors - self._centre)
        self._places = mentions.places([lexicon.plain(term) for term in terms])
        self._clue = lru_cache(CLUES_KEPT)(self._read)

    def study(self, word: str, senses: Senses) -> tuple[Studied, Floats]:
        """Also each signal's opinion of each term. The first two signals owe nothing to the table."""
        text = lexicon.plain(word)
        defined = unit(self._minilm.embed(lexicon.definitions(text)).mean(axis=0))
        blends = [unit(strengths @ self._vectors[terms]) * fading for terms, strengths, fading in senses]
        vectors = np.vstack([self._embed(text), defined, *blends])
        place, partners = self._mentions.places([text])[0], self._mentions.places(lexicon.compound_partners(text))
        overlap = self._overlap(place)[self._places] + COMPOUND * np.isin(self._places, partners[partners > 0])
        signals = _signals(vectors @ self._vectors.T, overlap)
        mean, spread = signals.mean(axis=1), signals.std(axis=1).clip(LEAST_SPREAD)
        return Studied(vectors, place, partners, mean, spread), (signals - mean[:, None]) / spread[:, None]

    def of(self, clue: str, word: Studied) -> Floats:
        """Each signal's opinion of a clue that is no term."""
        vector, place, overlaps = self._clue(clue)
        overlap = overlaps[word.place] + COMPOUND * (place > 0 and place in word.partners)
        signals: Floats = (_signals(word.vectors @ vector, overlap) - word.mean) / word.spread
        return signals

    def _read(self, clue: str) -> tuple[Floats, int, Floats]:
        text = lexicon.understood(clue) or lexicon.plain(clue)
        place = self._mentions.places([text])[0]
        return self._embed(text), place, self._overlap(place)

    def _overlap(self, place: int) -> Floats:
        overlap = self._mentions.overlap(place) * np.float32(place > 0)
        overlap[0] = 0  # the place of every word that WordNet lacks
        return overlap

    def _embed(self, text: str) -> Floats:
        return unit(self._minilm.embed_words([text])[0] - self._centre)


def _signals(cosines: Floats, overlap: Floats) -> Floats:
    word, defined, *senses = cosines
    return np.array([word, defined, overlap, *([np.max(senses, axis=0)] if senses else [])], np.float32)
