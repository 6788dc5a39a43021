"""What the computer looks up about an English word: its definitions, and its dictionary form."""

from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.words import dictionary, phonemes, wordnet
from voicegame.words.spelling import LONGEST_ENTRY, fold, tokens, without_accents

# People think of a word's first few meanings, and of a noun's before a verb's.
MOST_SENSES = 6
NOUN_HEAD_START = 1.5
# A shorter misspelling has too many neighbours to tell which was meant.
SHORTEST_MENDED = 5
# Letters in each half of a run-together clue. Shorter words turn up by chance, unless the pair is an entry.
SHORTEST_HALF = 4
# The last of these is met about once in a million words.
COMMON_WORDS = 29_000


@cache
def common_words() -> dict[str, float]:
    """The commonest words, with their places on the Zipf scale."""
    return dictionary.commonest("en", COMMON_WORDS)


def plain(text: str) -> str:
    """The text as the models expect it: "Café-Bar!" gives "cafe bar"."""
    return " ".join(tokens(without_accents(text[:LONGEST_ENTRY]))) or "?"


@lru_cache(maxsize=4096)
def lemma(word: str) -> str:
    """The dictionary form. A singular noun stays itself, or "rose" would be "rise"."""
    base = dictionary.lemma(word, "en")
    return word if base != word and not word.endswith("s") and wordnet.senses(word, "n") else base


def senses(text: str) -> list[wordnet.Synset]:
    """A plain text's meanings, the likeliest first."""
    forms = (text, text.replace(" ", ""), text.replace(" ", "-"), lemma(text))
    form = next(filter(wordnet.senses, forms), text)
    ranked = [
        (rank - NOUN_HEAD_START * (pos == "n"), sense)
        for pos in "navr"
        for rank, sense in enumerate(wordnet.senses(form, pos)[:MOST_SENSES])
    ]
    return [sense for _, sense in sorted(ranked, key=lambda pair: pair[0])[:MOST_SENSES]]


def definitions(text: str) -> list[str]:
    """Lines as in a dictionary, or the text alone if there are none."""
    return [f"{text}: {sense.definition}" for sense in senses(text)] or [text]


def compound_partners(word: str) -> list[str]:
    """The words that make a common one when joined to this: "snow" and "kind" for "man"."""
    longer = [other for other in common_words() if word in other and len(other) >= len(word) + SHORTEST_HALF]
    rests = [rest for other in longer for rest in (other.removeprefix(word), other.removesuffix(word)) if rest != other]
    return [rest for rest in rests if dictionary.is_common(rest, "en")]


def understood(clue: str) -> str | None:
    """The clue as plain text, with "outerspace" parted and "villian" mended. None if it means nothing to us."""
    text = plain(clue)
    if all(map(_is_familiar, text.split())) or senses(text):
        return text
    word = fold(text)
    readings = [reading for reading in (_parted(word), _mended(word)) if reading]
    # Two words that the dictionary has together are surer than a mended one, and any other two less so.
    readings.sort(key=lambda reading: not senses(reading))
    return next(iter(readings), text if dictionary.is_known(word, "en") else None)


def _is_familiar(word: str) -> bool:
    return word.isdigit() or word in common_words() or bool(senses(word) or phonemes.listed(word))


def _parted(word: str) -> str | None:
    def rarer_half(halves: tuple[str, str]) -> float:
        return min(common_words().get(half, 0) for half in halves)

    splits = [(word[:at], word[at:]) for at in range(1, len(word))]
    splits = [(a, b) for a, b in splits if senses(f"{a} {b}") or min(len(a), len(b)) >= SHORTEST_HALF]
    best = max(splits, key=rarer_half, default=None)
    return " ".join(best) if best and rarer_half(best) >= dictionary.COMMON else None


def _mended(word: str) -> str | None:
    if len(word) < SHORTEST_MENDED:
        return None
    match = process.extractOne(word, common_words().keys(), scorer=OSA.distance, score_cutoff=1)
    return match[0] if match else None
