"""Reading a list and dealing a board from it, beside a plain split and a random sample."""

import random
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from voicegame.language import phrasebook
from voicegame.words.clashes import clashes
from voicegame.words.dealer import deal_words
from voicegame.words.lists import MOST_ENTRIES, read_words

RUNS = 5
BOARDS = 200


def time_one_deal(path: str) -> None:
    """Runs in a fresh process, so that no pronunciation is remembered."""
    reserved = phrasebook.load("en").reserved
    start = time.perf_counter()
    random.sample(Path(path).read_text(encoding="utf-8").split(), 25)
    middle = time.perf_counter()
    deal_words(read_words(path), random.Random(1), "en", reserved)
    print(middle - start, time.perf_counter() - middle)


def long_lists() -> dict[str, list[str]]:
    rng = random.Random(1)
    return {
        "made-up words": ["".join(rng.choices(string.ascii_lowercase, k=9)) for _ in range(MOST_ENTRIES)],
        "numbered words, all much alike": [f"word{number}" for number in range(MOST_ENTRIES)],
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, words in long_lists().items():
            (path := Path(folder, "list.txt")).write_text("\n".join(words), encoding="utf-8")
            command = [sys.executable, "-m", "benchmarks.dealing", str(path)]
            runs = [map(float, subprocess.check_output(command, text=True).split()) for _ in range(RUNS)]
            plain, ours = map(median, zip(*runs, strict=True))
            print(f"{MOST_ENTRIES:,} {name}: read and dealt in {ours:.2f} s (plain split and sample: {plain:.2f} s)")
    for language in phrasebook.languages():
        pool, rng = read_words(language), random.Random(1)
        dealt = sum(bool(clashes(deal_words(pool, rng, language), language)) for _ in range(BOARDS))
        sampled = sum(bool(clashes(rng.sample(pool, 25), language)) for _ in range(BOARDS))
        print(f"{language}: sound-alikes on {dealt} of {BOARDS} dealt boards (random boards: {sampled})")


if __name__ == "__main__":
    time_one_deal(sys.argv[1]) if sys.argv[1:] else main()
