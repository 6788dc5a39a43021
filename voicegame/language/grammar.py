"""The [hear] half of a phrase file. The same templates parse text and generate it."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from hassil import Intents, recognize_all
from hassil.sample import sample_expression

from voicegame.language import tokens
from voicegame.language.durations import Durations
from voicegame.language.intents import KEY_STEPS, Act, Expect, Intent
from voicegame.rules import SIZE, UNLIMITED, Number, Side

MOST_WORDS = 20  # no phrase is longer, a spelled clue included; matching grows steeply with length
LONGEST_BARE_GUESS = 3  # words
SHORTEST_CODE = 3  # digits; "code 2" is a clue

_WILDCARDS = ("word", "clue", "more", "who", "letters", "digits", "time")
_FIELD_OF_SLOT = {
    "clue": "word",
    "last": "number",
    "ordinal": "number",
    "row_ordinal": "row",
    "column_ordinal": "column",
}
_SLOT = re.compile(r"\{(\w+)\}")
_ORDINAL_SLOT = re.compile(r"\{(\w*ordinal)\} ?(\w*)")  # with the word after it
_LIST_BREAK = re.compile(r"[,;\t\n]\s*")
_Filling = list[tuple[str, Any]]  # what a slot can hold: each text, with its value


def _number(key: str) -> Number:
    return UNLIMITED if key == UNLIMITED else int(key)


def _by_form(table: Mapping[str, list[str]]) -> dict[str, Number]:
    return {form: _number(key) for key, forms in table.items() for form in forms}


class Grammar:
    def __init__(self, file: Mapping[str, Any], wake_word: str) -> None:
        self._file = file
        self._wake_word = tokens.split(wake_word.casefold(), ())
        self.number_words = {_number(key): forms[0] for key, forms in file["numbers"].items()}
        self.plain_numbers = _by_form(file["numbers"]) | {str(digit): digit for digit in range(10)}
        self.numbers = self.plain_numbers | _by_form(file["homophones"])
        self.ordinals = _by_form(file["ordinals"])
        self.sides = {form: Side(side) for side, forms in file["sides"].items() for form in forms}
        self.choices: dict[str, dict[str, str]] = {
            slot: {form: choice for choice, forms in table.items() for form in forms}
            for slot, table in file["choices"].items()
        }
        self.durations = Durations(file, self.plain_numbers)

    def parse(self, text: str, expect: Expect) -> Intent | None:
        words = tokens.split(text, self.numbers)
        if len(words) > MOST_WORDS:
            opener, *cards = re.split(r"[\s:,]+", text.strip(), maxsplit=1)
            if opener.casefold() in self._file["language"]["own_cards"]:
                return Intent(Act.OWN_CARDS, "".join(cards))
            return Intent(Act.OWN_CARDS, text) if len(_LIST_BREAK.findall(text.strip())) == SIZE**2 - 1 else None
        core = self._without_fillers(words)
        if dictated := self._dictation(core, expect):
            return dictated
        # A filler or the wake word can be a clue too: "computer, 2".
        matched = self._best(core, expect)
        if core != words and (not core or (matched and matched.act is Act.NUMBER and expect is Expect.CLUE)):
            core, matched = words, self._best(words, expect)
        if matched and matched.act is Act.NUMBER and expect is Expect.CLUE and not core[-1].isdigit():
            matched = None  # Norwegian "tre" alone is a tree that still lacks its number
        return matched or self._bare(core, expect)

    def is_commit(self, text: str) -> bool:
        """Whether a guess comes with a phrase that commits to it, as in "we guess bark"."""
        intent = self._best(self._without_fillers(tokens.split(text, self.numbers))[:MOST_WORDS], Expect.GUESS)
        return intent is not None and intent.act is Act.GUESS and not intent.who

    def is_announced(self, words: list[str], clue: str) -> bool:
        """Whether a template's own words stand before the clue, as in "clue, row, two"."""
        return clue in self._without_fillers(words)[1:]

    def sentences(self, words: Sequence[str]) -> Iterator[tuple[str, Intent]]:
        """Every phrase that can be said aloud and that holds no free text."""
        places: _Filling = [(self.number_words[place], place) for place in range(1, SIZE + 1)]
        fillings: dict[str, _Filling] = {
            "word": [(word, word) for word in words],
            "side": [(form, Side(side)) for side, forms in self._file["sides"].items() for form in forms[:2]],
            "last": [(form, number) for number, form in self.number_words.items()],
            **dict.fromkeys(("row", "column"), places),
        }
        for act, pattern in self._patterns:
            if pattern.startswith(("{row}", "{column}")):
                continue  # "2. rad" is how an ordinal is written, and nobody says "to rad"
            slots: list[str] = _SLOT.findall(pattern)
            fillings |= {slot: self._ordinals(before=noun) for slot, noun in _ORDINAL_SLOT.findall(pattern)}
            for choice in itertools.product(*(fillings.get(slot, []) for slot in slots)):
                filled = dict(zip(slots, choice, strict=True))
                fields = {_FIELD_OF_SLOT.get(slot, slot): value for slot, (_, value) in filled.items()}
                intent = Intent(act, **fields)
                if not (act is Act.GUESS and intent.side in (Side.RED, Side.BLUE)):
                    yield pattern.format(**{slot: text for slot, (text, _) in filled.items()}), intent

    @cached_property
    def initials(self) -> dict[str, Act]:
        """What people type for yes and no. Spoken, a letter would be heard in too much else."""
        return {next(text for each, text in self._patterns if each is act)[0]: act for act in (Act.YES, Act.NO)}

    @cached_property
    def _patterns(self) -> list[tuple[Act, str]]:
        return [
            (Act(name), " ".join(text.split()))
            for name, intent in self._intents.intents.items()
            if name not in KEY_STEPS
            for sentence in intent.data[0].sentences
            for text in sample_expression(sentence.expression, expand_lists=False)
        ]

    @cached_property
    def _intents(self) -> Intents:
        too_high = {str(n): n for n in range(10, 100)} | {
            form: n for n, form in enumerate(self._file["language"]["too_high"], 10)
        }
        places = {form: number for form, number in self.numbers.items() if number != UNLIMITED}
        lists: dict[str, Mapping[str, object]] = {
            **self.choices,
            "number": self.plain_numbers,
            "last": self.numbers | too_high,
            "side": self.sides,
            **dict.fromkeys(("row", "column"), places),
            **dict.fromkeys(("ordinal", "row_ordinal", "column_ordinal"), self.ordinals),
        }
        closed = {name: {"values": [{"in": k, "out": v} for k, v in forms.items()]} for name, forms in lists.items()}
        return Intents.from_dict(
            {
                "language": "en",  # hassil uses it for number ranges only
                "intents": {act: {"data": [{"sentences": lines}]} for act, lines in self._file["hear"].items()},
                "lists": closed | {name: {"wildcard": True} for name in _WILDCARDS},
            }
        )

    def _ordinals(self, before: str) -> _Filling:
        """In the form that agrees with the word after them."""
        form = self._file["language"].get("ordinal_before", {}).get(before, 1)
        return [(forms[form - 1], int(place)) for place, forms in self._file["ordinals"].items()]

    def _without_fillers(self, words: list[str]) -> list[str]:
        fillers = self._file["language"]["fillers"]
        if self._wake_word and [word.casefold() for word in words[: len(self._wake_word)]] == self._wake_word:
            return self._without_fillers(words[len(self._wake_word) :])
        if words and words[0].casefold() in fillers:
            return self._without_fillers(words[1:])
        core = list(words)
        while len(core) > 1 and core[-1].casefold() in fillers:
            core.pop()
        return core

    def _best(self, words: list[str], expect: Expect) -> Intent | None:
        """The reading that leaves the fewest words to wildcards wins, so "row two" is a question."""
        ranked = []
        for result in recognize_all(" ".join(words), self._intents):
            slots = {name: entity.value for name, entity in result.entities.items()}
            free = [word for name in ("word", "clue", "more", "who") for word in slots.get(name, "").split()]
            intent = self._intent(Act(result.intent.name), slots)
            # hassil would read "100" as the number 1, with "00" after it.
            if intent and set(free) <= set(words) and (intent.act, expect) != (Act.CHOICE, Expect.CLUE):
                is_due = (intent.act is Act.CLUE) == (expect in (Expect.CLUE, Expect.ANSWER))
                ranked.append(((len(free), "more" in slots, not is_due), intent))
        return min(ranked, key=lambda pair: pair[0])[1] if ranked else None

    def _intent(self, act: Act, slots: Mapping[str, Any]) -> Intent | None:
        fields = {_FIELD_OF_SLOT.get(n, n): v.strip() if n in _WILDCARDS else v for n, v in slots.items()}
        if "clue" in slots:
            fields["word"] = tokens.spelled(fields["word"], self._file["alphabet"]) or fields["word"]
        if "more" in slots:
            fields["word"] += " " + fields.pop("more")
        if "letters" in slots:
            fields["word"] = tokens.spelled(fields.pop("letters"), self._file["alphabet"], shortest=1)
        if chosen := tuple(fields.pop(slot) for slot in self.choices if slot in slots):
            fields["options"] = chosen
        if "time" in slots:
            fields["seconds"] = self.durations.seconds(fields.pop("time").casefold().split())
        if "digits" in slots:
            digits = self._digits(fields.pop("digits").split())
            fields["word"] = digits if len(digits) >= SHORTEST_CODE else None
        if None in fields.values() or (" " in fields.get("who", "") and act is not Act.NAME_TEAM):
            return None
        return Intent(act, **fields)

    def _digits(self, words: list[str]) -> str:
        digits = "".join(str(self.numbers.get(word.casefold(), word)) for word in words).replace("-", "")
        return digits if digits.isascii() and digits.isdigit() else ""

    def _dictation(self, words: list[str], expect: Expect) -> Intent | None:
        """Digits or letters with no phrase around them."""
        digits = self._digits(words)
        if len(digits) >= (1 if expect is Expect.TEXT else 8):  # a shorter run may be a clue: "1984 2"
            return Intent(Act.CODE, digits)
        if expect is not Expect.TEXT or not words:
            return None
        number = self.numbers.get(words[-1].casefold())
        word = tokens.spelled(" ".join(words if number is None else words[:-1]), self._file["alphabet"], shortest=1)
        return Intent(Act.CORRECT, word, number) if word else None

    def _bare(self, words: list[str], expect: Expect) -> Intent | None:
        bare = Intent(Act.GUESS, " ".join(words))
        if expect is Expect.CLUE:
            return replace(bare, act=Act.CLUE) if len(words) == 1 else None
        return bare if 0 < len(words) <= LONGEST_BARE_GUESS else None
