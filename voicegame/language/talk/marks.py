"""Marks what the game already knows in a line: board words, numbers, sides and the names of settings."""

from collections.abc import Container, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.language import tokens
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Number
from voicegame.words import dictionary
from voicegame.words.names import Names
from voicegame.words.spelling import american, fold, without_accents

LONGEST_NAME = 5  # words, of a card or a choice
MISSPELT = 0.8  # one slip in five letters


class Mark(StrEnum):
    CARD = "CARD"
    NUMBER = "NUMBER"
    ORDINAL = "ORDINAL"
    SIDE = "SIDE"
    UNIT = "UNIT"


class Token(NamedTuple):
    text: str
    plain: str  # without case, accents or punctuation
    stop: str  # the punctuation after it
    marks: dict[str, str | Number]  # each Mark or kind of choice that it may be, with its value


def plain(text: str) -> str:
    return without_accents(fold(text))


class Marker:
    def __init__(self, book: Phrasebook, known: Container[str]) -> None:
        """`known` are the words of ordinary talk, which are never taken for a misspelt card."""
        self._book, self._known = book, known
        tables: dict[str, Mapping[str, str | Number]] = {
            Mark.NUMBER: book.durations.amounts | book.plain_numbers,
            Mark.ORDINAL: book.ordinals,
            Mark.SIDE: {form: side for form, side in book.sides.items() if len(form) > 1},  # "a" is an article
            Mark.UNIT: {form: seconds for form, seconds in book.durations.units.items() if len(form) > 1},
            **book.choices,
        }
        self._names: dict[str, dict[str, str | Number]] = {}
        for mark, table in tables.items():
            for form, value in table.items():
                self._names.setdefault(plain(form), {})[mark] = value

    def mark(self, pieces: Sequence[tokens.Piece], words: Sequence[str]) -> list[Token]:
        """A name of several words becomes one token."""
        names = Names.of(words)
        cards = {spelt(name): names.card(name) for spelt in (american, plain, fold) for name in names}
        found, at = [], 0
        while at < len(pieces):
            length = self._name_length(pieces[at : at + LONGEST_NAME], cards)
            text = " ".join(piece.word for piece in pieces[at : at + length])
            at += length
            found.append(Token(text, plain(text), pieces[at - 1].stop, self._marks(text, cards, at == len(pieces))))
        return found

    def _name_length(self, pieces: Sequence[tokens.Piece], cards: Container[str]) -> int:
        name, longest = "", 1
        for length, piece in enumerate(pieces, 1):
            name += plain(piece.word)
            if name in cards or name in self._names:
                longest = length
            if piece.stop:
                break
        return longest

    def _marks(self, text: str, cards: Mapping[str, str], is_last: bool) -> dict[str, str | Number]:
        marks = dict(self._names.get(plain(text), {}))
        if text.isascii() and text.isdigit():
            marks[Mark.NUMBER] = int(text[:9])
        elif is_last and text.casefold() in self._book.numbers:  # "tree, too"
            marks[Mark.NUMBER] = self._book.numbers[text.casefold()]
        card = cards.get(fold(text)) or cards.get(american(text)) or (None if marks else self._near_card(text, cards))
        return {Mark.CARD: card, **marks} if card else marks

    def _near_card(self, text: str, cards: Mapping[str, str]) -> str | None:
        """The card that it is a form of, or a misspelling of."""
        word = fold(text)
        alike = (card for card in cards if card[:2] == word[:2])  # the dictionary is slow
        form_of = next((card for card in alike if dictionary.is_form_of(word, card, self._book.code)), None)
        if form_of or plain(text) in self._known:
            return cards[form_of] if form_of else None
        near = process.extractOne(plain(text), list(cards), scorer=OSA.normalized_similarity, score_cutoff=MISSPELT)
        return cards[near[0]] if near else None
