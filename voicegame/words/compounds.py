"""Which words are made of two others.

Letters alone prove nothing, since a "sparrow" is no kind of row. In English a split must be borne out by meaning or by
sound. Other languages have no WordNet here, so their parts must be familiar words.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from voicegame.words import dictionary, glosses, phonemes, sounds, wordnet
from voicegame.words.morphology import morphology

SHORTEST_PART = 3  # letters, but for a language's `short_parts`; "island" is not "is" and "land"
SHORT_PAIR_ZIPF = 3.9  # two short parts must be very common: Norwegian "blå-bær", but not "hot-ell"
LONG_PART = 4  # two common words this long seldom spell a third by chance, so "breakfast" needs no other proof


@lru_cache(maxsize=4096)
def parts(word: str, language: str) -> frozenset[str]:
    """The dictionary forms of a compound's parts. Any other word has none."""
    found: set[str] = set()
    bases = dictionary.bases(word, language)
    # "thinking" is a form of "think", so it is not "thin" and "king".
    for whole in bases - {word} if language == "en" and len(bases) > 1 else bases:
        for first, second in _splits(whole, language):
            if _holds_in_english(whole, first, second) if language == "en" else _holds(first, second, language):
                found |= {first, *_shorter_bases(first, language), second, *_shorter_bases(second, language)}
    return frozenset(found)


def is_invented(word: str, language: str) -> bool:
    """Whether no dictionary has the word, though it is made of familiar ones."""
    return not dictionary.is_known(word, language) and _is_run_of_words(word, language)


def _shorter_bases(part: str, language: str) -> set[str]:
    """simplemma files some nouns under a longer verb, "bær" under "bære", and that is no part of "blåbær"."""
    return {base for base in dictionary.bases(part, language) if not base.startswith(part)}


def _splits(word: str, language: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the word in two, less the link between the parts and with any vowel that the link replaced."""
    rules = morphology(language)
    for cut, link, vowel in product(range(2, len(word) - 1), rules.links, ["", *rules.dropped_vowels]):
        pair = word[:cut] + vowel, word[cut + len(link) :]
        long_enough = all(len(part) >= SHORTEST_PART or part in rules.short_parts for part in pair)
        if long_enough and word.startswith(link, cut) and (link or not vowel):
            yield pair


@lru_cache(maxsize=256)
def _is_run_of_words(text: str, language: str) -> bool:
    return any(
        min(len(first), len(rest)) >= SHORTEST_PART
        and dictionary.is_familiar(first, language)
        and (dictionary.is_familiar(rest, language) or _is_run_of_words(rest, language))
        for first, rest in _splits(text, language)
    )


def _holds(first: str, second: str, language: str) -> bool:
    pair = first, second
    if _affixes_among(*pair, language) or not all(dictionary.is_listed(part, language) for part in pair):
        return False
    if max(map(len, pair)) < LONG_PART and min(dictionary.frequency(part, language) for part in pair) < SHORT_PAIR_ZIPF:
        return False
    return all(_builds_compounds(part, language) for part in pair)


def _builds_compounds(part: str, language: str) -> bool:
    """Short strings turn up by chance, so a short part must be a well-known dictionary form, and no "som" or "der"."""
    if len(part) >= LONG_PART or part in morphology(language).short_parts:
        return dictionary.is_familiar(part, language)
    is_bare = dictionary.lemma(part, language).startswith(part)
    return is_bare and dictionary.is_common(part, language) and not dictionary.is_function_word(part, language)


def _affixes_among(first: str, second: str, language: str) -> set[str]:
    rules = morphology(language)
    return {first} & {*rules.prefixes} | {second} & {*rules.suffixes, *rules.endings}


def _holds_in_english(word: str, first: str, second: str) -> bool:
    pair = first, second
    if not all(wordnet.base_forms(part) or part in morphology("en").short_parts for part in pair):
        return False
    if not wordnet.senses(word):
        return _familiar(*pair) and not _affixes_among(*pair, "en") and _keeps_sounds(word, *pair)
    explained = {part for part in pair if len(part) >= SHORTEST_PART and glosses.explains(part, word)}
    if _affixes_among(*pair, "en"):  # "spaceship" is a thing and a ship, and "friendship" is neither
        is_thing = wordnet.senses(word)[0].lexfile == wordnet.ARTEFACTS
        return is_thing and len(second) >= LONG_PART and bool(wordnet.senses(second, "n")) and _familiar(*pair)
    if len(explained) == 2:
        return True
    if glosses.is_only_a_name(word):
        return first in explained and _keeps_sounds(word, *pair)  # "Scotland" is a fair clue for LAND
    if second in explained and len(second) >= LONG_PART:
        return True  # "raspberry"
    if first in explained and len(second) >= LONG_PART and dictionary.is_common(second, "en"):
        return True  # "earring"
    if _keeps_sounds(word, *pair) and (explained or _stresses_both(word)):
        return second in explained or _familiar(*pair)
    return all(len(part) >= LONG_PART and dictionary.is_common(part, "en") for part in pair)


def _familiar(*words: str) -> bool:
    return all(dictionary.is_familiar(word, "en") for word in words)


def _keeps_sounds(word: str, first: str, second: str) -> bool:
    """Whether it is said as its parts are, so far as the dictionary tells: "butterfly" is, and "carpet" is not."""
    if not all(map(phonemes.listed, (word, first, second))):
        return True
    if second == "man":
        return sounds.starts_with(word, first)  # the "man" of "postman" has lost its vowel
    return sounds.starts_with(word, first) and sounds.ends_with(word, second)


def _stresses_both(word: str) -> bool:
    """A compound has its main stress on the first part and a lesser one later, unlike "pumpkin" or "carnation"."""
    ways = phonemes.listed(word)
    return not ways or any(phonemes.SECOND_STRESS in way.partition(phonemes.STRESS)[2] for way in ways)
