"""Which words exist, which are common, and which are forms of each other, in any language.

English comes from WordNet, and the others from simplemma. wordfreq knows what is common.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from voicegame.words import phonemes, wordnet
from voicegame.words.grammar import grammar
from voicegame.words.spelling import fold

# On the Zipf scale 3 is once in a million words, and each step is ten times as often.
GRAMMAR_WORD = 5.2  # "John" is the one name above it
COMMON = 3.3  # above every misspelling but "teh"
FAMILIAR = 2.7  # "walrus" is above it; the rare short words below it would split any name in two
ATTESTED = 2.0  # "lightsaber" is above it; below it, wordfreq holds mostly slips of the keyboard
SHORTEST_STEM = 3  # letters; a shorter stem starts too many other words


def is_word(text: str, language: str) -> bool:
    """Whether it is an ordinary word or a form of one. A name is none, and nor is a frequent misspelling."""
    word = fold(text)
    if language != "en":
        return word in _lemmas(language) or is_common(word, language)
    if any(base in sense.words for base, pos in wordnet.base_forms(word) for sense in wordnet.senses(base, pos)):
        return True
    return bool(phonemes.listed(word)) and is_common(word, language)  # WordNet has no "would" or "their"


def is_known(word: str, language: str) -> bool:
    """Whether any dictionary has it, even as a name or a brand."""
    if language == "en":
        return bool(wordnet.base_forms(word) or phonemes.listed(word)) or word in _frequencies(language)
    return word in _lemmas(language) or word.title() in _lemmas(language) or word in _frequencies(language)


def is_common(word: str, language: str) -> bool:
    return _frequencies(language).get(word, 0) >= COMMON


def is_grammar_word(word: str, language: str) -> bool:
    """Whether it is as frequent as "the", "with" or "your", which no name is."""
    return _frequencies(language).get(word, 0) >= GRAMMAR_WORD


def is_name(word: str, language: str) -> bool:
    """Whether simplemma has the word with a capital, or people write it though simplemma lacks it."""
    return word.title() in _lemmas(language) or (word not in _lemmas(language) and word in _frequencies(language))


def is_familiar(word: str, language: str) -> bool:
    """Whether it is a dictionary word that most people know. The shorter it is, the more common it must be."""
    if not (wordnet.base_forms(word) if language == "en" else word in _lemmas(language)):
        return False
    zipf = max(_frequencies(language).get(base, 0) for base in bases(word, language))
    return zipf >= (FAMILIAR if len(word) > 4 else COMMON) and is_word(word, language)


@lru_cache(maxsize=4096)
def bases(word: str, language: str) -> frozenset[str]:
    """The word, and each dictionary form of which it is an inflection."""
    found = {word, grammar(language).irregular.get(word, word)}
    if language == "en":
        return frozenset(found | {base for base, _ in wordnet.base_forms(word)})
    return frozenset(found | {_lemmas(language).get(word, word).lower()})


def same_word(a: str, b: str, language: str) -> bool:
    """Whether one is an inflection of the other, or both are of a third."""
    return bool(bases(a, language) & bases(b, language)) or _inflects(a, b, language) or _inflects(b, a, language)


@lru_cache(maxsize=4096)
def stems(word: str, language: str) -> frozenset[str]:
    """The shapes that a word takes before an ending: "happy" and "happi", "sneg" and "snež"."""
    changed = (re.sub(pattern, replacement, word) for pattern, replacement in grammar(language).stem_changes)
    return frozenset({word, *(stem for stem in changed if len(stem) >= SHORTEST_STEM)})


def _inflects(form: str, word: str, language: str) -> bool:
    """Whether the form is the word with an ending, unless the dictionary has it as a word of its own."""
    endings = grammar(language).endings
    if not any(form.startswith(stem) and form[len(stem) :] in endings for stem in stems(word, language)):
        return False
    base = _lemmas(language).get(form)
    # The dictionary gives one base a form, so "fisken" may be filed under the verb "fiske".
    return base is None or (base != form and not stems(base, language).isdisjoint(stems(word, language)))


@cache
def _lemmas(language: str) -> Mapping[str, str]:
    """Each form's dictionary form. Read from the packed file, Norwegian takes 10 MB and not 100."""
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    try:
        return StreamDictionaryFactory().get_dictionary(language)
    except ValueError:  # simplemma lacks the language
        return {}


@cache
def _frequencies(language: str) -> dict[str, float]:
    """Each attested word's place on the Zipf scale. wordfreq's own look-up would keep the rare words in memory too."""
    import wordfreq

    path = wordfreq.available_languages().get(language)
    bands = enumerate(wordfreq.read_cBpack(path) if path else [])
    return {word: zipf for index, band in bands if (zipf := wordfreq.cB_to_zipf(-index)) >= ATTESTED for word in band}
