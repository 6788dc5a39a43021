"""Lists the words that are likely as clues: those that the association tables link to cards, and the cards."""

import textwrap
from collections import Counter, defaultdict

from voicegame.folders import BUNDLED
from voicegame.hearing.engines.whisper.lexicon import LIKELY_CLUES
from voicegame.players.table import read_table

HEADER = "# Written by `python -m fitting.hearing`. Each line is a count, and words that so many cards are linked to.\n"


def write_likely_clues(language: str) -> None:
    cards = (BUNDLED / "wordlists" / f"{language}.txt").read_text(encoding="utf-8-sig").splitlines()
    rows = [[row.word, *(word for sense in row.senses for word in sense.associates)] for row in read_table(language)]
    counts = Counter[str]()
    for row in [*rows, *([card] for card in cards)]:
        counts.update({word.casefold() for word in row if word.isalpha() and len(word) > 1})
    by_count = defaultdict[int, list[str]](list)
    for word, count in sorted(counts.items()):
        by_count[count].append(word)
    lines = [
        f"{count} {line}\n" for count in sorted(by_count) for line in textwrap.wrap(" ".join(by_count[count]), 115)
    ]
    LIKELY_CLUES.mkdir(exist_ok=True)
    (LIKELY_CLUES / f"{language}.txt").write_text(HEADER + "".join(lines), encoding="utf-8")
