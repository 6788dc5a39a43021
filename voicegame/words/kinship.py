"""Which words are built from which: compounds, derivations and other spellings.

Letters alone prove nothing, since "sparrow" is no kind of row. In English a split must be borne out by WordNet or by
the stress. Other languages have neither, so their parts must be common words.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from breame.spelling import get_american_spelling  # type: ignore[import-untyped]
from rapidfuzz.distance import Levenshtein

from voicegame.words import dictionary, phonemes, sounds, wordnet
from voicegame.words.grammar import grammar
from voicegame.words.spelling import tokens, without_accents

SHORTEST_PART = 3  # letters; "island" is not "is" and "land"
PARTICLES = {"up", "in", "on", "by", "ox"}  # the shorter words that English does build on


def splits(word: str, language: str) -> Iterator[tuple[str, str]]:
    """Each way to cut the word in two, less the link between the parts."""
    for cut, link in product(range(2, len(word) - 1), grammar(language).links):
        if word.startswith(link, cut) and len(word) - cut - len(link) >= 2:
            yield word[:cut], word[cut + len(link) :]


@lru_cache(maxsize=4096)
def parts(word: str, language: str) -> frozenset[str]:
    """The dictionary forms of a compound's parts. Any other word has none."""
    holds = _is_english_compound if language == "en" else _is_compound
    found = (
        pair
        for base in dictionary.bases(word, language)
        for pair in splits(base, language)
        if holds(base, *pair, language)
    )
    return frozenset(base for pair in found for part in pair for base in dictionary.bases(part, language))


def is_invented(word: str, language: str) -> bool:
    """Whether no dictionary has the word, though it is made of common ones."""
    return not dictionary.is_known(word, language) and _is_run_of_words(word, language)


def derives(word: str, root: str, language: str) -> bool:
    """Whether the word is the root with a prefix or a suffix, or the two grew from one stem."""
    pairs = product(dictionary.bases(word, language), dictionary.bases(root, language))
    if language == "en":
        return any(_derives_in_english(*pair) for pair in pairs)
    return any(_affixes(*pair, language) for pair in pairs)


def spelt_otherwise(a: str, b: str, language: str) -> bool:
    """Whether they are two spellings of one word, as "theatre" and "theater" or "café" and "cafe"."""
    if language != "en":
        return False  # there an accent makes another letter, and a variant is caught as a homophone
    pairs = product(*(dictionary.bases(without_accents(word), language) for word in (a, b)))
    return any(get_american_spelling(x) == get_american_spelling(y) or _same_entry(x, y) for x, y in pairs)


def _same_entry(a: str, b: str) -> bool:
    """Synonyms that are spelt and said nearly alike: "doughnut" and "donut", but not "shut" and "shot"."""
    if a[0] != b[0] or not any(b in sense.words for sense in wordnet.senses(a)):
        return False
    return sounds.homophones(a, b, "en") or (Levenshtein.distance(a, b) == 1 and min(len(a), len(b)) > 4)


def _is_run_of_words(text: str, language: str) -> bool:
    return any(
        _is_part(first, language) and (_is_part(rest, language) or _is_run_of_words(rest, language))
        for first, rest in splits(text, language)
    )


def _is_part(part: str, language: str) -> bool:
    """Whether it is a word that people would know inside another."""
    return len(part) >= SHORTEST_PART and dictionary.is_familiar(part, language)


def _is_compound(word: str, first: str, second: str, language: str) -> bool:
    heads = [first, *(first + vowel for vowel in grammar(language).dropped_vowels)]
    return any(_is_part(head, language) for head in heads) and _is_part(second, language)


def _is_english_compound(word: str, first: str, second: str, language: str) -> bool:
    if not all(
        part in PARTICLES or (len(part) >= SHORTEST_PART and wordnet.base_forms(part)) for part in (first, second)
    ):
        return False
    if second in grammar(language).suffixes + grammar(language).sure_suffixes or first in grammar(language).prefixes:
        return False
    if not wordnet.senses(word):
        return (
            _is_part(first, language)
            and _is_part(second, language)
            and (not phonemes.listed(word) or _said_as_two(word, first, second))
        )
    if wordnet.senses(f"{first} {second}") or wordnet.senses(f"{first}-{second}"):
        return True
    explained = [part for part in (first, second) if part not in PARTICLES and _explains(part, word)]
    if len(explained) == 2 or (explained and not _is_name(word)):
        return True
    return _said_as_two(word, first, second) and _is_part(first, language) and _is_part(second, language)


def _said_as_two(word: str, first: str, second: str) -> bool:
    """A compound keeps the sound and a stress of each part: "butterfly" does, and "carpet" does not."""
    said = {way.replace(phonemes.SECOND_STRESS, phonemes.STRESS) for way in phonemes.listed(word)}
    apart = product(phonemes.listed(first), phonemes.listed(second))
    return any(" ".join(pair).replace(phonemes.SECOND_STRESS, phonemes.STRESS) in said for pair in apart)


def _is_name(word: str) -> bool:
    return not any(word in sense.words for sense in wordnet.senses(word))


def _explains(part: str, word: str) -> bool:
    """Whether WordNet uses the part to say what the word means."""
    return not dictionary.bases(part, "en").isdisjoint(_explanation(word))


@lru_cache(maxsize=4096)
def _explanation(word: str) -> frozenset[str]:
    texts = []
    for sense in wordnet.senses(word):
        texts += [sense.definition, *sense.words, *(name for kind in sense.related("@", "!") for name in kind.words)]
    return frozenset(base for token in tokens(" ".join(texts)) for base in dictionary.bases(token, "en"))


def _affixes(word: str, root: str, language: str) -> set[str]:
    """What was added to the root, if the word is the root with a prefix, a suffix or both."""
    rules = grammar(language)
    found: set[str] = set()
    if len(root) < SHORTEST_PART or root[:2] not in word:
        return found
    for prefix, stem in product(["", *rules.prefixes], dictionary.stems(root, language)):
        if word.startswith(prefix + stem):
            suffix = word[len(prefix + stem) :]
            if suffix in rules.suffixes or suffix in rules.sure_suffixes or (prefix and word == prefix + root):
                found.add(suffix or prefix)
    return found


def _derives_in_english(word: str, root: str) -> bool:
    if root in _family(word):
        return True
    affixes = _affixes(word, root, "en")
    if not affixes or not affixes.isdisjoint(grammar("en").sure_suffixes):
        return bool(affixes)
    if not wordnet.senses(word):
        return not phonemes.listed(word)  # made up on the spot, as "penguiny", and no surname
    return not _explanation(word).isdisjoint({root, *_family(root)})


@lru_cache(maxsize=4096)
def _family(word: str) -> frozenset[str]:
    """The words that WordNet derives from this one or it from them, in up to two steps: luckily, lucky, luck."""
    near = _derivations(word)
    return near.union(*map(_derivations, near))


@lru_cache(maxsize=4096)
def _derivations(word: str) -> frozenset[str]:
    found = set()
    for sense in wordnet.senses(word):
        for link in sense.pointers:
            if link.symbol in ("+", "\\", "<") and link.source and sense.words[link.source - 1].lower() == word:
                found.add(wordnet.synset(link.pos, link.offset).words[link.target - 1].lower())
    # WordNet also links "lunar" to "moon", which is a fair clue.
    return frozenset(other for other in found if _look_related(word, other))


def _look_related(a: str, b: str) -> bool:
    return a[:3] == b[:3] or (a[0] == b[0] and Levenshtein.normalized_similarity(a, b) >= 0.5)
