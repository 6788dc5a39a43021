"""Words that are hard to tell apart by ear, from each other or from a command."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from voicegame.words import sounds
from voicegame.words.spelling import fold


def clashes(words: Sequence[str], language: str) -> list[tuple[str, str]]:
    """The pairs that are a sound apart, or of which one is part of the other."""
    sounds.learn(words, language)
    return [(a, b) for a, b in combinations(words, 2) if sounds.alike(a, b, language)]


def reserved_clashes(words: Sequence[str], reserved: Collection[str], language: str) -> list[tuple[str, str]]:
    """Each word that sounds like a command, a number or the wake word, with the one that it is most like."""
    sounds.learn([*words, *reserved], language)
    patterns = {pattern for other in reserved for pattern in sounds.patterns(other, language)}
    found = []
    for word in words:
        if not patterns.isdisjoint(sounds.patterns(word, language)):
            near = sorted(other for other in reserved if sounds.a_sound_apart(word, other, language))
            found.append((word, max(near, key=lambda other: sounds.similarity(word, other, language))))
    return found


def clash_for_each(words: Sequence[str], language: str) -> list[tuple[str, str]]:
    """Enough of `clashes` to name every word that has one. It compares no pairs, so any list is short enough."""
    sounds.learn(words, language)
    first: dict[str, str] = {}
    pairs = [(first.setdefault(pattern, word), word) for word in words for pattern in sounds.patterns(word, language)]
    spelt = [(fold(word), word) for word in words]
    said = [(way, word) for word in words for way in sounds.pronunciations(word, language)]
    for forms in (spelt, said):
        whole = dict(forms)
        pairs += ((whole[part], word) for form, word in forms for part in _parts(form) if part in whole)
    place = {word: at for at, word in enumerate(words)}
    in_order = {(min(place[a], place[b]), max(place[a], place[b])) for a, b in pairs if a != b}
    return [(words[a], words[b]) for a, b in sorted(in_order)]


def _parts(text: str) -> Iterator[str]:
    return (text[start:end] for start in range(len(text)) for end in range(start + sounds.SHORTEST_PART, len(text) + 1))
