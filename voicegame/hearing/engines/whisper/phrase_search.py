"""Finds the known phrases that fit a sound best, whatever the free transcript says.

Outside English a transcript may share few letters with what was said. Scoring two thousand phrases would take seconds,
so their shared beginnings are followed as a beam.
"""

from functools import lru_cache
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.whisper.decoder import Tokens
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.scorer import Scorer, cases

BEAM, FOUND = 16, 4  # these only bound the search
LETTER = 1.2  # about what a letter of the right phrase costs. Without this credit the shortest phrases always win


class Tree(NamedTuple):
    branches: dict[Tokens, dict[int, int]]  # the tokens that may follow each beginning, with their lengths
    phrases: dict[Tokens, str]


def search(scorer: Scorer, phrases: tuple[str, ...]) -> dict[str, float]:
    """Each with its score, which may be above 0."""
    tree, found = _tree(scorer.model, phrases), dict[Tokens, float]()
    beam: dict[Tokens, float] = {(): 0.0}
    while beam:
        scorer.decoder.prepare(scorer.opening + start for start in beam)
        longer = {}
        for start, score in beam.items():
            chances = scorer.chances(start)
            for token, length in tree.branches.get(start, {}).items():
                longer[*start, token] = score + float(chances[token]) + LETTER * length
            if start in tree.phrases:
                found[start] = score + float(np.logaddexp.reduce(chances[scorer.model.stops]))
        beam = _best(longer, BEAM, least=max(found.values(), default=-np.inf))
    return {tree.phrases[tokens]: score for tokens, score in reversed(_best(found, FOUND).items())}


def _best(scores: dict[Tokens, float], count: int, least: float = -np.inf) -> dict[Tokens, float]:
    return {key: scores[key] for key in nlargest(count, scores, key=scores.__getitem__) if scores[key] > least}


@lru_cache(maxsize=4)
def _tree(model: Whisper, phrases: tuple[str, ...]) -> Tree:
    tree = Tree({}, {model.tokens(f" {text}"): phrase for phrase in phrases for text in cases(phrase)})
    lengths = {token: len(model.text((token,))) for token in set().union(*tree.phrases)}
    for tokens in tree.phrases:
        for place, token in enumerate(tokens):
            tree.branches.setdefault(tokens[:place], {})[token] = lengths[token]
    return tree
