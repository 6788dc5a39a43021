"""What each clue word would be worth in one position, for each number."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from voicegame.players.embeddings import Floats
from voicegame.players.links import Links
from voicegame.players.risk import Risk

Idea = tuple[str, tuple[str, ...]]  # a clue word and its targets

# A person is taken to prefer the stronger of two links by e to this power for each unit between them.
SHARPNESS = 2.2
# A person is taken to see a link of this strength half of the time. SEEING is how fast the odds rise from there.
HALF_SEEN, SEEING = 1.3, 1.5
# What a wrong guess costs, in agents, besides the rest of the turn.
ENEMY_COST, BYSTANDER_COST, ASSASSIN_COST = 1.5, 0.5, 10.0
# How far the weakest target must stand above the assassin, and above any other word.
ASSASSIN_MARGIN, MARGIN = 1.2, 0.2
# These put a clue that breaks a margin behind all that keep it, so that there is always some clue to give.
NEAR_ASSASSIN, UNSOUND = 1000.0, 100.0
# An agent that was clued before may yet be found by the extra guess, so a new clue for it gains only this much.
CLUED_AGAIN = 0.5
# Each target after the second raises the least link by this much, or a good pair picks up a far-fetched third.
FURTHER_TARGET = 0.2
# People can't hold more words under one clue.
MOST_TARGETS = 4
# A cover should help the next few turns, so it is judged by this many of the best clues.
CLUES_AHEAD = 20


@dataclass(frozen=True)
class Key:
    """The words that can still be guessed."""

    own: tuple[str, ...]
    enemy: tuple[str, ...]
    bystanders: tuple[str, ...]
    assassins: tuple[str, ...]
    clued: frozenset[str] = frozenset()  # agents that an earlier clue was meant for

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.own, *self.enemy, *self.bystanders, *self.assassins)


class Prospects:
    def __init__(self, links: Links, key: Key, risk: Risk) -> None:
        self._clue_words, self._key, self._risk = links.clue_words, key, risk
        signals = links.signals(key.words)
        # A link that one signal alone believes in is usually a quirk of that model, so its opinion is left out.
        agreed = (signals.sum(axis=0) - signals.max(axis=0)) / (len(signals) - 1)
        own, self._others = np.hsplit(agreed, [len(key.own)])
        # With an assassin, every opinion counts.
        self._assassin = signals[..., len(key.words) - len(key.assassins) :].mean(axis=0).max(axis=1, initial=-np.inf)
        self._order = np.argsort(-own, axis=1, kind="stable")
        self._own = np.take_along_axis(own, self._order, axis=1)
        seen = 1 / (1 + np.exp(SEEING * (HALF_SEEN - self._own)))
        self._gains = seen * np.array([CLUED_AGAIN if word in key.clued else 1 for word in key.own])[self._order]
        groups = (key.enemy, key.bystanders, key.assassins)
        self._costs = np.repeat([ENEMY_COST, BYSTANDER_COST, ASSASSIN_COST], [len(group) for group in groups])

    def best_first(self) -> Iterator[Idea]:
        worth = self._worth(self._others)
        for row in np.argsort(-worth.max(axis=1), kind="stable"):
            yield self._idea(row, worth[row].argmax() + 1)

    def for_all(self) -> Iterator[Idea]:
        """Clues for every agent at once, by their chance of finding them all."""
        number = len(self._key.own)
        reach, _ = self._outcome(self._others, number)
        for row in np.argsort(-reach[:, -1], kind="stable"):
            yield self._idea(row, number)

    def worth_without(self, enemy: str) -> float:
        """How good the best clues would be with that word covered."""
        others = self._others.copy()
        others[:, self._key.enemy.index(enemy)] = -np.inf
        return float(np.sort(self._worth(others).max(axis=1))[-CLUES_AHEAD:].mean())

    def hardest(self) -> str:
        """The agent whose best clue is worth the least."""
        worth = self._worth(self._others)
        best = np.full(len(self._key.own), -np.inf)
        for place in range(worth.shape[1]):
            np.maximum.at(best, self._order[:, place], worth[:, place:].max(axis=1))
        return self._key.own[best.argmin()]

    def _idea(self, row: int, number: int) -> Idea:
        return self._clue_words[row], tuple(self._key.own[index] for index in self._order[row, :number])

    def _worth(self, others: Floats) -> Floats:
        """Agents gained less the cost of misses: a row for each clue word, a column for each number."""
        above_others = others.max(axis=1, initial=-np.inf) + MARGIN
        columns = []
        for number in range(1, min(len(self._key.own), MOST_TARGETS) + 1):
            reach, loss = self._outcome(others, number)
            weakest = self._own[:, number - 1]
            bar = np.maximum(above_others, self._risk.least_link + FURTHER_TARGET * max(number - 2, 0))
            faults = NEAR_ASSASSIN * (weakest < self._assassin + ASSASSIN_MARGIN) + UNSOUND * (weakest < bar)
            gain = (reach * self._gains[:, :number]).sum(axis=1)
            columns.append(gain - self._risk.caution * loss - faults * number)
        return np.column_stack(columns)

    def _outcome(self, others: Floats, number: int) -> tuple[Floats, Floats]:
        """For each clue word, the chance of finding the first, second and later targets, and the likely cost."""
        wrong = np.exp(SHARPNESS * others)
        pull = np.exp(SHARPNESS * self._own[:, :number])
        right = np.cumsum(pull[:, ::-1], axis=1)[:, ::-1]  # the targets that are left at each guess
        total = right + wrong.sum(axis=1, keepdims=True)
        reach = np.cumprod(right / total, axis=1)
        # reach / right is the chance of getting to a guess, over that guess's total.
        return reach, (reach / right).sum(axis=1) * (wrong @ self._costs)
