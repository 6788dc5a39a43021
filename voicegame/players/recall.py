"""What the table makes of a word: which terms it brings to mind, at once or by way of other rows."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicegame.players.table import Row
from voicegame.words.spelling import fold

Floats = NDArray[np.float32]

# The associate in this place of its sense is half as strong as the first.
HALF_PLACE = 12
# Each further sense of a word is this much fainter, down to the floor.
SENSE_FADING, FAINTEST_SENSE = 0.12, 0.55
# A link that both words' rows have gains this share of the weaker.
BOTH_WAYS = 0.35
# Counted as if each term stood in this many more senses, so that one meeting is no certainty.
UNSEEN = 1.0


class Recall:
    """The table as a sparse matrix of senses by terms. A term is a row's word or an associate, folded."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.places: dict[str, int] = {}
        self.terms: list[str] = []  # as they are written
        self._senses_of: dict[int, range] = {}
        self._labels = [sense.label for row in rows for sense in row.senses]
        place = cache(self._place)
        heads: list[int] = []
        fading, terms, strengths = [], [], []
        for row in rows:
            self._senses_of[place(row.word)] = range(len(heads), len(heads) + len(row.senses))
            for number, sense in enumerate(row.senses):
                heads.append(place(row.word))
                fading.append(max(1 - SENSE_FADING * number, FAINTEST_SENSE))
                terms.append(list(dict.fromkeys(map(place, (row.word, *sense.associates)))))
                strengths.append(HALF_PLACE / (HALF_PLACE + np.arange(-1, len(terms[-1]) - 1).clip(0)))
        # A row's word may be a name in lower case. The associates say how it is written: "Egypt", but "turkey" too.
        for text in sorted({text for row in rows for sense in row.senses for text in sense.associates}):
            self.terms[place(text)] = text
        self._heads, self._fading = np.array(heads), np.array(fading, np.float32)
        self._sense = np.repeat(np.arange(len(heads), dtype=np.int32), list(map(len, terms)))
        self._term, self._strength = np.concatenate(terms, dtype=np.int32), np.concatenate(strengths, dtype=np.float32)
        # A term that stands in many senses says little about each.
        weights = self._strength * np.log(1 + len(heads) / np.bincount(self._term))[self._term]
        self._weight = (weights / np.sqrt(np.bincount(self._sense, weights**2))[self._sense]).astype(np.float32)
        self._mass = self._by_term(self._strength) + UNSEEN

    def has_row(self, place: int) -> bool:
        return place in self._senses_of

    def direct(self, place: int) -> Floats:
        """How strongly each term stands in this one's row, or this one in the term's. 1 is a first associate."""
        forward, backward = np.zeros((2, len(self.terms)), np.float32)
        for terms, strengths, fading in self.senses(place):
            forward[terms] = np.maximum(forward[terms], strengths * fading)
        senses, strengths = self._holding(place)
        np.maximum.at(backward, self._heads[senses], strengths * self._fading[senses])
        forward[place] = 1
        return np.asarray(np.maximum(forward, backward) + BOTH_WAYS * np.minimum(forward, backward), np.float32)

    def indirect(self, place: int) -> Floats:
        """How much each term keeps the company that this one keeps, in other rows than this one's."""
        own = self._senses_of.get(place, range(0))
        readings = [self._vector(sense) * self._fading[sense] for sense in own] or [self._company(place)]
        best = np.zeros(len(self.terms), np.float32)
        for reading in readings:
            likeness = self._likeness(reading)
            likeness[own.start : own.stop] = 0
            best = np.maximum(best, self._by_term(self._strength * likeness[self._sense]) / self._mass)
        return np.sqrt(best)

    def senses(self, place: int) -> list[tuple[NDArray[np.int32], Floats, float]]:
        """Each sense of this term's row: its terms, their strengths, and the sense's own."""
        spans = [(self._span(sense), float(self._fading[sense])) for sense in self._senses_of.get(place, ())]
        return [(self._term[span], self._strength[span], fading) for span, fading in spans]

    def meaning(self, place: int, clue: int) -> Floats:
        """The term in the sense that the clue points at, as a vector of length 1 over the terms."""
        sense = self._meant(place, clue)
        return self._company(place) if sense is None else self._vector(sense)

    def label(self, place: int, clue: int) -> str:
        """That sense's label."""
        sense = self._meant(place, clue)
        return "" if sense is None else self._labels[sense]

    def _meant(self, place: int, clue: int) -> int | None:
        """The sense that has the clue, or failing that the one most like the company that the clue keeps."""
        company = self._company(clue)

        def fit(sense: int) -> float:
            vector = self._vector(sense)
            return float((vector[clue] > 0) + vector @ company * self._fading[sense])

        return max(self._senses_of.get(place, ()), key=fit, default=None)

    def _company(self, place: int) -> Floats:
        """The blend of the senses that hold this term."""
        shares = np.zeros(len(self._heads), np.float32)
        senses, strengths = self._holding(place)
        shares[senses] = strengths
        blend = self._by_term(self._weight * shares[self._sense])
        return blend / np.float32(np.linalg.norm(blend))

    def _likeness(self, vector: Floats) -> Floats:
        return np.bincount(self._sense, self._weight * vector[self._term]).astype(np.float32)

    def _vector(self, sense: int) -> Floats:
        vector, span = np.zeros(len(self.terms), np.float32), self._span(sense)
        vector[self._term[span]] = self._weight[span]
        return vector

    def _holding(self, place: int) -> tuple[NDArray[np.int32], Floats]:
        entries = np.flatnonzero(self._term == place)
        return self._sense[entries], self._strength[entries]

    def _span(self, sense: int) -> slice:
        return slice(*np.searchsorted(self._sense, np.array([sense, sense + 1], np.int32)))

    def _by_term(self, values: Floats) -> Floats:
        return np.bincount(self._term, values).astype(np.float32)

    def _place(self, text: str) -> int:
        place = self.places.setdefault(fold(text), len(self.terms))
        if place == len(self.terms):
            self.terms.append(text)
        return place
