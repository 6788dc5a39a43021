"""One language's fitted model: a classifier for the line, and a tagger for its words. `fitting.talk` makes it."""

import json
import lzma
import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import pycrfsuite

from voicegame.downloads import store
from voicegame.language.talk import features
from voicegame.language.talk.labels import Tag
from voicegame.language.talk.marks import Token

if TYPE_CHECKING:
    from voicegame.language.talk.gist import Gist

FITTED = Path(__file__).with_name("fitted")
LINES, WORDS, VOCABULARY, GIST = "lines.crfsuite.xz", "words.crfsuite.xz", "vocabulary.json.xz", "gist.npz"
# The gist's share, where it is pooled with the classifier. It is the more cocksure of the two.
GIST_SHARE = 0.25
GIST_AT_MOST = math.log(12)  # odds against a label. It knows a label's usual lines only, and a guess by place is none

Chances = dict[Tag, float]
Vocabulary = dict[str, dict[str, int]]  # how often each word stands in each label's examples


def in_all(vocabulary: Vocabulary) -> Counter[str]:
    return Counter(word for counts in vocabulary.values() for word in Counter(counts).elements())


class Model:
    def __init__(self, language: str, folder: Path, encoder: str = "") -> None:
        """`encoder` names a download. The model does without it until it is there."""
        self._language, self._folder, self._encoder = language, folder, encoder
        self._gist: Gist | None = None
        self.known_in: Vocabulary = json.loads(lzma.decompress((folder / VOCABULARY).read_bytes()))
        self.known = in_all(self.known_in)
        self._lines, self._words = pycrfsuite.Tagger(), pycrfsuite.Tagger()
        self._weights = [lzma.decompress((folder / name).read_bytes()) for name in (LINES, WORDS)]  # not copied below
        for tagger, weights in zip((self._lines, self._words), self._weights, strict=True):
            tagger.open_inmemory(weights)
        self._labels: list[str] = self._lines.labels()
        self._tags = [Tag(name) for name in self._words.labels()]
        self._lock = Lock()  # a tagger holds its line, and the host and the listener share it

    def labels(self, line: Sequence[Token]) -> dict[str, float]:
        """The odds of each."""
        with self._lock:
            self._lines.set([features.of_line(line, self.known)])
            chances = {label: self._lines.marginal(label, 0) for label in self._labels}
            gist = self._gist = self._gist or self._open_gist()
        return _pooled(chances, gist.log_odds(line)) if gist else chances

    def tags(self, line: Sequence[Token], label: str) -> tuple[list[Tag], list[Chances]]:
        """The likeliest tag of each word, and the probability of every one."""
        with self._lock:
            best = self._words.tag(features.of_words(line, self.known_in[label], label, self._language))
            chances = [{tag: self._words.marginal(tag.value, at) for tag in self._tags} for at in range(len(line))]
        return [Tag(name) for name in best], chances

    def _open_gist(self) -> "Gist | None":
        if not (self._encoder and (found := store.find(self._encoder))):
            return None
        from voicegame.language.talk.gist import Gist  # numpy and the rest would slow the start of a typed game
        from voicegame.words.embeddings import open_minilm

        return Gist(open_minilm(found), self._folder / GIST)


def _pooled(chances: dict[str, float], log_odds: dict[str, float]) -> dict[str, float]:
    top = max(log_odds.values())
    against = {label: math.exp(min(GIST_SHARE * (top - its), GIST_AT_MOST)) for label, its in log_odds.items()}
    return {label: p ** (1 - GIST_SHARE) / against[label] for label, p in chances.items()}


@cache
def load_model(language: str, encoder: str) -> Model:
    return Model(language, FITTED / language, encoder)
