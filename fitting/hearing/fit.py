"""Fits the weights under which the right candidates are likeliest."""

from collections import defaultdict
from collections.abc import Callable, Mapping

import numpy as np
from scipy.optimize import minimize

from fitting.hearing.plan import WEIGHTS
from fitting.hearing.trials import Trial
from voicegame.hearing.engines.whisper.calibration import OTHER, Features

SHRINKAGE = 0.5  # of each weight towards 0, in units of the feature's spread
OWN_SHRINKAGE = 5.0  # towards the weights that it shares
FOREIGN_SHRINKAGE = 1.5  # towards the English weights
FREE = 0.1
SORTS = {"clue": "wording", "guess": "wording", "answer": "wording", "answer-word": "board-word"}


def fit_english(trials: list[Trial]) -> dict[str, Features]:
    """Choices of one sort are first fitted together, so that one with few cases leans on the others."""
    shared = {sort: fit(some) for sort, some in _grouped(trials, _sort).items()}
    return {name: fit(some, shared[_sort(name)], OWN_SHRINKAGE) for name, some in _grouped(trials).items()}


def fit_foreign(trials: list[Trial], english: Mapping[str, Features]) -> dict[str, Features]:
    """Each choice leans on its English twin. Nothing flows back, so a new language leaves English as it was."""
    groups = _grouped(trials).items()
    return {name: fit(some, english[name.replace("foreign", "en")], FOREIGN_SHRINKAGE) for name, some in groups}


def _grouped(trials: list[Trial], by_name: Callable[[str], str] = str) -> dict[str, list[Trial]]:
    groups = defaultdict[str, list[Trial]](list)
    for trial in trials:
        groups[by_name(trial.choice.name)].append(trial)
    return groups


def _sort(name: str) -> str:
    _, what, models = name.split()
    return f"{SORTS.get(what, what)} {models}"


def fit(some: list[Trial], centre: Features | None = None, shrinkage: float = SHRINKAGE) -> Features:
    """A conditional logit, in which any of the right candidates will do. The weights are shrunk towards `centre`."""
    centre = centre or {}
    rows = [row for trial in some for row in trial.choice.rows]
    names = sorted({name for row in (*rows, centre) for name in row})
    features = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    # A feature that few candidates have is scaled by its size among those.
    spread = np.array([max(column[column != 0].std(), 1.0) if column.any() else 1.0 for column in features.T])
    spread[np.equal(names, OTHER)] = FREE  # it takes up the mean of every other feature, so it is hardly shrunk
    features /= spread
    right, sizes = np.concatenate([trial.right for trial in some]), [len(trial.right) for trial in some]
    counts = np.array([WEIGHTS.get(trial.kind, 1.0) for trial in some])
    starts = np.cumsum([0, *sizes[:-1]])

    start = np.array([centre.get(name, 0.0) for name in names]) * spread

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        every = features @ weights
        good = np.where(right, every, -np.inf)
        total, hit = (np.logaddexp.reduceat(scores, starts) for scores in (every, good))
        excess = np.exp(every - np.repeat(total, sizes)) - np.exp(good - np.repeat(hit, sizes))
        slope = excess * np.repeat(counts, sizes) @ features
        moved = weights - start
        return (total - hit) @ counts + shrinkage * moved @ moved / 2, slope + shrinkage * moved

    weights = minimize(loss, start, jac=True, method="L-BFGS-B").x / spread
    return {str(name): round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}
