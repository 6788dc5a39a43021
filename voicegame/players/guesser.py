"""The computer as guesser. It is handed the public view alone, and its memory is that view's history."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.players.level import Level
from voicegame.players.links import Links
from voicegame.players.risk import is_last_turn, risk
from voicegame.rules import UNLIMITED, Clue, Mode, PublicView, Side, agent_of

Chances = NDArray[np.float64]

# A link that is one stronger makes a word e to this power times as likely to be meant.
SHARPNESS = 1.4
# Some clues rest on a link that we can't see. One weaker than this is no likelier than that.
FAINTEST_LINK = 1.6
# A word that has everything in common with the clue's other words is e to this power times as likely to be meant.
TOGETHER = 4.0
# So many more words than the number are compared with each other.
RIVALS = 5
# A word that has turned out to be an agent is this many times as likely to have been meant as a hidden one.
PROVEN = 3.0
# Of two words that are about as likely, it takes that of the latest clue first, as its partner expects.
FRESH_FIRST = 0.15
# "Unlimited" says nothing of how many words are meant.
UNLIMITED_MEANS = 2
# Of the agents that are left in Duet, about this share is on a given face.
FACE_SHARE = 9 / 15


class Hunch(NamedTuple):
    word: str
    chance: float  # that it is an agent


class Guesser:
    def __init__(self, links: Links, level: Level) -> None:
        self._links, self._level = links, level

    def knows(self, clue: str) -> bool:
        return self._links.knows(clue)

    def strangers(self, cards: Sequence[str]) -> list[str]:
        """The cards of which it knows nothing."""
        return [card for card in cards if not any(map(self._links.knows, self._links.things(card)))]

    def reason(self, clue: str, card: str) -> str:
        return self._links.reason(clue, card)

    def study(self, word: str) -> None:
        """Do the slow work on a board word ahead of time. The spymaster thinks with the same links, and gains too."""
        self._links.strengths(word, [word])

    def rank(self, clue: str, words: Sequence[str]) -> list[str]:
        """The words, the best first."""
        strengths = dict(zip(words, self._links.strengths(clue, words), strict=True)) if words else {}
        return sorted(words, key=lambda word: (-strengths[word], word))

    def pick(self, view: PublicView) -> str | None:
        """The next guess for the clue in play, or None to end the turn."""
        hunch = self._best(view, view.turn)
        if not view.guessed or _must_finish(view):
            return hunch.word
        taken = risk(self._level, view, view.turn)
        is_extra = view.clue is not None and view.clue.number == len(view.history[-1].guesses)
        return hunch.word if hunch.chance >= taken.least_chance and (taken.extra_guess or not is_extra) else None

    def last_chance(self, view: PublicView, side: Side) -> Hunch | None:
        """That side's best guess in Duet's sudden death, or None if it has nothing left to find."""
        return None if side.other in view.finished else self._best(view, side.other)

    def _best(self, view: PublicView, giver: Side) -> Hunch:
        words = [word for word in view.visible if word not in view.missed.get(giver, ())]
        unmeant, unwarned = np.ones(len(words)), np.ones(len(words))
        fresh = np.zeros(len(words))
        for age, (clue, found) in enumerate(_clues(view, giver)):
            if clue.number == 0:
                unwarned *= 1 - self._meant(clue.word, 1, words, [])
            else:
                number = UNLIMITED_MEANS if clue.number == UNLIMITED else clue.number
                meant = self._meant(clue.word, number, words, found)
                unmeant, fresh = unmeant * (1 - meant), fresh if age else meant
        # The agents that no clue accounts for may be any of the other words.
        unclued = max(_agents_left(view, giver) - (1 - unmeant).sum(), 0)
        luck = min(unclued / max(unmeant.sum(), 1), 1)
        chances = (1 - unmeant * (1 - luck)) * unwarned
        best = int((chances * (1 + FRESH_FIRST * fresh)).argmax())
        return Hunch(words[best], float(chances[best]))

    def _meant(self, clue: str, number: int, words: list[str], found: list[str]) -> Chances:
        """Each word's chance of being one of the clue's. Agents found since the clue take up its places too."""
        strengths = self._links.strengths(clue, [*words, *found]).astype(float)
        odds = np.exp(SHARPNESS * strengths) + np.exp(SHARPNESS * FAINTEST_LINK)
        odds[len(words) :] *= PROVEN
        if number > 1:  # the words are read as a set: each gains by sharing a sense of the clue with the likely others
            likely = np.argsort(-odds)[: number + RIVALS]
            kinship = self._links.kinship(clue, [[*words, *found][index] for index in likely])
            odds[likely] *= np.exp(TOGETHER * kinship @ among(odds, number)[likely] / (number - 1))
        return among(odds, number)[: len(words)]


def among(odds: Chances, number: int) -> Chances:
    """Each item's chance of being among `number` chosen, if a choice is as likely as the product of its odds."""
    number = min(number, len(odds))
    # In each item's row, column k adds up the products of every k of the other items.
    products = np.zeros((len(odds), number))
    products[:, 0] = 1
    for other in odds[:, None] - np.diag(odds):
        products[:, 1:] += products[:, :-1] * other[:, None]
    weights = odds * products[:, -1]
    chances: Chances = number * weights / weights.sum()
    return chances


def _clues(view: PublicView, giver: Side) -> Iterator[tuple[Clue, list[str]]]:
    """The giver's clues that stood, each with the agents that have been covered since."""
    found: list[str] = []
    for turn in reversed(view.history):
        picks = [*turn.guesses, *([turn.cover] if turn.cover else [])]
        found = [*found, *(pick.word for pick in picks if pick.identity is agent_of(giver))]
        if turn.side is giver and turn.clue and not turn.rejected:
            yield turn.clue, found


def _must_finish(view: PublicView) -> bool:
    """Whether stopping would lose a game that these guesses could still win."""
    is_in_reach = view.guesses_left is None or view.guesses_left >= view.agents_left[agent_of(view.turn)]
    return is_last_turn(view, view.turn) and is_in_reach


def _agents_left(view: PublicView, giver: Side) -> float:
    left = view.agents_left[agent_of(giver)]
    return max(left * FACE_SHARE, 1) if view.mode is Mode.DUET and not view.finished else left
