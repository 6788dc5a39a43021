"""Which words grew from which, and which are one word in two spellings."""

from functools import lru_cache
from itertools import product

from rapidfuzz.distance import Levenshtein

from voicegame.words import dictionary, glosses, phonemes, sounds, wordnet
from voicegame.words.morphology import morphology
from voicegame.words.spelling import american, without_accents

# Few English words have these by chance, so they need no other proof.
SURE_AFFIXES = {
    *("less", "lessly", "lessness", "ful", "fully", "fulness", "like", "hood", "ess"),
    *("non", "anti", "semi", "multi", "micro", "mega", "ultra", "hyper", "sub"),
}
# These are proof in an adjective that keeps the sound of its root: "sunny", but not "party" or "tiny".
ADJECTIVE_SUFFIXES = {"y", "ly", "ish", "ous", "al", "ic", "able"}
# Everyday families whose sounds have shifted, and that WordNet doesn't link.
OLD_KIN = (
    *("die dead death", "fly flight", "see sight", "give gift", "hero heroine", "food feed", "live life alive"),
    *("heat hot", "blood bleed", "choice choose", "loss lose", "proof prove", "thief theft", "poem poet poetry poetic"),
)  # fmt: skip


def derives(word: str, root: str, language: str) -> bool:
    """Whether the word is the root with a prefix or a suffix, or the two grew from one stem."""
    pairs = product(dictionary.bases(word, language), dictionary.bases(root, language))
    if language == "en":
        return any(_derives_in_english(*pair) for pair in pairs)
    looks_derived = any(_affixes(*pair, language) for pair in pairs) or dictionary.is_form_of(word, root, language)
    return looks_derived and not dictionary.is_function_word(root, language)


def spelt_otherwise(a: str, b: str, language: str) -> bool:
    """Whether they are two spellings of one word, as "theatre" and "theater" or "café" and "cafe"."""
    if language != "en":
        return False  # there an accent makes another letter, and a variant is caught as a homophone
    pairs = product(*(dictionary.bases(without_accents(word), language) for word in (a, b)))
    return any(american(x) == american(y) or _same_entry(x, y) for x, y in pairs)


def _same_entry(a: str, b: str) -> bool:
    """Synonyms that are spelt or said nearly alike: "doughnut" and "donut", "mum" and "mom"."""
    if not any(b in sense.words for sense in wordnet.senses(a)):
        return False
    same_main_sense = wordnet.senses(a)[:1] == wordnet.senses(b)[:1]  # unlike "clash" and "crash"
    return sounds.homophones(a, b, "en") or (same_main_sense and a[0] == b[0] and Levenshtein.distance(a, b) == 1)


def _affixes(word: str, root: str, language: str) -> set[str]:
    """What was added to the root, if the word is the root with a prefix, a suffix or both."""
    rules = morphology(language)
    found: set[str] = set()
    if len(root) < dictionary.SHORTEST_STEM or root[:2] not in word:
        return found
    for prefix, stem in product(["", *rules.prefixes], dictionary.stems(root, language)):
        suffix = word[len(prefix + stem) :]
        if word.startswith(prefix + stem) and (suffix in rules.suffixes or (prefix and word == prefix + root)):
            found.add(suffix or prefix)
    return found


def _derives_in_english(word: str, root: str) -> bool:
    if word[0] == root[0] and (root in _family(word) or any({word, root} <= set(kin.split()) for kin in OLD_KIN)):
        return True
    affixes = _affixes(word, root, "en")
    if not affixes:
        return False
    if affixes & SURE_AFFIXES or ("ness" in affixes and wordnet.senses(root, "a")):  # "witness" is not from "wit"
        return True
    if not wordnet.senses(word):
        return not phonemes.listed(word) or sounds.starts_with(word, root)  # "penguiny", "blogger"
    if affixes & ADJECTIVE_SUFFIXES and wordnet.senses(word, "a") and sounds.starts_with(word, root):
        return True
    return any(glosses.explains(relative, word) for relative in {root, *_family(root)} - {word})


@lru_cache(maxsize=4096)
def _family(word: str) -> frozenset[str]:
    """The words that WordNet derives from this one or it from them, in up to two steps: luckily, lucky, luck."""
    near = _linked(word)
    return frozenset(other for other in near.union(*map(_linked, near)) if _look_related(word, other))


@lru_cache(maxsize=4096)
def _linked(word: str) -> frozenset[str]:
    found: set[str] = set()
    for sense in wordnet.senses(word):
        for link in sense.pointers:
            if link.symbol in ("+", "\\", "<") and link.source and sense.words[link.source - 1].lower() == word:
                found.add(wordnet.synset(link.pos, link.offset).words[link.target - 1].lower())
        found.update(name for quality in sense.related("=") for name in quality.words)  # deep, depth
    return frozenset(other for other in found if _look_related(word, other))


def _look_related(a: str, b: str) -> bool:
    """WordNet also links "lunar" to "moon", which is a fair clue."""
    return a[:2] == b[:2] or (a[0] == b[0] and Levenshtein.normalized_similarity(a, b) >= 0.5)
