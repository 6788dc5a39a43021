"""Runs the models over the corpus, and fits the weights under which the right candidates are likeliest."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz
from scipy.optimize import minimize

from fitting.hearing.corpus import Case
from fitting.hearing.grading import NO_MOVE
from fitting.hearing.plan import WEIGHTS
from voicegame.hearing.decision import policy
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.engines.interface import RATE, Hypothesis
from voicegame.hearing.engines.whisper.calibration import OTHER, Choice, Features
from voicegame.hearing.engines.whisper.engine import WhisperEngine, weigh
from voicegame.hearing.engines.whisper.transcript import letters
from voicegame.hearing.engines.whisper.wordings import BARE_CLUE
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.words import sounds

BEFORE_S, AFTER_S = 0.3, 0.3  # as the segmenter cuts an utterance
SHRINKAGE = 0.5  # of each weight towards 0, in units of the feature's spread
OWN_SHRINKAGE = 5.0  # towards the weights that it shares
FREE = 0.1
CLOSE = 75  # percent of a text's letters
NOTHING = Intent(Act.UNCLEAR)


class Trial(NamedTuple):
    choice: Choice
    right: list[bool]  # for each candidate, and last for the choice's `other`
    kind: str  # of the case


def trials(engine: WhisperEngine, book: Phrasebook, case: Case, careful: bool) -> Iterator[Trial]:
    """A wording is right if it means what the true one does. A clue's word and number are judged on their own.

    The careful model is asked only where it would be in a game: where the quick one leaves doubt.
    """
    is_answer = case.context.expect is Expect.ANSWER
    address = Address.WAKE_WORD if case.wakes else Address.NONE if is_answer else Address.BUTTON
    interpreter = Interpreter(book, book.wake_word, case.context)

    def meaning(text: str) -> Intent:
        intent = policy.decide(interpreter.meanings([Hypothesis(text, 1.0)], address))
        if intent.act in NO_MOVE:
            return NOTHING
        word = (
            ("several words" if " " in intent.word else "a word")
            if intent.act in (Act.CLUE, Act.CORRECT)
            else intent.word
        )
        return replace(intent, word=word, sure=True, then=(), remark=False)

    line = case.line
    meant = (
        NOTHING
        if case.kind in ("off-board", "no-answer") and meaning(line.text).act is not Act.NO
        else meaning(line.text)
    )
    if case.kind == "two-words":
        meant = Intent(Act.CLUE, "several words", line.number)
    audio = case.audio[int((case.start - BEFORE_S) * RATE) : int((case.end + AFTER_S) * RATE)]
    opinions = engine.measure(audio, interpreter.query(address))
    evidence = next(opinions)
    if careful:
        is_settled = evidence and policy.is_settled(interpreter.meanings(weigh(evidence), address))
        evidence = None if is_settled else next(opinions)
    if evidence is None:
        return
    is_one_clue = meant.act is Act.CLUE and meant.word == "a word" and meant.number is not None
    right = [is_one_clue if text == BARE_CLUE else meaning(text) == meant for text in evidence.wording.candidates]
    close = [r and _is_close(text, case) for text, r in zip(evidence.wording.candidates, right, strict=True)]
    # "lemon" means what "I think it's lemon" does. Were it right too, it would also win on "not lemon".
    right = [*close, False] if any(close) else [*right, meant == NOTHING or not any(right)]
    yield Trial(evidence.wording, right, case.kind)
    if evidence.clue_word and line.word:
        right = [sounds.homophones(word, line.word, book.code) for word in evidence.clue_word.candidates]
        yield Trial(evidence.clue_word, [*right, not any(right)], case.kind)
    if evidence.clue_number and is_one_clue:
        right = [book.numbers[form] == meant.number for form in evidence.clue_number.candidates]
        yield Trial(evidence.clue_number, [*right, not any(right)], case.kind)


def _is_close(text: str, case: Case) -> bool:
    return case.kind == "clue" if text == BARE_CLUE else fuzz.ratio(letters(text), letters(case.line.text)) >= CLOSE


def fit_all(all_trials: Iterable[Trial]) -> dict[str, Features]:
    """Choices of one sort are first fitted together, so that one with few cases leans on the others."""
    by_name, by_sort = defaultdict[str, list[Trial]](list), defaultdict[str, list[Trial]](list)
    for trial in all_trials:
        by_name[trial.choice.name].append(trial)
        by_sort[_sort(trial.choice.name)].append(trial)
    shared = {sort: fit(some) for sort, some in by_sort.items()}
    return {name: fit(some, shared[_sort(name)], OWN_SHRINKAGE) for name, some in by_name.items()}


def _sort(name: str) -> str:
    _, what, models = name.split()
    return f"{what if what.startswith('clue-') else 'wording'} {models}"


def fit(some: list[Trial], centre: Features | None = None, shrinkage: float = SHRINKAGE) -> Features:
    """A conditional logit, in which any of the right candidates will do. The weights are shrunk towards `centre`."""
    centre = centre or {}
    rows = [row for trial in some for row in (*trial.choice.candidates.values(), trial.choice.other)]
    names = sorted({name for row in (*rows, centre) for name in row})
    features = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    # A feature that few candidates have is scaled by its size among those.
    spread = np.array([max(column[column != 0].std(), 1.0) if column.any() else 1.0 for column in features.T])
    spread[names.index(OTHER)] = FREE  # it takes up the mean of every other feature, so it is hardly shrunk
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
