"""What a word means: its main senses, for a player who doesn't know it."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

from voicegame.words import dictionary, wordnet

FOLDER = Path(__file__).with_name("definitions")  # of each language's own list
MOST_SENSES = 6
MOST_OF_A_PART = {"n": 5, "a": 1, "v": 1, "r": 1}  # cards are mostly nouns
MOST_OF_A_FIELD = 2  # such as artefacts; a third is seldom more than a shade of another

_SEXUAL = re.compile(r"\b(sexual|intercourse|reproductive gland|copulat|genital|homosexual|prostitut)")
_ASIDE = re.compile(r"\s*\([^)]*\)")


def meanings(word: str, language: str) -> tuple[str, ...]:
    """In the dictionary's order. Empty if it doesn't have the word."""
    word = word.strip().lower()
    written = _written(language)
    if senses := written.get(word):
        return senses
    if language == "en":
        return _from_wordnet(word)
    return next((senses for entry, senses in written.items() if dictionary.is_form_of(word, entry, language)), ())


def _from_wordnet(word: str) -> tuple[str, ...]:
    bases = [word] if wordnet.senses(word) else sorted(base for base, _ in wordnet.base_forms(word))[:1]
    senses = [sense for base in bases for sense in wordnet.senses(base) if _is_plain(sense)]
    things = [sense for sense in senses if not _is_somebody(sense)]
    if len(things) > 1 and not dictionary.is_name(word, "en"):  # nobody means Stephen Crane by "crane"
        senses = things
    # Each field's first sense goes before any field's second, or five kinds of tool would crowd out the animal.
    seen, ranks = Counter[int](), {}
    for sense in senses:
        ranks[sense], seen[sense.lexfile] = seen[sense.lexfile], seen[sense.lexfile] + 1
    chosen = []
    for part, most in MOST_OF_A_PART.items():
        of_part = [sense for sense in senses if sense.pos == part and ranks[sense] < MOST_OF_A_FIELD]
        chosen += sorted(of_part, key=ranks.__getitem__)[:most]
    return tuple(_ASIDE.sub("", sense.definition).partition(";")[0].strip(" .:") for sense in chosen[:MOST_SENSES])


def _is_plain(sense: wordnet.Synset) -> bool:
    """Fit to be read to a family. WordNet marks slurs and most slang, but not its many words for parts of the body."""
    if _SEXUAL.search(sense.definition):
        return False
    marks = {word for usage in sense.related(";u") for word in usage.words}
    return marks.isdisjoint({"slang", "obscenity", "ethnic slur", "disparagement", "archaism"})


def _is_somebody(sense: wordnet.Synset) -> bool:
    return sense.lexfile == wordnet.PEOPLE and bool(sense.related("@i"))


@cache
def _written(language: str) -> dict[str, tuple[str, ...]]:
    """A line is "word: sense; sense"."""
    path = FOLDER / f"{language}.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    entries = (line.partition(": ") for line in lines if not line.startswith("#"))
    return {word: tuple(senses.split("; ")) for word, _, senses in entries}
