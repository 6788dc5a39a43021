"""Whether several words are one thing: a compound written apart, a full name or a title."""

from functools import cache
from itertools import product
from pathlib import Path

from voicegame.words import dictionary, glosses, phonemes, wordnet
from voicegame.words.spelling import american, tokens, without_accents

ABOVE_ANY_NAME = 5.2  # Zipf; WordNet lacks surnames, but also "the", "with" and "your"
LONGEST_NAME = 3  # words, unless a dictionary has it

_ARTICLES = {"the", "a", "an"}


def entries(words: list[str], language: str) -> list[str]:
    """The ways in which WordNet writes these words as one entry, whatever form the first or the last is in."""
    if language != "en":
        return []
    first, *middle, last = words
    # WordNet keeps the apostrophe of "rock 'n' roll" and "bull's eye", which typing and speech lose.
    forms = {
        "".join([a, *middle, b]) for a, b in product(*(dictionary.bases(end, "en") | {end} for end in (first, last)))
    }
    starts = {
        start for base in dictionary.bases(first, "en") for start in (f"{base} ", f"{base}-", f"{base}'", f"{base}.")
    }
    lemmas = (lemma for pos in "nvar" for start in starts for lemma in wordnet.lemmas(pos, start))
    found = {lemma for lemma in lemmas if "".join(filter(str.isalnum, lemma)) in forms}
    return [word for lemma in found for sense in wordnet.senses(lemma) for word in sense.words if word.lower() == lemma]


def is_title(words: list[str]) -> bool:
    """Whether it is a well-known film, book, series, game or song, in any language."""
    return _title_key(words) in _titles()


def _title_key(words: list[str]) -> str:
    words = words[1:] if words[0] in _ARTICLES else words
    return "".join(american(without_accents(word)) for word in words if word != "and")  # "&" is no token


@cache
def _titles() -> frozenset[str]:
    lines = Path(__file__).with_name("titles.txt").read_text(encoding="utf-8").splitlines()
    titles = (title for line in lines if line and not line.startswith("#") for title in line.split(";"))
    return frozenset(_title_key(tokens(title)) for title in titles)


def is_full_name(words: list[str], capitalised: bool, language: str) -> bool:
    """Whether words that no dictionary lists together look like a name: "Harry Potter", but not "Hungry Tree"."""
    if len(words) > LONGEST_NAME:
        return False
    if language != "en":
        names = [dictionary.is_name(word, language) for word in words]
        return all(names) or (capitalised and (any(names) or is_full_name(words, capitalised, "en")))
    if not _is_given_name(words[0]):
        return all(_is_only_a_name(word) for word in words)
    return capitalised or _is_only_a_name(words[0]) or all(_can_be_name(word) for word in words[1:])


def _is_given_name(word: str) -> bool:
    if wordnet.senses(word, "a") and not _is_only_a_name(word):
        return False  # "Red Cloud" and "Big Bill" make no name of "red apple"
    bearers = (sense for lemma in wordnet.lemmas("n", f"{word} ") for sense in wordnet.senses(lemma, "n"))
    return any(sense.lexfile == wordnet.PEOPLE and sense.related("@i") for sense in bearers) or _is_only_a_name(word)


def _is_only_a_name(word: str) -> bool:
    if wordnet.base_forms(word):
        return glosses.is_only_a_name(word)
    return bool(phonemes.listed(word)) and dictionary.frequency(word, "en") < ABOVE_ANY_NAME


def _can_be_name(word: str) -> bool:
    return _is_only_a_name(word) or any(sense.lexfile == wordnet.PEOPLE for sense in wordnet.senses(word, "n"))
