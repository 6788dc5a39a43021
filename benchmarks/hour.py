"""The whole game's memory and processor time, as a table talks and plays for an hour in a sound server.

usage: python -m benchmarks.hour [--minutes N] [--size SIZE]

It takes as long as it says. The baseline is the same game at its opening line.
"""

import argparse
import os
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from fitting.hearing.corpus import Corpus
from fitting.hearing.lines import Line
from fitting.hearing.voices import pick_speaker
from tests.game import Game
from tests.room import Room
from voicegame.hearing.context import Context
from voicegame.language.intents import Expect

TALK_S = 20  # before each move
REPORTS = 6


def next_move(corpus: Corpus, state: dict[str, Any], rng: Random) -> Line:
    context = Context(Expect.GUESS, tuple(state["words"]))
    if state["winner"]:
        return Line(("new game",), context)
    if state["phase"] == "clue":
        return corpus.lines.line(rng.choice(("clue", "clue-sentence")), rng)
    word = rng.choice([word for word in state["words"] if word not in state["revealed"]])
    return Line((rng.choice((word, f"I think that it has to be {word}")),), context)


def play_a_move(corpus: Corpus, room: Room, game: Game, rng: Random) -> None:
    room.play(corpus.table_talk(TALK_S, rng))
    speaker, line = pick_speaker("test", "en", rng), next_move(corpus, game.lines[-1], rng)
    room.play(corpus.say(str(rng.random()), "move", line, speaker, "quiet", wakes=True).audio)
    time.sleep(2)
    if game.lines[-1]["say"].endswith("?"):
        room.play(corpus.say(str(rng.random()), "answer", Line(("yes",), line.context), speaker, "quiet", False).audio)


def megabytes(process: psutil.Process) -> str:
    """Pages of files count as resident, though the system can drop them at any time."""
    own, children = process.memory_info(), sum(each.memory_info().rss for each in process.children(recursive=True))
    return f"{own.rss / 1e6:.0f} MB ({own.shared / 1e6:.0f} of files), and {children / 1e6:.0f} in children"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=int, default=60)
    parser.add_argument("--size", default="small")
    options, corpus, rng = parser.parse_args(), Corpus("en", "test"), Random(1)
    with TemporaryDirectory() as home, Room() as room:
        os.environ["VOICEGAME_HOME"] = home
        Path(home, "config.toml").write_text(f'[voice]\nengine = "system"\n[hearing]\nsize = "{options.size}"')
        with Game("--seed", "1", env=room.env) as game:
            game.reply()
            process, began = psutil.Process(game.process.pid), time.monotonic()
            print(f"  0 minutes: {megabytes(process)}", flush=True)
            for minutes in (options.minutes * part / REPORTS for part in range(1, REPORTS + 1)):
                while time.monotonic() < began + 60 * minutes:
                    play_a_move(corpus, room, game, rng)
                room.play(corpus.table_talk(3, rng))
                print(f"{minutes:3.0f} minutes: {megabytes(process)}, after {len(game.lines)} replies", flush=True)
            print(f"{sum(process.cpu_times()[:4]) / (time.monotonic() - began):.1%} of a core")


if __name__ == "__main__":
    main()
