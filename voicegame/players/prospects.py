"""What each clue word would be worth in one position, for each number."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicegame.players.links import Links
from voicegame.players.recall import Floats
from voicegame.players.risk import Risk

Idea = tuple[str, tuple[str, ...]]  # a clue word and its targets

# A person is taken to prefer the stronger of two links by e to this power for each unit between them.
SHARPNESS = 1.5
# Nobody has our table by heart. So a clue's risk is judged, by this share, from the likeness of words alone.
STRANGERS, STRANGERS_SHARPNESS = 0.95, 2.0
# A link is plain when it comes to mind at once. Each unit of likeness above the usual for such links adds this much.
PLAIN_PER_UNIT, USUAL_LIKENESS = 0.13, 1.4
# A person is taken to see a link that is this plain half of the time. SEEING is how fast the odds rise from there.
HALF_SEEN, SEEING = 0.68, 4.0
# A guesser can stop after one word, so a clue may dare more, the surer its first guess is.
FIRST_SAFE = 2.0
# What a wrong guess costs, in agents, besides the rest of the turn.
ENEMY_COST, BYSTANDER_COST, ASSASSIN_COST = 1.5, 0.5, 90.0
# How far the weakest target must stand above the assassin, and how far any other word may outshine it.
ASSASSIN_MARGIN, OUTSHONE = 1.5, 0.7
# These put a clue that breaks a margin behind all that keep it, so that there is always some clue to give.
NEAR_ASSASSIN, UNSOUND = 1000.0, 100.0
# An agent that the partner has missed is worth a little more, while the old clue is fresh and can help the new.
MISSED = 1.5
# The chance that the partner finds such an agent by the old clue alone.
REMEMBERED = 0.4
# What the clues that are left for later turns count for. The board will have changed by then.
LATER = 0.5
# So many terms are weighed, and so many of the best clues are compared by what they leave.
CANDIDATES, PLANNED = 1500, 60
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
    def __init__(self, links: Links, key: Key, risk: Risk, drawbacks: Floats) -> None:
        """`drawbacks` is what each term costs as a clue, whatever it is meant for."""
        self._key, self._risk, count = key, risk, len(key.own)
        recalled, link, alike = links.opinions(key.words)
        rows = np.argsort(drawbacks - link[:, :count].max(axis=1), kind="stable")[:CANDIDATES]
        self._clue_words, self._drawbacks = [links.terms[row] for row in rows], drawbacks[rows]
        recalled, link, alike = recalled[rows, :count], link[rows], alike[rows]
        self._recalled = recalled
        plain = recalled + PLAIN_PER_UNIT * (alike[:, :count] - USUAL_LIKENESS)
        self._order = np.argsort(-plain, axis=1, kind="stable")
        self._plain = self._sorted(plain)
        self._link, self._other_links = self._sorted(link), link[:, count:]
        self._alike, self._others_alike = self._sorted(alike), alike[:, count:]
        self._seen = 1 / (1 + np.exp(SEEING * (HALF_SEEN - self._plain)))
        self._gains = self._seen * np.array([MISSED if word in key.clued else 1 for word in key.own])[self._order]
        groups = (key.enemy, key.bystanders, key.assassins)
        self._costs = np.repeat([ENEMY_COST, BYSTANDER_COST, ASSASSIN_COST], [len(group) for group in groups])
        self._everyone = np.ones(len(self._costs), bool)

    def best_first(self, may_give: Callable[[str], bool]) -> Iterator[Idea]:
        """By its own worth, and by that of the clues which it leaves whole for later turns."""
        worth = self._worth(self._everyone)
        places = np.unravel_index(np.argsort(-worth, axis=None, kind="stable"), worth.shape)
        ideas = ((float(worth[row, column]), self._idea(row, column + 1)) for row, column in zip(*places, strict=True))
        ideas = (pair for pair in ideas if may_give(pair[1][0]))  # or the plan would count on clues that can't be given
        best = [idea for _, idea in zip(range(PLANNED), ideas, strict=False)]
        single = max(float(worth[:, 0].max()), 0)

        def planned(value: float, idea: Idea) -> float:
            """A later clue counts for what it gains over a clue for one word, and so does this one."""
            taken = set(idea[1])
            for later, (_, targets) in best:
                if later > single and taken.isdisjoint(targets):
                    taken.update(targets)
                    value += LATER * (later - single)
            return value

        yield from (idea for _, idea in sorted(best, key=lambda pair: -planned(*pair)))
        yield from (idea for _, idea in ideas)

    def for_all(self) -> Iterator[Idea]:
        """Clues by their chance of finding every agent. The extra guess can take one that has had a clue before."""
        count = len(self._key.own)
        numbers, chances = range(count, max(count - 2, 0), -1), []
        last_is_clued = np.array([word in self._key.clued for word in self._key.own])[self._order[:, -1]]
        for number in numbers:
            reach, loss = self._outcome(self._everyone, number)
            rest = 1 if number == count else REMEMBERED * last_is_clued
            chances.append(reach[:, -1] * self._seen[:, :number].prod(axis=1) * rest * np.exp(-self._drawbacks - loss))
        for place in np.argsort(-np.array(chances), axis=None, kind="stable"):
            column, row = divmod(place, len(self._clue_words))
            yield self._idea(row, numbers[column])

    def worth_without(self, enemy: str) -> float:
        """How good the best clues would be with that word covered."""
        others = np.arange(len(self._costs)) != self._key.enemy.index(enemy)
        return float(np.sort(self._worth(others).max(axis=1))[-CLUES_AHEAD:].mean())

    def hardest(self) -> str:
        """The agent whose best clue comes to mind least plainly."""
        best = np.full(len(self._key.own), -np.inf)
        np.maximum.at(best, self._order, self._sorted(self._recalled) - self._drawbacks[:, None])
        return self._key.own[best.argmin()]

    def _sorted(self, values: Floats) -> Floats:
        """The agents' columns, the plainest first."""
        return np.take_along_axis(values, self._order, axis=1)

    def _idea(self, row: int, number: int) -> Idea:
        return self._clue_words[row], tuple(self._key.own[index] for index in self._order[row, :number])

    def _worth(self, others: NDArray[np.bool_]) -> Floats:
        """Agents gained less the cost of misses: a row for each clue word, a column for each number."""
        least_link = self._other_links[:, others].max(axis=1, initial=-np.inf) - OUTSHONE
        above_assassin = self._other_links[:, self._costs == ASSASSIN_COST].max(axis=1, initial=-np.inf)
        columns = []
        for number in range(1, min(len(self._key.own), self._risk.most_targets) + 1):
            reach, loss = self._outcome(others, number)
            weakest = self._link[:, :number].min(axis=1)
            unsound = (weakest < least_link) | (self._plain[:, number - 1] < self._risk.least_plain)
            faults = NEAR_ASSASSIN * (weakest < above_assassin + ASSASSIN_MARGIN) + UNSOUND * unsound
            gain = (reach * self._gains[:, :number]).sum(axis=1)
            gain += self._risk.daring * reach[:, 0] ** FIRST_SAFE * self._seen[:, 1:number].cumprod(axis=1).sum(axis=1)
            gain += self._risk.greed * (number - 1)
            columns.append(gain - self._risk.caution * loss - faults * number - self._drawbacks)
        return np.column_stack(columns)

    def _outcome(self, others: NDArray[np.bool_], number: int) -> tuple[Floats, Floats]:
        """For each clue word, the chance of finding the first, second and later targets, and the likely cost."""
        costs = self._costs[others]
        reach, loss = _guessing(SHARPNESS * self._link[:, :number], SHARPNESS * self._other_links[:, others], costs)
        strange_reach, strange_loss = _guessing(
            STRANGERS_SHARPNESS * self._alike[:, :number], STRANGERS_SHARPNESS * self._others_alike[:, others], costs
        )
        return reach + STRANGERS * (strange_reach - reach), loss + STRANGERS * (strange_loss - loss)


def _guessing(targets: Floats, others: Floats, costs: Floats) -> tuple[Floats, Floats]:
    """The same for one kind of guesser, from the logarithm of each word's pull on it."""
    wrong, pull = np.exp(others), np.exp(np.sort(targets, axis=1))
    right = np.cumsum(pull, axis=1)[:, ::-1]  # the targets that are left at each guess
    total = right + wrong.sum(axis=1, keepdims=True)
    reach = np.cumprod(right / total, axis=1)
    # reach / right is the chance of getting to a guess, over that guess's total.
    return reach, (reach / right).sum(axis=1) * (wrong @ costs)
