"""How strongly a clue points at a card. The guesser and the spymaster both think with this."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.players import lexicon
from voicegame.players.recall import Floats, Recall
from voicegame.players.terms import Terms

if TYPE_CHECKING:
    from voicegame.players.likeness import Likeness, Studied

Things = Callable[[str], Sequence[str]]  # the words that a card stands for

# A link is counted in standard deviations of likeness. Standing in the table adds up to this much.
RECALLED = 3.0
# With no other signal to average it with, the company that two words keep would have too much say.
COMPANY_ALONE = 0.7
# Beside the signals of likeness it votes twice: it alone knows what comes to mind, and they repeat each other.
COMPANY_VOTES = 2
# A word without a row is taken to recall what is like it: from this likeness on, and this much for each unit more.
LIKE_ENOUGH, RECALL_PER_UNIT, SUREST_GUESS = 1.0, 0.25, 0.7
# Many boards. Each word takes about 100 kB.
WORDS_KEPT = 256


class Opinions(NamedTuple):
    """A row for each term, and a column for each card."""

    recalled: Floats  # from 0, for a term that doesn't come to mind, to about 1
    link: Floats
    alike: Floats  # the link to somebody who has never seen the table


@dataclass(frozen=True)
class _Word:
    opinions: NDArray[np.float16]  # of each term, in the order of Opinions
    studied: "Studied | None"


class Links:
    def __init__(self, language: str, recall: Recall, likeness: "Likeness | None") -> None:
        self.language, self.terms = language, recall.terms
        self.things: Things = lambda card: (card,)
        self._recall, self._likeness = recall, likeness
        self._find = Terms(recall.places, language).find
        self._word = lru_cache(WORDS_KEPT)(self._study)

    def knows(self, text: str) -> bool:
        return bool(self._find(text)) or (self._likeness is not None and lexicon.understood(text) is not None)

    def strengths(self, clue: str, cards: Sequence[str]) -> Floats:
        """The link from any clue to each card."""
        return np.array([max(self._strength(clue, thing) for thing in self.things(card)) for card in cards], np.float32)

    def opinions(self, cards: Sequence[str]) -> Opinions:
        best = [np.max([self._word(thing).opinions for thing in self.things(card)], axis=0) for card in cards]
        return Opinions(*np.stack(best, axis=-1, dtype=np.float32))

    def kinship(self, clue: str, cards: Sequence[str]) -> Floats:
        """How much each two cards have in common, in the senses that the clue points at, but for the clue itself."""
        meanings = np.zeros((len(cards), len(self.terms)), np.float32)
        for place in list(self._find(clue))[:1]:
            for meaning, card in zip(meanings, cards, strict=True):
                for word in list(self._find(self._meant(clue, card)))[:1]:
                    meaning[:] = self._recall.meaning(word, place)
            meanings[:, place] = 0
        kinship = meanings @ meanings.T
        np.fill_diagonal(kinship, 0)
        return kinship

    def reason(self, clue: str, card: str) -> str:
        """The card in the sense that the clue points at: "bark, as on a tree". Empty if that goes without saying."""
        thing = self._meant(clue, card)
        pairs = zip(self._find(thing), self._find(clue), strict=False)
        label = next((self._recall.label(word, place) for word, place in pairs), "")
        return f"{thing}, {label}" if label else thing * (thing != card)

    def _meant(self, clue: str, card: str) -> str:
        return max(self.things(card), key=lambda thing: self._strength(clue, thing))

    def _strength(self, clue: str, thing: str) -> float:
        word, shares = self._word(thing), self._find(clue)
        recalled, link, _ = word.opinions
        by_table = max((share * float(link[place]) for place, share in shares.items()), default=0)
        if self._likeness is None or word.studied is None or 1 in shares.values():
            return by_table
        by_likeness = float(self._likeness.of(clue, word.studied).mean())
        found = max((share * float(recalled[place]) for place, share in shares.items()), default=0)
        return by_likeness + float(_bonus(np.maximum(found, _guessed(np.array(by_likeness)))))

    def _study(self, thing: str) -> _Word:
        recall, shares = self._recall, self._find(thing)
        recalled, company = np.zeros((2, len(self.terms)), np.float32)
        for place, share in shares.items():
            recalled = np.maximum(recalled, share * recall.direct(place))
            company = np.maximum(company, share * recall.indirect(place))
        company = (company - company.mean()) / (company.std() or 1)
        rows = [place for place in shares if recall.has_row(place)]
        if self._likeness is None:
            studied, near = None, COMPANY_ALONE * company
            alike = near
        else:
            studied, signals = self._likeness.study(thing, [sense for place in rows for sense in recall.senses(place)])
            near = np.vstack([signals, *[company] * COMPANY_VOTES * bool(shares)]).mean(axis=0)
            alike = signals[:2].mean(axis=0)
        if not rows:
            recalled = np.maximum(recalled, _guessed(near))
        return _Word(np.array([recalled, near + _bonus(recalled), alike], np.float16), studied)


def _guessed(likeness: Floats) -> Floats:
    return (RECALL_PER_UNIT * (likeness - LIKE_ENOUGH)).clip(0, SUREST_GUESS)


def _bonus(recalled: Floats) -> Floats:
    """To stand in a row at all says more than the place in it."""
    bonus: Floats = RECALLED * recalled**0.7
    return bonus
