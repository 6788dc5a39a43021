"""Reads the example sentences, and fills their slots to make lines that could be said at a table."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

import wordfreq

from voicegame import language
from voicegame.folders import BUNDLED
from voicegame.language import tokens
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.talk.labels import LABELS, Tag
from voicegame.language.talk.marks import plain
from voicegame.language.talk.model import Vocabulary
from voicegame.rules import SIZE

EXAMPLES = Path(language.__file__).with_name("examples")

_CHUNK = re.compile(r"(\{\w+\}[\w']*|<[^>]*>|\([^)]*\))")
_SLOT = re.compile(r"\{(\w+)\}")
_TAG_OF_SLOT = {"row_ordinal": Tag.ROW, "column_ordinal": Tag.COLUMN, "team": Tag.NAME, "wake": Tag.NAME}
_MOVES = ("guess", "cover", "swap")
_TAG_OF_BRACKET = {"<": Tag.EXTRA, "(": Tag.REMARK}

# How often a filled line is like this at a table.
IN_DIGITS = 0.4
COMMON_WORD = 0.2  # a clue or a card is a word of ordinary talk, such as "time"
MISPLACED = 0.05  # a clue is on the board, or a word that is asked about is off it
DECOY = 0.1  # a word of the framing happens to be on the board
UNPUNCTUATED = 0.35
COMMON_WORDS = slice(80, 1500)  # by frequency; those before are never clues


class Example(NamedTuple):
    source: str
    label: str
    text: str


class Line(NamedTuple):
    label: str
    text: str
    tags: list[Tag]  # one for each word
    board: tuple[str, ...]
    slots: dict[str, str]


def read_examples(code: str) -> list[Example]:
    examples = []
    for path in sorted((EXAMPLES / code).glob("*.txt")):
        label = ""
        for number, text in enumerate(map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()), 1):
            if text.startswith("["):
                label = text.strip("[]")
            elif text and not text.startswith("#"):
                if label not in LABELS:
                    raise ValueError(f"{path.name}, line {number}: there is no section [{label}]")
                examples.append(Example(path.stem, label, text))
    return examples


def vocabulary(examples: Iterable[Example]) -> Vocabulary:
    counts = defaultdict[str, Counter[str]](Counter)
    for example in examples:
        counts[example.label].update(map(plain, tokens.split(_SLOT.sub("", example.text), ())))
    return {label: dict(sorted(words.items())) for label, words in counts.items()}


class Filler:
    def __init__(self, book: Phrasebook, seed: int) -> None:
        self._book, self._rng = book, Random(seed)
        entries = (BUNDLED / "wordlists" / f"{book.code}.txt").read_text(encoding="utf-8-sig").splitlines()
        self._nouns = [entry for entry in entries if entry.isalpha()]
        has_list = book.code in wordfreq.available_languages("small")
        common = wordfreq.top_n_list(book.code, COMMON_WORDS.stop, "small")[COMMON_WORDS] if has_list else self._nouns
        self._common = [word for word in common if word.isalpha() and len(word) > 2 and word not in book.numbers]

    def fill(self, example: Example, noisy: bool = True) -> Line:
        """A `noisy` line has the awkward boards and clues that the model must also cope with."""
        rng, slots, text, tags = self._rng, dict[str, str](), "", list[Tag]()
        board = rng.sample(self._nouns, SIZE**2)
        spare = rng.sample(board, len(board))

        def value(slot: str) -> str:
            if slot in ("other", "name") or slot not in slots:
                slots[slot] = self._value(slot, board, spare, noisy, example.label in _MOVES)
            return slots[slot]

        for chunk in _CHUNK.split(example.text):
            slot = _SLOT.match(chunk)
            name = slot[1] if slot else ""
            tag = _TAG_OF_BRACKET.get(chunk[:1]) or _TAG_OF_SLOT.get(name) or (Tag(name) if name in set(Tag) else None)
            filled = _SLOT.sub(lambda found: value(found[1]), chunk.strip("<>()"))
            text += filled
            tags += [tag or Tag.FRAMING] * len(tokens.split(filled, ()))
        words = tokens.split(text, ())
        if len(words) != len(tags):
            raise ValueError(f"{example.source}: a slot or a bracket is inside a word in {example.text!r}")
        if noisy and rng.random() < DECOY:
            board += [word.lower() for word in [rng.choice(words)] if word.lower() in self._common]
        if noisy and rng.random() < UNPUNCTUATED:
            text = " ".join(words).lower() + "?" * (text.endswith("?") and rng.random() < 0.5)
        return Line(example.label, text, tags, tuple(board), slots)

    def _value(self, slot: str, board: list[str], spare: list[str], noisy: bool, is_move: bool) -> str:
        rng, book = self._rng, self._book
        is_common, is_misplaced = noisy and rng.random() < COMMON_WORD, noisy and rng.random() < MISPLACED
        free = rng.choice(self._common if is_common else [word for word in self._nouns if word not in board])
        match slot:
            case "word" | "other" | "then":
                is_misplaced &= not is_move
                if is_common and not is_misplaced:
                    board[board.index(spare.pop())] = free
                return free if is_common or is_misplaced else spare.pop()
            case "clue" | "old" | "extra" | "wake":
                return spare.pop() if is_misplaced else free
            case "n" | "oldn":
                return self._number(rng.choices(list(book.number_words), (1, 4, 8, 6, 3, 2, 1, 1, 1, 1, 1))[0])
            case "row" | "column":
                return self._number(rng.randint(1, SIZE))
            case "ordinal" | "row_ordinal" | "column_ordinal":
                return rng.choice(list(book.ordinals))
            case "side":
                return rng.choice([form for form, side in book.sides.items() if side in ("red", "blue")])
            case "name" | "team":
                return " ".join(rng.sample(self._nouns, rng.choice((1, 1, 2)) if slot == "team" else 1)).title()
            case "time":
                amount = rng.choice([*book.durations.amounts, "2", "30", "45", "90"])
                return rng.choice(
                    [*book.durations.phrases, *[f"{amount} {rng.choice(list(book.durations.units))}"] * 8]
                )
        return rng.choice(list(book.choices[slot]))

    def _number(self, number: int | str) -> str:
        forms = [form for form, value in self._book.plain_numbers.items() if value == number and not form.isdigit()]
        return str(number) if isinstance(number, int) and self._rng.random() < IN_DIGITS else self._rng.choice(forms)
