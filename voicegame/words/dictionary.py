"""Which words exist, which are common, and which are forms of each other, in any language.

English comes from WordNet, and the others from simplemma. wordfreq knows what is common.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import islice
from math import log10

from voicegame.words import archive, phonemes, wordnet
from voicegame.words.morphology import morphology
from voicegame.words.spelling import fold

# On the Zipf scale 3 is once in a million words, and each step is ten times as often.
FUNCTION_WORD = 6.05  # just above the commonest nouns, such as Norwegian "dag"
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


def is_listed(word: str, language: str) -> bool:
    """Whether WordNet or simplemma has this form."""
    return bool(wordnet.base_forms(word)) if language == "en" else word in _lemmas(language)


def is_known(word: str, language: str) -> bool:
    """Whether any dictionary has it, even as a name or a brand."""
    if is_listed(word, language):
        return True
    is_name = bool(phonemes.listed(word)) if language == "en" else word.title() in _lemmas(language)
    return is_name or word in _frequencies(language)


def frequency(word: str, language: str) -> float:
    """Its place on the Zipf scale, or 0 if it is not attested."""
    return _frequencies(language).get(word, 0)


def commonest(language: str, count: int) -> dict[str, float]:
    """The commonest words, each with its frequency."""
    return dict(islice(_frequencies(language).items(), count))


def is_function_word(word: str, language: str) -> bool:
    """Whether it is as frequent as a pronoun or a preposition, from which no words are built."""
    return frequency(word, language) >= FUNCTION_WORD


def is_common(word: str, language: str) -> bool:
    return frequency(word, language) >= COMMON


def is_name(word: str, language: str) -> bool:
    """Whether simplemma has the word with a capital, or people write it though simplemma lacks it."""
    return word.title() in _lemmas(language) or (word not in _lemmas(language) and word in _frequencies(language))


def is_familiar(word: str, language: str) -> bool:
    """Whether it is a dictionary word that most people know. The shorter it is, the more common it must be."""
    if not is_listed(word, language):
        return False
    if len(word) <= 4:
        return is_common(word, language) and is_word(word, language)
    return max(frequency(base, language) for base in bases(word, language)) >= FAMILIAR and is_word(word, language)


@lru_cache(maxsize=4096)
def bases(word: str, language: str) -> frozenset[str]:
    """The word, and each dictionary form of which it is an inflection."""
    found = {word, *(forms[0] for forms in map(str.split, morphology(language).irregular) if word in forms)}
    if language == "en":
        return frozenset(found | ({base for base, _ in wordnet.base_forms(word)} or wordnet.guessed_bases(word)))
    return frozenset(found | {lemma(word, language)})


def lemma(word: str, language: str) -> str:
    """simplemma's one dictionary form for the word."""
    return _lemmas(language).get(word, word).lower()


def is_form_of(form: str, word: str, language: str) -> bool:
    return word in bases(form, language) or _inflects(form, word, language)


def same_word(clue: str, word: str, language: str) -> bool:
    """Whether one is an inflection of the other, or both are of a third."""
    if is_form_of(clue, word, language):
        return True
    if _has_forms(word, language):
        return False  # PLANET is a word of its own, though Norwegian "plan" has such a form
    return is_form_of(word, clue, language) or bool(bases(clue, language) & bases(word, language))


def _has_forms(word: str, language: str) -> bool:
    forms = (stem + ending for stem in stems(word, language) for ending in morphology(language).endings)
    return any(form != word and _lemmas(language).get(form) == word for form in forms)


@lru_cache(maxsize=4096)
def stems(word: str, language: str) -> frozenset[str]:
    """The shapes that a word takes before an ending: "happy" and "happi", "sneg" and "snež"."""
    changed = (re.sub(pattern, replacement, word) for pattern, replacement in morphology(language).stem_changes)
    return frozenset({word, *(stem for stem in changed if len(stem) >= SHORTEST_STEM)})


def _inflects(form: str, word: str, language: str) -> bool:
    """Whether the form is the word with an ending, unless the dictionary has it as a word of its own."""
    endings = morphology(language).endings
    if not any(form.startswith(stem) and form[len(stem) :] in endings for stem in stems(word, language)):
        return False
    base = _lemmas(language).get(form)
    # The dictionary gives one base a form, so "fisken" may be filed under the verb "fiske".
    return base is None or (base != form and base.startswith(tuple(stems(word, language))))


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
    """Each attested word's place on the Zipf scale.

    wordfreq takes a third of a second to import, and keeps the rare words in memory too. So its answer is packed for
    the languages that come with the game.
    """
    packed = archive.opened("frequencies")
    if language in packed.namelist():
        bands: Iterable[list[str]] = map(str.split, packed.read(language).decode().split("\n"))
    else:
        bands = frequency_bands(language)
    return {word: zipf for band, words in enumerate(bands) for zipf in [9 - band / 100] for word in words}


def frequency_bands(language: str) -> list[list[str]]:
    """wordfreq's attested words for each hundredth of a step on the Zipf scale, from 9 down."""
    import wordfreq

    bands: list[list[str]] = [[] for _ in range(round((9 - ATTESTED) * 100))]
    if language in wordfreq.available_languages():
        for word, share in wordfreq.get_frequency_dict(language).items():
            if (band := round(-100 * log10(share))) < len(bands):
                bands[band].append(word)
    return bands
