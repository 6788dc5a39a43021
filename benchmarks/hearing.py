"""How well, how fast and how cheaply the game hears, beside a plain faster-whisper pipeline.

usage: python -m benchmarks.hearing [KIND ...] [--cases N] [--minutes N] [--size SIZE] [--no-baseline] [--misses]

The defaults take about ten minutes on two cores, most of it the baseline's. `--minutes 60` shows growth over an hour.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from random import Random
from statistics import median

import numpy as np
import psutil

from benchmarks import hearing_speech as speech
from benchmarks.hearing_baseline import Baseline
from voicegame.hearing.context import Context
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.interface import RATE, Audio, Engine
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import Replayed, replay
from voicegame.hearing.segmenter.recent_sound import TICK
from voicegame.language.intents import Act, Expect

Hear = Callable[[Audio, Context], list[Replayed]]
WARM_START = """
from voicegame.hearing.engines import open_engine
from voicegame.hearing.listener import Listener
from voicegame.language.phrasebook import load
Listener(open_engine(load("en"), "whisper", {size!r}), load("en"))
"""


def listening(engine: Engine, context: Context) -> Listener:
    listener = Listener(engine, speech.BOOK)
    listener.attend(context)
    return listener


def accuracy(hear: Hear, cases: list[speech.Case], show_misses: bool) -> str:
    delays, wrong = [], 0
    for case in cases:
        moves = [each for each in hear(case.audio, case.context) if each.intent.act not in (Act.UNCLEAR, Act.WHICH)]
        if len(moves) == 1 and speech.same(moves[0].intent, case.meant):
            delays.append(moves[0].at + moves[0].compute - case.end)
            continue
        wrong += bool(moves)
        if show_misses:
            print(f"    {case.text!r} gave", [f"{each.intent.act} {each.intent.word}" for each in moves])
    delay = f"{median(delays):.2f} s" if delays else "-"
    return f"{len(delays) / len(cases):4.0%} right {wrong / len(cases):4.0%} wrong, after {delay}"


def cost(listener: Listener, minutes: Iterable[Audio]) -> str:
    """Feed a minute at a time. The backlog is how far a live listener would be behind."""
    processor = backlog = worst = 0.0
    replies, resident = 0, []
    for audio in minutes:
        for frame in audio[: len(audio) // TICK * TICK].reshape(-1, TICK):
            wall, used = time.perf_counter(), time.process_time()
            replies += len(listener.feed(frame))
            processor += time.process_time() - used
            backlog = max(0.0, backlog + time.perf_counter() - wall - TICK / RATE)
            worst = max(worst, backlog)
        resident.append(psutil.Process().memory_info().rss / 1e6)
    return (
        f"{processor / 60 / len(resident):.1%} of a core, {replies} replies in {len(resident)} minutes, "
        f"backlog at most {worst:.2f} s and {backlog:.2f} s at the end, "
        f"{resident[0]:.0f} MB after a minute and {resident[-1]:.0f} MB at the end"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kinds", nargs="*", default=speech.KINDS, help=f"of: {', '.join(speech.KINDS)}")
    parser.add_argument("--rooms", nargs="+", default=list(speech.ROOMS), choices=speech.ROOMS)
    parser.add_argument("--cases", type=int, default=30, help="for each kind and room")
    parser.add_argument("--minutes", type=int, default=2, help="of table talk; 0 leaves the costs out")
    parser.add_argument("--size", default="small")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument("--misses", action="store_true", help="print what was not understood")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(speech.KINDS):
        parser.error(f"there is no kind {unknown.pop()!r}")
    engine = open_engine(speech.BOOK, "whisper", options.size)

    def compare(name: str, hear: Hear) -> None:
        for kind in options.kinds:
            for room in options.rooms:
                cases = list(speech.cases(kind, room, options.cases, options.seed))
                print(f"{name:10}{kind:10}{room:6}", accuracy(hear, cases, options.misses), flush=True)

    compare("voicegame", lambda audio, context: replay(listening(engine, context), audio))
    if options.minutes:  # before the baseline's model is in memory
        rng = Random(options.seed)
        context = Context(Expect.GUESS, speech.board(rng))
        talk = (speech.talk(context.words, 60, rng) for _ in range(options.minutes))
        print("table talk:", cost(listening(engine, context), talk))
        hiss = np.random.default_rng(options.seed).normal(0, 0.001, 60 * RATE).astype(np.float32)
        print("silence:", cost(listening(engine, context), [hiss]))
        began = time.perf_counter()
        subprocess.run([sys.executable, "-c", WARM_START.format(size=options.size)], check=True)
        print(f"warm start: {time.perf_counter() - began:.1f} s from a new process to a listener", flush=True)
    if not options.no_baseline:
        compare("baseline", Baseline().hear)


if __name__ == "__main__":
    main()
