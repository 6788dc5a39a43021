"""Which words WordNet's entries mention together. It knows what embeddings miss: that a manta is a ray."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from voicegame.players import lexicon
from voicegame.players.recall import Floats
from voicegame.words import wordnet

# Counted as if each word had this many more mentions, so that one meeting of two rare words is no certainty.
UNSEEN_MENTIONS = 5


@dataclass(frozen=True)
class Mentions:
    """One pair of `term` and `entry` for each mention, sorted by term."""

    terms: NDArray[np.bytes_]  # sorted; `term` holds places in it, and place 0 is no word
    term: NDArray[np.int32]
    entry: NDArray[np.int32]

    def places(self, texts: Sequence[str]) -> NDArray[np.intp]:
        """Where each text is in `terms`. Two words that are no entry count as the last of them."""
        whole = self._find(texts)
        return np.where(whole > 0, whole, self._find([text.split()[-1] for text in texts]))

    def overlap(self, place: int) -> Floats:
        """How much the entries that mention this term are those that mention each other, from 0 to 1."""
        ours = np.zeros(self.entry.max() + 1, bool)
        ours[self.entry[self.term == place]] = True
        shared = np.bincount(self.term[ours.take(self.entry)], minlength=len(self.terms))
        cosine = shared / np.sqrt(self._counts * self._counts[place])
        overlap: Floats = np.sqrt(cosine, dtype=np.float32)  # the first shared entry says the most
        return overlap

    @cached_property
    def _counts(self) -> NDArray[np.intp]:
        return np.bincount(self.term) + UNSEEN_MENTIONS

    def _find(self, texts: Sequence[str]) -> NDArray[np.intp]:
        wanted = np.array([lexicon.lemma(text).encode() for text in texts], np.bytes_)
        places = np.searchsorted(self.terms, wanted) % len(self.terms)
        return np.where(self.terms[places] == wanted, places, 0)


def index_mentions(synsets: Iterable[wordnet.Synset]) -> Mentions:
    lemma = cache(lexicon.lemma)
    entries: dict[str, list[int]] = {"": []}
    for number, synset in enumerate(synsets):
        names, gloss = synset.words, synset.gloss
        words = re.findall("[a-z]+", f"{' '.join(names)} {gloss}".lower())
        for term in {*map(lemma, words), *(name.lower() for name in names if name.count(" ") == 1)}:
            entries.setdefault(term, []).append(number)
    terms = sorted(entries)
    return Mentions(
        terms=np.array([term.encode() for term in terms]),
        term=np.repeat(np.arange(len(terms), dtype=np.int32), [len(entries[term]) for term in terms]),
        entry=np.array([number for term in terms for number in entries[term]], np.int32),
    )
