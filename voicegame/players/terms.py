"""Finds a clue or a card among the table's terms, however it is inflected, derived, compounded or mistyped."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.words import compounds, derivations, dictionary
from voicegame.words.spelling import LONGEST_ENTRY, fold, tokens, without_accents

Shares = dict[int, float]  # places of terms, each with how much of the text it stands for

# Another form of a word means nearly the same. A root, a part or a mended spelling is less sure.
FORM, ROOT, PART, MENDED = 0.9, 0.8, 0.65, 0.8
# A shorter misspelling has too many neighbours to tell which was meant.
SHORTEST_MENDED = 5
# Failing all else, a word that is a term's stem and a few more letters is taken for some form of it.
SHORTEST_STEM, LONGEST_ENDING = 5, 4
# Forms and derivations are looked for among the terms that start with the same letters.
SAME_START = 2
TEXTS_KEPT = 1024


class Terms:
    def __init__(self, places: Mapping[str, int], language: str) -> None:
        self._places, self._language = places, language
        self._starting: dict[str, list[str]] = {}
        for term in places:
            self._starting.setdefault(term[:SAME_START], []).append(term)
        self._unaccented = {without_accents(term): term for term in places if not term.isascii()}
        self.find = lru_cache(TEXTS_KEPT)(self._find)

    def _find(self, text: str) -> Shares:
        """The surest first. Empty if the table has nothing like it."""
        text = text[:LONGEST_ENTRY]
        return next(filter(None, self._readings(fold(text), tokens(text))), {})

    def _readings(self, word: str, words: list[str]) -> Iterator[Shares]:
        language, neighbours = self._language, self._starting.get(word[:SAME_START], [])
        if not word:
            return
        yield self._forms(word)
        yield self._shares(FORM, [self._unaccented.get(word, without_accents(word))])
        if len(words) > 1:
            yield {place: PART * share for part in words for place, share in self._forms(part).items()}
        yield self._shares(FORM, [term for term in neighbours if self._is_variant(word, term)])
        bases = dictionary.bases(word, language)
        roots = [
            term
            for base in sorted(bases)
            for term in neighbours
            if _share_a_stem(base, term)
            if derivations.derives(base, term, language) or derivations.derives(term, base, language)
        ]
        yield self._shares(ROOT, roots)
        yield self._shares(PART, sorted(compounds.parts(word, language)))
        if len(word) >= SHORTEST_MENDED and not dictionary.is_listed(word, language):
            match = process.extractOne(word, self._places.keys(), scorer=OSA.distance, score_cutoff=1)
            yield self._shares(MENDED, [match[0]] if match and not dictionary.is_common(word, language) else [])
        starts = {word[:end] for end in range(max(len(word) - LONGEST_ENDING, SHORTEST_STEM), len(word))}
        yield self._shares(PART, [term for term in neighbours if starts & dictionary.stems(term, language)])

    def _forms(self, word: str) -> Shares:
        """A term stands for itself, and then no more than a plural does for its singular: "rose" is not "rise"."""
        near = (term for term in self._starting.get(word[:SAME_START], []) if _share_a_stem(word, term))
        # The dictionary has one base for a form: "vannet" is from the verb "vanne" there, and not from "vann".
        inflected = (
            term for term in near if len(term) <= len(word) and dictionary.is_form_of(word, term, self._language)
        )
        bases = sorted({*dictionary.bases(word, self._language), *inflected} - {word})
        if word not in self._places:
            return self._shares(1, bases)
        return self._shares(1, [word]) | self._shares(FORM, [base for base in bases if word.startswith(base)])

    def _is_variant(self, word: str, term: str) -> bool:
        if not _share_a_stem(word, term):
            return False
        language = self._language
        return dictionary.same_word(word, term, language) or derivations.spelt_otherwise(word, term, language)

    def _shares(self, share: float, terms: list[str]) -> Shares:
        return {self._places[term]: share for term in terms if term in self._places}


def _share_a_stem(a: str, b: str) -> bool:
    """A quick test, to spare the dictionaries: the shorter word, but for its end, starts the longer."""
    length = max(min(len(a), len(b)) - 3, SAME_START)
    return a[:length] == b[:length]
