"""Evidence from WordNet that one English word is about another, and does not just hold its letters."""

from functools import lru_cache

from voicegame.words import dictionary, wordnet
from voicegame.words.spelling import tokens


def explains(part: str, word: str) -> bool:
    """Whether the part is in the word's definitions, synonyms, opposites or broader terms."""
    return not dictionary.bases(part, "en").isdisjoint(_explanation(word))


def is_only_a_name(word: str) -> bool:
    """Whether WordNet never writes it in lower case."""
    return not any(base in sense.words for base, pos in wordnet.base_forms(word) for sense in wordnet.senses(base, pos))


@lru_cache(maxsize=1024)
def _explanation(word: str) -> frozenset[str]:
    texts = []
    for sense in wordnet.senses(word):
        texts += [sense.definition, *sense.words, *(name for kind in sense.related("@", "!") for name in kind.words)]
    # Only a token that starts like some stretch of the word can be a part of it, and look-ups take time.
    near = {token for token in tokens(" ".join(texts)) if token[:2] in word}
    return frozenset(base for token in near for base in dictionary.bases(token, "en"))
