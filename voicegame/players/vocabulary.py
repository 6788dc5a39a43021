"""The terms that the spymaster may say: well known, easy to hear, and fit for a family."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from voicegame.players.recall import Floats
from voicegame.words import dictionary, phonemes, sounds, wordnet
from voicegame.words.spelling import fold

# On the Zipf scale. Above it are words like "thing", which point nowhere.
COMMONEST = 5.75
# A rarer word is more often unknown or misheard. Each step of the scale below this costs so many agents.
EVERYDAY, RARITY_COST = 4.2, 0.2
# This puts a word behind every other, even those that are near the assassin.
UNSAYABLE = 1e5
SHORTEST = 3
# A homophone matters if it is a term, or among so many of the commonest words.
TWINS_AMONG = 5000
UNFIT_USAGE = {"obscenity", "ethnic slur", "disparagement", "derogation"}


class Vocabulary:
    def __init__(self, terms: Sequence[str], language: str) -> None:
        self._language = language
        self._frequencies = np.array([dictionary.frequency(term.lower(), language) for term in terms], np.float32)
        self._is_one_word = np.array([term.isalpha() and len(term) >= SHORTEST for term in terms])
        self._by_outline: dict[str, set[str]] = {}
        for word in (*map(fold, terms), *dictionary.commonest(language, TWINS_AMONG)):
            self._by_outline.setdefault(self._outline(word), set()).add(word)

    def drawbacks(self, rarest: float) -> Floats:
        """What each term costs as a clue."""
        sayable = self._is_one_word & (self._frequencies >= rarest) & (self._frequencies <= COMMONEST)
        return np.where(sayable, RARITY_COST * (EVERYDAY - self._frequencies).clip(0), np.float32(UNSAYABLE))

    def may_say(self, term: str) -> bool:
        """The slower tests, for a word that is about to be given."""
        word = term.lower()
        return is_decent(word, self._language) and (self._language != "en" or bool(phonemes.listed(word)))

    def has_twin(self, term: str) -> bool:
        """Whether another well-known word sounds the same: "knight" and "night"."""
        word, language = fold(term), self._language
        others = sorted(self._by_outline.get(self._outline(word), set()) - {word})
        sounds.learn([word, *others], language)
        return any(sounds.homophones(word, other, language) for other in others)

    def _outline(self, word: str) -> str:
        """The consonants that are surely heard. Homophones share them, so few words need to be pronounced."""
        consonants = re.sub("gh|(?<=m)[bn]$|[^b-df-gj-np-tvxz]", "", sounds.respelt(word, self._language))
        return re.sub(r"(.)\1", r"\1", consonants.translate(str.maketrans("czd", "kst")))


@cache
def is_decent(word: str, language: str) -> bool:
    """English is judged by a word's first meanings too, since half the language has some rude one further down."""
    if _unfit(language).search(word):
        return False
    if language != "en":
        return True
    senses = [sense for pos in "nav" for sense in wordnet.senses(word, pos)[:1]]
    usage = {name for sense in senses for domain in sense.related(";u") for name in domain.words}
    is_defined_so = any(_unfit("en").search(sense.definition.lower()) for sense in senses)
    return not (usage & UNFIT_USAGE or is_defined_so or _unfit("en-slang").search(word))


@cache
def _unfit(name: str) -> re.Pattern[str]:
    starts = tomllib.loads(Path(__file__).with_name("unfit.toml").read_text("utf-8")).get(name, "(?!)")
    return re.compile(rf"\b({'|'.join(starts.split())})")
