"""Starting and moving with 10,000 saved games, beside an empty folder. usage: python -m benchmarks.saves"""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

GAMES, STARTS, MOVES = 10_000, 7, 40
COMMAND = [sys.executable, "-m", "voicegame", "play", "--typed", "--json"]


def play(home: Path) -> tuple[float, float]:
    """The seconds until the opening line, and for the median move."""
    began = perf_counter()
    env = {**os.environ, "VOICEGAME_HOME": str(home)}
    with subprocess.Popen(
        COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1, env=env
    ) as game:
        word = json.loads(game.stdout.readline())["words"][0]
        start, moves = perf_counter() - began, []
        for line in ["zzz 9", *[f"guess {word}", "undo"] * (MOVES // 2)]:
            began = perf_counter()
            print(line, file=game.stdin)
            game.stdout.readline()
            moves.append(perf_counter() - began)
    return start, median(moves)


def fill(home: Path) -> None:
    """Copy one real game, with its moves."""
    play(home)
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        copies = [(number,) for number in range(2, GAMES + 1)]
        db.executemany(
            "INSERT INTO games (id, touched, open, score, setup, seating)"
            " SELECT ?1, ?1, open, score, setup, seating FROM games WHERE id = 1",
            copies,
        )
        db.executemany("INSERT INTO moves SELECT ?1, number, kind, details FROM moves WHERE game = 1", copies)


def main() -> None:
    with TemporaryDirectory() as folder:
        full = Path(folder, "full")
        fill(full)
        runs = [(play(Path(folder, f"empty-{run}")), play(full)) for run in range(STARTS)]
    for label, times in zip(("no saved games", f"{GAMES:,} saved games"), zip(*runs, strict=True), strict=True):
        start, move = map(median, zip(*times, strict=True))
        print(f"{label:20} start {start:.2f} s   move {move * 1000:.1f} ms")


if __name__ == "__main__":
    main()
