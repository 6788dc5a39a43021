"""Seeded cases in voices and words that the calibration was not fitted on, through the real recogniser.

One utterance may pass or fail with the processor's rounding, so each floor lies some cases under today's figure.
"""

from functools import cache
from itertools import islice, product

import pytest

from fitting.hearing.corpus import Case, Corpus
from fitting.hearing.grading import is_mended, shares
from fitting.hearing.lines import Line
from tests.speech import RATE, scene
from voicegame.hearing.context import Context
from voicegame.hearing.engines import open_engine
from voicegame.language.intents import Expect

pytestmark = pytest.mark.slow

WORDS = ("castle", "candle", "penguin", "lemon", "dolphin", "rocket", "spider", "jungle", "violin", "ice cream")
CLOSE_CALLS = {"en": ("is lemon there", "lemon"), "nb": ("banan", "banan"), "sl": ("banana", "banana")}


@cache
def table(language):
    corpus = Corpus(language, "test")
    return corpus, open_engine(corpus.book, "whisper")


def close_call(corpus):
    """What one processor has heard and another has not."""
    text, word = CLOSE_CALLS[corpus.book.code]
    audio = scene(f"{corpus.book.wake_word}, {text}", voice=corpus.book.voice)
    line = Line((text,), Context(Expect.GUESS, tuple(dict.fromkeys([word, *WORDS]))))
    return Case(text, "guess", "quiet", line, None, True, audio, 0.5, len(audio) / RATE - 2)


@pytest.mark.parametrize(
    ("language", "counts", "room", "wakes", "least", "most"),
    [
        ("en", {"guess": 24, "command": 6}, "quiet", True, {"right": 85}, {"wrong": 10}),
        ("en", {"guess": 24}, "kitchen", False, {"right": 65}, {"wrong": 21}),
        ("en", {"off-board": 12}, "quiet", True, {"right": 50}, {}),
        ("en", {"clue": 30}, "quiet", True, {"word": 55, "number": 85}, {"wrong": 14}),
        ("en", {"clue": 16}, "kitchen", False, {"word": 20, "number": 70}, {}),
        ("en", {"guess-sentence": 8, "clue-sentence": 8, "two-words": 6}, "quiet", False, {"right": 40}, {"wrong": 32}),
        (
            "en",
            {"answer": 24, "answer-sentence": 8, "no-answer": 8},
            "kitchen",
            False,
            {"right": 68},
            {"false yes": 5},
        ),
        ("nb", {"guess": 8, "yes-no": 12}, "quiet", False, {"right": 40}, {"false yes": 10}),
        ("sl", {"guess": 8, "yes-no": 12}, "quiet", False, {"right": 68}, {"false yes": 10}),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, dict) else None,
)
def test_hearing_is_no_worse_than_it_was(language, counts, room, wakes, least, most):
    corpus, engine = table(language)
    cases = list(corpus.cases(counts, room, wakes))
    if "guess" in counts and room == "quiet":
        cases.append(close_call(corpus))
    found = shares(engine, corpus.book, cases)
    assert all(found[name] >= floor for name, floor in least.items()), found
    assert all(found[name] <= ceiling for name, ceiling in most.items()), found


@pytest.mark.parametrize(("spells", "least"), [(False, 5), (True, 10)], ids=["said again", "spelled"])
def test_one_correction_mends_no_fewer_misheard_clues_than_it_did(spells, least):
    corpus, engine = table("en")
    assert sum(is_mended(corpus, case, engine, spells) for case in misheard_clues()) >= least


@cache
def misheard_clues():
    corpus, engine = table("en")
    cases = corpus.cases({"clue": 100}, "quiet", wakes=True)
    return list(islice((case for case in cases if not shares(engine, corpus.book, [case])["right"]), 16))


def test_a_norwegian_command_is_not_taken_for_the_clue_that_is_due():
    corpus, engine = table("nb")
    line = Line(("vi gir opp",), Context(Expect.CLUE, WORDS))
    voices = product(("nb", "nb+m1", "nb+m3", "nb+f2"), (0.5, 0.713))
    sounds = [scene(f"datamaskin, {line.text}", voice=voice, before=before) for voice, before in voices]
    cases = [Case("", "clue-command", "quiet", line, None, True, audio, 0.5, len(audio) / RATE - 2) for audio in sounds]
    assert shares(engine, corpus.book, cases)["right"] >= 50
