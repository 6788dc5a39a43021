"""A clue that is said again or spelled, as in "no, tree, two", is heard anew as that, whatever is due.

An engine that expects a clue, or letters, hears them far better than it does in a free sentence.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rapidfuzz import fuzz

from voicegame.hearing.decision import policy
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.engines.interface import Audio, Engine, Hypothesis, Query
from voicegame.hearing.heard import Heard
from voicegame.language.intents import Act, Expect, Intent
from voicegame.words import dictionary, sounds

MOST_WORDS = 3  # that a recogniser may make of a word and a number
LONGEST_ABBREVIATION = 3  # letters: DNA is a word, and TFRDS a spelling
ALIKE = 0.5  # of the sounds: "now" and "note" pass for "no", and "free" and "or" for numbers
SAME_WORD = 60  # percent of the letters, in a word that was misheard and its spelling
MAY_HIDE_A_CLUE = (Act.UNCLEAR, Act.TALK, Act.NO, Act.CLUE, Act.CORRECT)


class Look(NamedTuple):
    """How to hear an utterance anew."""

    query: Query
    no: str  # that it opens with, if any
    framing: str = ""  # what stands between that and the clue


@dataclass(frozen=True)
class Repetition:
    interpreter: Interpreter
    address: Address
    first_try: Heard | None  # the last clue that was heard

    def recognise(self, engine: Engine, audio: Audio, query: Query) -> Iterator[list[Hypothesis]]:
        """The engine's opinions, until one of them looks like such a clue. From then on, its opinions of the clue."""
        opinions, look = engine.recognise(audio, query), Look(query, "")
        while (opinion := next(opinions, None)) is not None:
            if any(each.text for each in opinion) or not look.query.is_spelt:  # or it was no spelling after all
                hypotheses = [replace(each, text=_listed(look.no, each.text)) for each in opinion]
            second = None if look.query.is_spelt else self._second_look(hypotheses)
            if second is None or (second.query.numbers and look.query.numbers):
                yield hypotheses
                continue
            look, opening = second, _listed(query.wake_word, second.no, second.framing)
            opinions = engine.recognise(audio, replace(look.query, wake_word=opening, first_try=self._earlier(look.no)))

    def _second_look(self, hypotheses: list[Hypothesis]) -> Look | None:
        text = max(hypotheses, key=lambda each: each.probability).text if hypotheses else ""
        words, expect = re.findall(r"[^\W\d]+(?:'\w+)?|\d+", text), self.interpreter.context.expect
        if len(words) < 2:
            return None
        no = self._no(words[0].casefold())
        words = words[bool(no) :]
        has_number = len(words) > 1 and self._is_like_number(words[-1].casefold())
        clue = words[: len(words) - has_number]
        is_asked_for = (expect is Expect.CLUE and self.address.is_certain) or (expect is Expect.TEXT and has_number)
        may_correct = (no and expect is Expect.GUESS) or (expect is Expect.ANSWER and (no or self.address.is_certain))
        if (is_asked_for or may_correct) and self._is_like_letters(clue[(start := self._framing(no, clue)) :]):
            look = Look(Query(is_spelt=True), no, " ".join(clue[:start]))
            return look if self._meant(hypotheses).act in MAY_HIDE_A_CLUE else None
        if may_correct and self.first_try and has_number and len(words) <= MOST_WORDS:
            meant = self._meant(hypotheses)
            if meant.act in (Act.UNCLEAR, Act.TALK) or (meant.act in (Act.CLUE, Act.CORRECT) and meant.word):
                return Look(self.interpreter.expecting(Expect.CLUE).query(self.address), no)
        return None

    def _framing(self, no: str, words: list[str]) -> int:
        """How many come before the letters: "it's spelled", or the word itself. Any others are misheard letters."""
        starts = (place for place in range(1, len(words)) if len(words[place - 1]) > 1 and _is_letter(words[place]))
        for start in starts:
            is_the_word = fuzz.ratio(words[start - 1], "".join(words[start:]), processor=str.casefold) >= SAME_WORD
            sample = self.interpreter.phrasebook.parse(" ".join([no, *words[:start], "x y z 1"]), Expect.CLUE)
            if is_the_word or (sample and sample.word == "xyz"):
                return start
        return 0

    def _meant(self, hypotheses: list[Hypothesis]) -> Intent:
        return policy.decide(self.interpreter.meanings(hypotheses, self.address))

    def _earlier(self, no: str) -> tuple[str, ...]:
        is_new_clue = self.interpreter.context.expect is Expect.CLUE and not (no or self.interpreter.context.refused)
        return tuple(dict(self.first_try.clue_words)) if self.first_try and not is_new_clue else ()

    def _no(self, word: str) -> str:
        no = self.interpreter.word_for(Act.NO)
        return no if word == no or (self.address.is_certain and self._sounds_like(word, no)) else ""

    def _is_like_letters(self, words: list[str]) -> bool:
        """Most are letters or in capitals, as the recogniser runs some together and makes words of others."""
        letters = [word.casefold() for word in words if _is_letter(word)]
        is_talk = all(dictionary.is_function_word(word, self.interpreter.phrasebook.code) for word in letters)
        is_abbreviation = len(letters) == 1 and len(letters[0]) <= LONGEST_ABBREVIATION
        return len(letters) > len(words) / 2 and not (is_talk or is_abbreviation)

    def _is_like_number(self, word: str) -> bool:
        book = self.interpreter.phrasebook
        return word in book.numbers or any(self._sounds_like(word, number) for number in book.number_words.values())

    def _sounds_like(self, word: str, other: str) -> bool:
        """The letter O is no "no", and Q no "two"."""
        return len(word) > 1 and sounds.similarity(word, other, self.interpreter.phrasebook.code) >= ALIKE


def _is_letter(word: str) -> bool:
    return word.isalpha() and (len(word) == 1 or word.isupper())


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))
