"""Princeton's WordNet 3.0, in the file format of its wndb(5) manual page.

The libraries that read it need a download, or parse everything first, which takes seconds and hundreds of megabytes.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from voicegame.words import archive

ARTEFACTS, PEOPLE = 6, 18  # two of the files into which WordNet sorts its nouns

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_ENDINGS = {
    "n": (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("children", "child"), ("people", "person")),
    "v": (("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    "a": (("er", ""), ("est", ""), ("er", "e"), ("est", "e"), ("ier", "y"), ("iest", "y")),
    "r": (),
}
_SHORT_SYLLABLE = re.compile("(?:qu|[^aeiouy])*[aeiou][^aeiouwxy]")


class Pointer(NamedTuple):
    """A relation. It joins word number `source` to word number `target`, counted from 1, or at 0 the whole synsets."""

    symbol: str
    pos: str
    offset: int
    source: int
    target: int


class Synset(NamedTuple):
    """One meaning, with the words that have it."""

    pos: str
    offset: int
    lexfile: int
    words: tuple[str, ...]
    pointers: tuple[Pointer, ...]
    gloss: str

    @property
    def definition(self) -> str:
        return self.gloss.partition('"')[0].rstrip(" ;:")

    def related(self, *symbols: str) -> list["Synset"]:
        return [synset(pointer.pos, pointer.offset) for pointer in self.pointers if pointer.symbol in symbols]


@lru_cache(maxsize=4096)
def senses(lemma: str, pos: str = "nvar") -> tuple[Synset, ...]:
    """A dictionary form's meanings, the commonest first within each part of speech."""
    key = lemma.lower().replace(" ", "_")
    entries = [(part, line.split()) for part in pos for line in _lines(f"index.{_FILES[part]}", key)]
    return tuple(synset(part, int(offset)) for part, fields in entries for offset in fields[-int(fields[2]) :])


@lru_cache(maxsize=4096)
def synset(pos: str, offset: int) -> Synset:
    [line] = _lines(f"data.{_FILES[pos]}", f"{offset:08}")
    return _parse(pos, line)


def synsets() -> Iterator[Synset]:
    """Every meaning, in one pass over the files."""
    for pos, name in _FILES.items():
        yield from (_parse(pos, line) for line in _lines_from(f"data.{name}", ""))


def _parse(pos: str, line: str) -> Synset:
    head, _, gloss = line.partition("|")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = tuple(word.partition("(")[0].replace("_", " ") for word in fields[4:end:2])
    rows = (fields[start : start + 4] for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4))
    pointers = tuple(
        Pointer(symbol, part.replace("s", "a"), int(to), int(ends[:2], 16), int(ends[2:], 16))
        for symbol, to, part, ends in rows
    )
    return Synset(pos, int(fields[0]), int(fields[1]), words, pointers, gloss.strip())


def lemmas(pos: str, prefix: str = "") -> Iterator[str]:
    """The dictionary forms of one part of speech, in lower case."""
    for line in _lines_from(f"index.{_FILES[pos]}", prefix.replace(" ", "_")):
        yield line.partition(" ")[0].replace("_", " ")


@lru_cache(maxsize=4096)
def base_forms(word: str) -> frozenset[tuple[str, str]]:
    """Each (dictionary form, part of speech) of which the lower-case word is a form, itself included."""
    found = set()
    for pos, name in _FILES.items():
        irregular = [base for line in _lines(f"{name}.exc", word.replace(" ", "_")) for base in line.split()[1:]]
        # The exceptions also list words that only look inflected: "seed" is no form of "see".
        for base in [word, *(irregular or _regular_bases(word, pos))]:
            if senses(base, pos):
                found.add((base.replace("_", " "), pos))
    return frozenset(found)


def guessed_bases(word: str) -> set[str]:
    """What a word that WordNet lacks would be a form of, if it is regular: "selfies", "blogging"."""
    bases = {base for pos in "nv" for base in _regular_bases(word, pos)}
    return bases | {base[:-1] for base in bases if base[-1] == base[-2]}


def _regular_bases(word: str, pos: str) -> Iterator[str]:
    for ending, replacement in _ENDINGS[pos]:
        base = word.removesuffix(ending) + replacement
        if not word.endswith(ending) or len(base) < 2:
            continue
        if ending == "es":
            fits = base.endswith(("s", "x", "z", "ch", "sh", "o"))  # "planes" is no form of "plan"
        elif ending == "s":
            fits = not base.endswith("s")
        else:
            fits = bool(replacement) or not _SHORT_SYLLABLE.fullmatch(base)  # nor is "scared" of "scar"
        if fits:
            yield base


def _lines(name: str, key: str) -> list[str]:
    return list(_lines_from(name, key + " ")) if key else []


def _lines_from(name: str, prefix: str) -> Iterator[str]:
    return archive.lines_from("wordnet", name, prefix)
