"""How well, how fast and how cheaply the game hears, beside a plain faster-whisper pipeline.

usage: python -m benchmarks.hearing [KIND ...] [--rooms ROOM ...] [--cases N] [--minutes N] [--language L] [--baseline]

It listens to the corpus's test voices and words, which the calibration was not fitted on. The defaults take about ten
minutes on two cores.
"""

import argparse
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterable
from random import Random
from statistics import median

import numpy as np

from benchmarks.hearing_baseline import Baseline
from fitting.hearing.corpus import Case, Corpus
from fitting.hearing.grading import grade, is_mended, is_move, listener_for
from fitting.hearing.plan import ENGLISH
from fitting.hearing.rooms import ROOMS
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.interface import RATE, Audio, Engine
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import replay
from voicegame.hearing.segmenter.recent_sound import TICK

KINDS = [*ENGLISH, "yes-no"]
ANSWERS = ("answer", "yes-no", "answer-sentence", "choice", "no-answer", "answer-nothing")  # with no wake word
DEFAULT_KINDS = ["guess", "clue", "command", "guess-sentence", "clue-sentence", "yes-no"]
MENDS = (("right once said again", False), ("right once spelled", True))
TALK_MINUTES = 5  # that are rendered; a longer run repeats them
WARM_START = """
from voicegame.hearing.engines import open_engine
from voicegame.hearing.listener import Listener
from voicegame.language.phrasebook import load
Listener(open_engine(load("en"), "whisper", {size!r}), load("en"))
"""


def accuracy(corpus: Corpus, cases: list[Case], hearer: Engine | Baseline, show_misses: bool) -> str:
    counts, delays = Counter[str](), []
    for case in cases:
        listener = None if isinstance(hearer, Baseline) else listener_for(hearer, corpus.book, case)
        heard = replay(listener, case.audio) if listener else hearer.hear(case.audio, case.context)
        grades = grade(corpus.book, case, heard)
        if case.kind == "clue" and not isinstance(hearer, Baseline):
            mends = (name for name, spells in MENDS if "right" in grades or is_mended(corpus, case, hearer, spells))
            grades.update(list(mends))
        counts.update(grades)
        if "right" in grades:
            delays += [each.at + each.compute - case.end for each in heard if is_move(each.intent)]
        elif show_misses:
            said = [f"{each.intent.act} {each.intent.word} {each.intent.number}" for each in heard]
            print(f"    {case.speaker.voice}: {case.line.text!r} gave {said}")
    figures = [f"{name} {counts[name] / len(cases):.0%}" for name in sorted({"right", "wrong", *counts})]
    return ", ".join(figures) + (f", after {median(delays):.2f} s" if delays else "")


def cost(listener: Listener, minutes: Iterable[Audio]) -> str:
    """Feed a minute at a time. The backlog is how far a live listener would be behind."""
    processor = backlog = worst = 0.0
    replies = count = 0
    for audio in minutes:
        for frame in audio[: len(audio) // TICK * TICK].reshape(-1, TICK):
            wall, used = time.perf_counter(), time.process_time()
            replies += len(listener.feed(frame))
            processor += time.process_time() - used
            backlog = max(0.0, backlog + time.perf_counter() - wall - TICK / RATE)
            worst = max(worst, backlog)
        count += 1
    return (
        f"{processor / 60 / count:.1%} of a core, {replies} replies in {count} minutes, "
        f"backlog at most {worst:.2f} s and {backlog:.2f} s at the end"
    )


def costs(corpus: Corpus, engine: Engine, minutes: int, size: str) -> None:
    rng, (case,) = Random(1), corpus.cases({"guess": 1}, "quiet", wakes=True)
    talk = [corpus.table_talk(60, rng) for _ in range(min(minutes, TALK_MINUTES))]
    print("table talk:", cost(listener_for(engine, corpus.book, case), (talk[m % len(talk)] for m in range(minutes))))
    hiss = np.random.default_rng(1).normal(0, 0.001, 60 * RATE).astype(np.float32)
    print("silence:", cost(listener_for(engine, corpus.book, case), [hiss]))
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", WARM_START.format(size=size)], check=True)
    print(f"warm start: {time.perf_counter() - began:.1f} s from a new process to a listener", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kinds", nargs="*", default=DEFAULT_KINDS, help=f"of: {', '.join(KINDS)}")
    parser.add_argument("--rooms", nargs="+", default=["quiet", "kitchen"], choices=ROOMS)
    parser.add_argument("--cases", type=int, default=50, help="for each kind and room")
    parser.add_argument("--minutes", type=int, default=0, help="of table talk, for the processor time")
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", default="small")
    parser.add_argument("--push", action="store_true", help="use the button, and not the wake word")
    parser.add_argument("--baseline", action="store_true", help="in English, after the wake word")
    parser.add_argument("--misses", action="store_true", help="print what was not understood")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"there is no kind {unknown.pop()!r}")
    corpus = Corpus(options.language, "test")
    engine = open_engine(corpus.book, "whisper", options.size)
    if options.minutes:
        costs(corpus, engine, options.minutes, options.size)
    hearers = {"voicegame": engine} | ({"baseline": Baseline()} if options.baseline else {})
    for kind in options.kinds if options.cases else ():
        for room in options.rooms:
            cases = list(corpus.cases({kind: options.cases}, room, wakes=not (options.push or kind in ANSWERS)))
            for name, hearer in hearers.items():
                print(f"{name:10}{kind:16}{room:8}", accuracy(corpus, cases, hearer, options.misses), flush=True)


if __name__ == "__main__":
    main()
