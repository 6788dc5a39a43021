"""Which words sound the same, or nearly."""

# ruff: noqa: RUF001  (IPA letters look like others)

import re
from collections.abc import Iterable
from itertools import islice, product

from rapidfuzz.distance import Levenshtein

from voicegame.words import phonemes
from voicegame.words.morphology import morphology
from voicegame.words.spelling import LONGEST_ENTRY, fold, tokens

SHORTEST_PART = 3  # phonemes; fewer, as in "eye" or "owl", turn up inside any word and mislead nobody

# One character a phoneme, and one symbol where the CMU dictionary and eSpeak write the same sound differently.
_ENGLISH = {
    "eɪ": "A", "aɪ": "I", "oʊ": "O", "aʊ": "W", "ɔɪ": "Y", "tʃ": "C", "dʒ": "J",
    "ɜ": "ɚ", "o": "ɔ", "ɐ": "ə", "ᵻ": "ə", "ɾ": "t", "ʔ": "t", "n̩": "ən", "r": "ɹ",
}  # fmt: skip
_ENGLISH_SYMBOL = re.compile("|".join(_ENGLISH))
_WEAK_VOWEL = re.compile(f"(?<![{phonemes.STRESS}{phonemes.SECOND_STRESS}])[\u026a\u028c]")
_MARKS = re.compile(f"[{phonemes.STRESS}{phonemes.SECOND_STRESS}\\s]")

_learnt: dict[tuple[str, str], tuple[str, ...]] = {}


def learn(texts: Iterable[str], language: str) -> None:
    """Look many texts up at once, since each call to eSpeak starts a process."""
    unlisted = []
    for text in {text for text in texts if (text, language) not in _learnt}:
        if found := _listed(text, language):
            _learnt[text, language] = found
        elif 0 < len(fold(text)) <= LONGEST_ENTRY:
            unlisted.append(text)
    for start in range(0, len(unlisted), phonemes.MOST_AT_ONCE):
        batch = unlisted[start : start + phonemes.MOST_AT_ONCE]
        readings = phonemes.spoken([" ".join(tokens(text)) for text in batch], morphology(language).voice)
        for text, reading in zip(batch, readings or [""] * len(batch), strict=True):
            _learnt[text, language] = (plain(reading, language) or respelt(text, language),)


def pronunciations(text: str, language: str) -> tuple[str, ...]:
    """The ways to say a text, one character a phoneme. Its letters stand in where nothing can pronounce it."""
    if (text, language) not in _learnt:
        learn([text], language)
    return _learnt.get((text, language), ())


def plain(ipa: str, language: str) -> str:
    """IPA without stress, and without what tells no two words of the language apart."""
    if language != "en":
        return re.sub(r"(.)\1", r"\1", _MARKS.sub("", ipa))
    ipa = re.sub("[\u02d0\u0361]", "", ipa)  # length marks and ties
    ipa = _ENGLISH_SYMBOL.sub(lambda symbol: _ENGLISH[symbol[0]], ipa)
    return _MARKS.sub("", _WEAK_VOWEL.sub("\u0259", ipa)).replace("\u025a\u0279", "\u025a")


def respelt(text: str, language: str) -> str:
    """The text with one spelling for letters that sound the same: "dolphin" gives "dolfin"."""
    word = fold(text)
    for pattern, replacement in morphology(language).respellings:
        word = re.sub(pattern, replacement, word)
    return word


def homophones(a: str, b: str, language: str) -> bool:
    return not set(pronunciations(a, language)).isdisjoint(pronunciations(b, language))


def starts_with(word: str, part: str) -> bool:
    """Whether an English word starts with the sounds of another."""
    return any(whole.startswith(start) for whole, start in _pairs(word, part, "en"))


def ends_with(word: str, part: str) -> bool:
    return any(whole.endswith(end) for whole, end in _pairs(word, part, "en"))


def similarity(a: str, b: str, language: str) -> float:
    """From 0, with no sound in common, to 1 for homophones."""
    return max((Levenshtein.normalized_similarity(*pair) for pair in _pairs(a, b, language)), default=0.0)


def a_sound_apart(a: str, b: str, language: str) -> bool:
    """Whether at most one sound is changed, added or dropped."""
    pairs = product(_without_length(a, language), _without_length(b, language))
    return any(Levenshtein.distance(x, y, score_cutoff=1) <= 1 for x, y in pairs)


def patterns(text: str, language: str) -> set[str]:
    """Its sounds with "?" for any one, or between any two. Words that are a sound apart share such a pattern."""
    ways = _without_length(text, language)
    return {f"{way[:at]}?{way[at + drop :]}" for way in ways for at in range(len(way) + 1) for drop in (0, 1)}


def _without_length(text: str, language: str) -> list[str]:
    """A length mark is no sound of its own."""
    return [way.replace("\u02d0", "") for way in pronunciations(text, language)]


def alike(a: str, b: str, language: str) -> bool:
    """Whether two words are a sound apart, or one is part of the other in spelling or in sound."""
    parts = [(fold(a), fold(b)), *_pairs(a, b, language)]
    if any(min(len(x), len(y)) >= SHORTEST_PART and (x in y or y in x) for x, y in parts):
        return True
    return a_sound_apart(a, b, language)


def _pairs(a: str, b: str, language: str) -> Iterable[tuple[str, str]]:
    return product(pronunciations(a, language), pronunciations(b, language))


def _listed(text: str, language: str) -> tuple[str, ...]:
    if language != "en" or not 0 < len(fold(text)) <= LONGEST_ENTRY:
        return ()
    ways = islice(product(*map(phonemes.listed, tokens(text))), 8)
    return tuple(dict.fromkeys(plain(" ".join(way), language) for way in ways))
