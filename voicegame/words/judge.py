"""Whether a clue is allowed, and if not, why."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from voicegame.rules import HouseRules, Verdict
from voicegame.words import compounds, derivations, dictionary, phrases, sounds, wordnet
from voicegame.words.spelling import LONGEST_ENTRY, fold, tokens


class Reason(StrEnum):
    VISIBLE = "visible"
    FORM = "form"  # mice, MOUSE
    HOLDS_VISIBLE = "holds_visible"  # Star Wars, STAR
    TOO_MANY_WORDS = "too_many_words"
    SPELLING_VARIANT = "spelling_variant"  # theatre, THEATER
    PART_OF_COMPOUND = "part_of_compound"  # shoe, HORSESHOE
    COMPOUND_OF = "compound_of"  # snowshoe, SHOE
    SHARED_PART = "shared_part"  # snowshoe, HORSESHOE
    DERIVATION = "derivation"  # lucky, LUCK
    HOMOPHONE = "homophone"  # knight, NIGHT
    INVENTED_COMPOUND = "invented_compound"  # oceananimal
    WRITTEN_APART = "written_apart"  # ice cream
    NAME = "name"  # Albert Einstein, Toy Story
    ACRONYM = "acronym"  # NASA


class Judgement(NamedTuple):
    verdict: Verdict
    reason: Reason | None = None
    word: str | None = None  # the visible word that the reason speaks of


_STANCES = {"allow": Verdict.VALID, "ask": Verdict.DOUBTFUL, "forbid": Verdict.INVALID}
_NO_HOUSE_RULES = HouseRules()
_PARTICLES = {"in", "on", "of", "the", "up", "down", "out", "over", "under", "super"}  # sharing one gives nothing away
_POSSESSIVE = re.compile("['\u2019]s\\W*$", re.IGNORECASE)
_INITIALS = re.compile(r"(?:\w\. ?)+\w\.?")


def judge(clue: str, visible: Sequence[str], language: str, house_rules: HouseRules = _NO_HOUSE_RULES) -> Judgement:
    """Judge the clue's text, without its number, against the words that are not yet covered."""
    doubt = None
    for reason, word in _objections(clue.strip(), visible, language):
        verdict = _verdict(reason, house_rules)
        if verdict is Verdict.INVALID:
            return Judgement(verdict, reason, word)
        if verdict is Verdict.DOUBTFUL:
            doubt = doubt or Judgement(verdict, reason, word)
    return doubt or Judgement(Verdict.VALID)


def _verdict(reason: Reason, house_rules: HouseRules) -> Verdict:
    match reason:
        case Reason.VISIBLE | Reason.FORM | Reason.HOLDS_VISIBLE | Reason.TOO_MANY_WORDS:
            return Verdict.INVALID
        case Reason.SPELLING_VARIANT | Reason.DERIVATION:
            return Verdict.DOUBTFUL
        case Reason.NAME:
            return _STANCES[house_rules.names]
        case Reason.ACRONYM:
            return _STANCES[house_rules.acronyms]
        case Reason.HOMOPHONE:
            return _STANCES[house_rules.homophones]
        case _:
            return _STANCES[house_rules.compounds]


def _objections(clue: str, visible: Sequence[str], language: str) -> Iterator[tuple[Reason, str | None]]:
    """All that can be said against the clue, the gravest first."""
    yield from ((Reason.VISIBLE, word) for word in visible if (fold(word) or word) == (fold(clue) or clue))
    if not 0 < len(fold(clue)) <= LONGEST_ENTRY:
        if len(clue.split(maxsplit=1)) > 1:
            yield Reason.TOO_MANY_WORDS, None
        return
    clue = _POSSESSIVE.sub("", clue) if fold(clue) != "s" else clue
    visible = [word for word in visible if fold(word)]
    yield from ((Reason.FORM, word) for word in visible if _is_form(clue, word, language))
    yield from ((Reason.HOLDS_VISIBLE, word) for word in visible if _holds(clue, word, language))
    sounds.learn([clue, *visible], language)
    yield from ((reason, word) for word in visible if (reason := _kinship(clue, word, language)))
    if reason := _shape(clue, language):
        yield reason, None


def _is_form(clue: str, word: str, language: str) -> bool:
    ours, theirs = tokens(clue), tokens(word)
    if len(ours) == len(theirs) > 1:
        return all(dictionary.same_word(a, b, language) for a, b in zip(ours, theirs, strict=True))
    return dictionary.same_word(fold(clue), fold(word), language)


def _holds(clue: str, word: str, language: str) -> bool:
    """Whether the visible word, in any form, stands among the clue's words."""
    ours, length = tokens(clue), len(tokens(word))
    stretches = (" ".join(ours[start : start + length]) for start in range(len(ours) - length + 1))
    return len(ours) > length and any(_is_form(stretch, word, language) for stretch in stretches)


def _kinship(clue: str, word: str, language: str) -> Reason | None:
    ours, theirs = fold(clue), fold(word)
    if derivations.spelt_otherwise(ours, theirs, language):
        return Reason.SPELLING_VARIANT
    if _is_part(ours, word, language) or _holds(word, clue, language):
        return Reason.PART_OF_COMPOUND
    if _is_part(theirs, clue, language):
        return Reason.COMPOUND_OF
    if derivations.derives(ours, theirs, language) or derivations.derives(theirs, ours, language):
        return Reason.DERIVATION
    if _parts(clue, language) & _parts(word, language) - _PARTICLES:
        return Reason.SHARED_PART
    return Reason.HOMOPHONE if sounds.homophones(clue, word, language) else None


def _is_part(word: str, whole: str, language: str) -> bool:
    """Whether the word, in some form, is a part of the compound or the root of one: "fight" in "firefighter"."""
    parts = _parts(whole, language)
    return not parts.isdisjoint(dictionary.bases(word, language)) or any(
        part.startswith(word) and derivations.derives(part, word, language) for part in parts
    )


def _parts(text: str, language: str) -> set[str]:
    words = tokens(text)
    written = {base for word in words for base in dictionary.bases(word, language)} if len(words) > 1 else set()
    return written.union(*(compounds.parts(word, language) for word in words))


def _shape(clue: str, language: str) -> Reason | None:
    """What is wrong with the clue on any board."""
    words = tokens(clue)
    if _INITIALS.fullmatch(clue) and not fold(clue).isdigit():
        return Reason.ACRONYM
    if len(words) == 1:
        if language == "en" and _is_acronym(words[0]):
            return Reason.ACRONYM
        return Reason.INVENTED_COMPOUND if compounds.is_invented(words[0], language) else None
    if fold(clue).isdigit() and " " not in clue:
        return None  # 3.14
    if phrases.is_title(words):
        return Reason.NAME
    if entries := phrases.entries(words, language):
        return Reason.NAME if all(entry.istitle() for entry in entries) else Reason.WRITTEN_APART
    if re.fullmatch(r"[^\s,;]+", clue) or dictionary.is_known(fold(clue), language):
        return Reason.WRITTEN_APART
    return Reason.NAME if phrases.is_full_name(words, clue.istitle(), language) else Reason.TOO_MANY_WORDS


def _is_acronym(word: str) -> bool:
    spellings = [name for sense in wordnet.senses(word) for name in sense.words if name.lower() == word]
    return len(word) > 1 and bool(spellings) and all(name.isupper() for name in spellings)
