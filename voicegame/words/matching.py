"""Which card a typed or transcribed guess means."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from voicegame.words import dictionary, sounds
from voicegame.words.morphology import morphology
from voicegame.words.names import Names
from voicegame.words.spelling import LONGEST_ENTRY, american, fold, tokens, without_accents

NEAR = 0.66  # one slip in three letters or sounds; any lower, and unrelated words are asked about
TIE = 0.1  # a runner-up this close to the best is offered too
PART = 0.8  # the closeness of "cream" to ICE CREAM, or of "candles" to CANDLE: above most slips


class Match(NamedTuple):
    """The card that the text names, or else those to ask about, or neither."""

    word: str | None = None
    candidates: tuple[str, ...] = ()


def match(text: str, words: Sequence[str], language: str) -> Match:
    if len(text) > 2 * LONGEST_ENTRY:
        return Match()
    names = Names.of(words)
    if sharing := names.sharing(text):
        return Match(candidates=sharing)
    for found in map(names.cards_named, _certain(text, names, language)):
        if found:
            return Match(found[0]) if len(found) == 1 else Match(candidates=found[:2])
    closeness = dict.fromkeys(names.cards, 0.0)
    for name in names:
        closeness[names.card(name)] = max(closeness[names.card(name)], _closeness(text, name, language))
    ranked = sorted(closeness, key=closeness.__getitem__, reverse=True)[:2]
    return Match(candidates=tuple(word for word in ranked if closeness[word] >= max(NEAR, closeness[ranked[0]] - TIE)))


def _certain(text: str, words: Sequence[str], language: str) -> Iterator[list[str]]:
    """The words that the text is, by ever looser and slower tests."""
    yield [word for word in words if word.casefold() == text.strip().casefold()]  # "C#" beside "C"
    guess = fold(text)
    if not guess:
        return
    yield [word for word in words if fold(word) == guess]
    if language == "en":
        yield [word for word in words if american(word) == american(text)]
    if morphology(language).forms_are_guesses:
        yield [word for word in words if dictionary.is_form_of(guess, fold(word), language)]
        if not dictionary.is_word(guess, language):  # "zabo" for ŽABA, but "kozo" is a goat and no KOŽA
            yield [word for word in words if dictionary.is_form_of(_accented(guess, fold(word)), fold(word), language)]
    sounds.learn([text, *words], language)
    same_sound = [word for word in words if _sounds_just_like(text, word, language)]
    if same_sound and not dictionary.is_word(guess, language):
        yield same_sound


def _accented(guess: str, word: str) -> str:
    """The guess with the word's accents, where it has the same letters without them."""
    letters = (
        accented if without_accents(accented) == typed else typed for typed, accented in zip(guess, word, strict=False)
    )
    return "".join(letters) + guess[len(word) :]


def _sounds_just_like(text: str, word: str, language: str) -> bool:
    spellings = {without_accents(sounds.respelt(each, language)) for each in (text, word)}
    return len(spellings) == 1 or sounds.homophones(text, word, language)


def _closeness(text: str, word: str, language: str) -> float:
    guess, target = fold(text), fold(word)
    if not guess:
        return 0.0
    by_letters = OSA.normalized_similarity(without_accents(guess), without_accents(target))
    is_part = guess in tokens(word) or target in tokens(text) or dictionary.same_word(guess, target, language)
    return max(by_letters, sounds.similarity(text, word, language), PART * is_part)
