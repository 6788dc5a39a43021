"""Turns Whisper's scores into probabilities, and joins two models' opinions.

The constants were chosen on recordings of people in noisy rooms, each scored with its word on the board and off it.
Scores are log-probabilities.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.interface import Hypothesis

HABIT_SHARE = 0.4  # of the model's liking for a word whatever it hears, which is taken off
# The game's few phrases are far likelier than the model thinks. More would turn words off the board into guesses.
WORD_BONUS = 5.25
SENTENCE_BONUS, SENTENCE_BONUS_A_WORD = 3.5, 1.0
FOREIGN_BONUS = 5.0  # in other languages the model finds even the right sentence unlikely
FOREIGN_TRUST = 0.65  # and it is surer of one word against another than it should be
ALIKE, UNLIKE_COST = 0.7, 5.0  # but what it writes is mostly spelt much like the right word
CLUE_BONUS = 2.5
BARE_TRANSCRIPT = 0.9  # with nothing to check it against, it is never beyond doubt
ANYTHING_ELSE, WORD_ALLOWANCE = 0.5, 3.0  # all that was neither written nor scored

# Powers of each model's probabilities. They add up to more than 1, since agreement is evidence.
QUICK_POWER, CAREFUL_POWER = 0.35, 1.0
QUICK_LEAST, CAREFUL_LEAST = 0.02, 3e-4  # neither has a veto, nor does it score every phrase
FAVOURITES = 4  # of the quick model's, which the careful one scores too
QUICK_NUMBER_POWER = 0.6  # the quick model hears a clue's number nearly as well
NUMBER_DOUBT = 0.6  # and is less ready to take a clue's second word for one
DISSENT = 0.3  # the share of the quick model's probabilities that stands whatever the careful one says
DISAGREEMENT = 0.35  # two different transcripts are more likely noise than a word that is off the board


class Scored(NamedTuple):
    text: str
    score: float
    habit: float
    bonus: float = 0.0

    def total(self) -> float:
        return self.score - HABIT_SHARE * self.habit + self.bonus


class Opinion(NamedTuple):
    known: dict[str, float]  # the probability of each of the game's phrases that was scored
    free: list[Hypothesis]  # the transcript, or the clues that it may be
    transcript: str  # without case or punctuation

    @property
    def hypotheses(self) -> list[Hypothesis]:
        return [*(Hypothesis(*pair) for pair in self.known.items()), *self.free]

    @property
    def is_clue(self) -> bool:
        return len(self.free) > 1

    @property
    def favourites(self) -> list[str]:
        ranked = sorted(self.known, key=self.known.__getitem__, reverse=True)
        return [text for text in ranked[:FAVOURITES] if self.known[text] > CAREFUL_LEAST * self.known[ranked[0]]]

    @property
    def unknown(self) -> float:
        return max(1 - sum(self.known.values()), CAREFUL_LEAST)


def sentence_bonus(sentence: str, language: str) -> float:
    return SENTENCE_BONUS + FOREIGN_BONUS * (language != "en") + SENTENCE_BONUS_A_WORD * sentence.count(" ")


def temper(known: list[Scored], likeness: Mapping[str, float]) -> list[Scored]:
    """Correct the scores for a language that the model knows poorly. `likeness` is to its transcript, from 0 to 1."""
    spelt = [each._replace(score=each.score - UNLIKE_COST * max(0.0, ALIKE - likeness[each.text])) for each in known]
    best = max((each.total() for each in spelt), default=0.0)
    return [each._replace(score=each.score + (1 - FOREIGN_TRUST) * (best - each.total())) for each in spelt]


def weigh(known: list[Scored], free: Scored | None, clues: list[Hypothesis], transcript: str) -> Opinion:
    """`free` is the transcript, unless that is among the known. If it has a clue's shape, the clues share its part."""
    written = free.score - HABIT_SHARE * free.habit + CLUE_BONUS * bool(clues) if free else -np.inf
    scores = [each.total() for each in known]
    scores.append(np.logaddexp(written, ANYTHING_ELSE))
    *shares, unknown = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    # Among all that is not known, a long transcript has to be less probable than a short one.
    credit = 1 / (1 + np.exp(min(ANYTHING_ELSE - WORD_ALLOWANCE * transcript.count(" ") - written, 50)))
    parts = (clues or [Hypothesis(free.text, float(credit) * BARE_TRANSCRIPT)]) if free else []
    hypotheses = [Hypothesis(part.text, part.probability * unknown) for part in parts]
    return Opinion({each.text: share for each, share in zip(known, shares, strict=True)}, hypotheses, transcript)


def join(quick: Opinion, careful: Opinion) -> Opinion:
    def both(first: float, second: float) -> float:
        return float(max(first, QUICK_LEAST) ** QUICK_POWER * max(second, CAREFUL_LEAST) ** CAREFUL_POWER)

    known = {text: both(quick.known.get(text, 0), careful.known.get(text, 0)) for text in quick.known | careful.known}
    unknown = both(quick.unknown, careful.unknown) * (1 if quick.transcript == careful.transcript else DISAGREEMENT)
    total = sum(known.values()) + unknown
    # Where the two favour different phrases, both stay in the running, so that the game asks.
    scale = (1 - DISSENT * sum(quick.known.values())) / total
    known = {text: weight * scale + DISSENT * quick.known.get(text, 0) for text, weight in known.items()}
    fuller = quick if _loses_part_of_clue(careful, quick) else careful
    free = [Hypothesis(each.text, each.probability / fuller.unknown * unknown * scale) for each in fuller.free]
    if all(opinion.is_clue and " " in opinion.transcript for opinion in (quick, careful)):
        free = _pool_numbers(free, (careful if fuller is quick else quick).free)
    return Opinion(known, free, fuller.transcript)


def _pool_numbers(clues: list[Hypothesis], others: list[Hypothesis]) -> list[Hypothesis]:
    by_number = {each.text.rpartition(", ")[2]: each.probability for each in others}
    own = np.array([each.probability for each in clues]) + 1e-12
    other = np.array([by_number.get(each.text.rpartition(", ")[2], 0.0) for each in clues]) + 1e-12
    pooled = own * np.maximum(other / other.sum(), QUICK_LEAST) ** QUICK_NUMBER_POWER
    total = own.sum() * min(1.0, other.sum() / own.sum()) ** NUMBER_DOUBT
    return [Hypothesis(each.text, float(p)) for each, p in zip(clues, pooled * total / pooled.sum(), strict=True)]


def _loses_part_of_clue(careful: Opinion, quick: Opinion) -> bool:
    """Shown clues of one word, the larger model tidies "dog, shore, 2" into "dog, 2", or drops the number."""
    if not (careful.is_clue and quick.is_clue):
        return quick.is_clue and bool(careful.free)
    if " " not in careful.transcript:
        return " " in quick.transcript
    short, long = (re.findall(r"\w+", opinion.free[0].text.casefold())[:-1] for opinion in (careful, quick))
    return set(short) < set(long)
