"""Turns what the models measured into probabilities, by weights that `python -m fitting.hearing` fits."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

FILE = Path(__file__).with_name("calibration.json")
MODELS = ("quick", "careful")
OTHER = "other"  # the candidate that stands for everything that is not listed
LEAST = -20.0  # a log-probability says no more below this
Features = dict[str, float]


class Choice(NamedTuple):
    """Candidates, of which one is right."""

    name: str  # of its weights, such as "en clue-word careful"
    candidates: dict[str, Features]  # by their text
    other: Features | None  # None if one of them must be right

    @property
    def rows(self) -> list[Features]:
        return [*self.candidates.values(), *([self.other] if self.other else [])]


def choice_name(language: str, what: str, models: int) -> str:
    """The languages other than English share their weights, so a new one needs no fit."""
    return f"{'en' if language == 'en' else 'foreign'} {what} {MODELS[models - 1]}"


def probabilities(choice: Choice) -> dict[str, float]:
    """The likeliest first. What they lack of 1 is the chance that none is right."""
    weights = load()[choice.name]
    scores = np.array([sum(weights.get(name, 0.0) * value for name, value in row.items()) for row in choice.rows])
    shares = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
    return dict(sorted(zip(choice.candidates, shares, strict=False), key=lambda pair: -pair[1]))


def save(weights: Mapping[str, Features]) -> None:
    FILE.write_text(json.dumps(weights, indent=1, ensure_ascii=False, sort_keys=True) + "\n", encoding="utf-8")
    load.cache_clear()


@cache
def load() -> Mapping[str, Features]:
    weights: dict[str, Features] = json.loads(FILE.read_text(encoding="utf-8"))
    return weights
