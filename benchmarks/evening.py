"""The whole game in a sound server: its start, its memory and its end. usage: python -m benchmarks.evening

The baseline is the same command with --typed, which opens no device and loads no speech model.
"""

import os
import signal
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from tests.game import Game
from tests.room import Room
from tests.speech import scene

RUNS = 3


def evening(room: Room, *options: str) -> tuple[float, float, float, float]:
    """Seconds to the opening line, megabytes of the game and of its children, and seconds from SIGTERM to its end."""
    began = time.perf_counter()
    with Game("--seed", "1", *options, env=room.env) as game:
        word = game.reply()["words"][0]
        start = time.perf_counter() - began
        if not options:
            time.sleep(3)  # the opening reply
            # A word that is not on the board leaves doubt, so the careful model is at work too.
            for line in ("computer, water, two", "computer, I think it is the university", f"computer, {word}"):
                room.play(scene(line, after=3.5))
        process = psutil.Process(game.process.pid)
        own = process.memory_info().rss / 1e6
        children = sum(child.memory_info().rss for child in process.children(recursive=True)) / 1e6
        began = time.perf_counter()
        game.process.send_signal(signal.SIGTERM)
        game.process.wait()
        return start, own, children, time.perf_counter() - began


def main() -> None:
    with TemporaryDirectory() as home, Room() as room:
        os.environ["VOICEGAME_HOME"] = home
        for label, size, options in (("typed", "small", ["--typed"]), ("by voice", "small", []), ("tiny", "tiny", [])):
            Path(home, "config.toml").write_text(f'[voice]\nengine = "system"\n[hearing]\nsize = "{size}"')
            start, own, children, end = map(median, zip(*(evening(room, *options) for _ in range(RUNS)), strict=True))
            print(
                f"{label:9} ready in {start:.1f} s; {own:.0f} MB, and {children:.0f} in children; ends in {end:.2f} s"
            )


if __name__ == "__main__":
    main()
