"""Words that are hard to tell apart by ear, from each other or from a command."""

from collections.abc import Collection, Sequence
from itertools import combinations

from voicegame.words import sounds


def clashes(words: Sequence[str], language: str) -> list[tuple[str, str]]:
    """The pairs that are a sound apart, or of which one is part of the other."""
    sounds.learn(words, language)
    return [(a, b) for a, b in combinations(words, 2) if sounds.alike(a, b, language)]


def reserved_clashes(words: Sequence[str], reserved: Collection[str], language: str) -> list[tuple[str, str]]:
    """Each word that sounds like a command, a number or the wake word, with the one that it is most like."""
    sounds.learn([*words, *reserved], language)
    found = []
    for word in words:
        if near := sorted(other for other in reserved if sounds.a_sound_apart(word, other, language)):
            found.append((word, max(near, key=lambda other: sounds.similarity(word, other, language))))
    return found
