"""Where each new board comes from."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random, SystemRandom

from voicegame.host.evening.set_up import OWN, SetUp
from voicegame.language import phrasebook
from voicegame.rules import PICTURE_GRID, Board, Mode, random_board
from voicegame.saves.record import Deal
from voicegame.saves.store import SaveError, Saves
from voicegame.words import picture_cards, sounds
from voicegame.words.card_kinds import CardKind
from voicegame.words.clashes import reserved_clashes
from voicegame.words.dealer import BATCH, deal_words
from voicegame.words.lists import read_words


class Dealing:
    def __init__(self, saves: Saves, seed: int | None = None) -> None:
        self._saves, self._seeded = saves, seed is not None
        self._rng = SystemRandom() if seed is None else Random(seed)
        self._tonight: list[str] = []

    def deal(self, set_up: SetUp, mode: Mode) -> Deal:
        recent = list(self._tonight)
        if not self._seeded:  # a seed fixes the deal, whatever was played before
            with suppress(SaveError):
                recent += self._saves.recent_words()
        book, kind = set_up.phrasebook, CardKind.WORDS if mode is Mode.DUET else set_up.card_kind
        if kind is CardKind.OWN_PICTURES:
            places = map(PICTURE_GRID.position, range(PICTURE_GRID.cards))
            names = (book.say("pictures.place", row=row, column=column) for row, column in places)
            return self.with_cards(set_up, mode, tuple(names))
        if kind is CardKind.PICTURES:
            return self.with_words(set_up, mode, picture_cards.deal(self._rng, book.code, recent))
        words = deal_words(set_up.pool, self._rng, book.code, book.reserved, recent, is_own=OWN in set_up.lists)
        return self.with_words(set_up, mode, words)

    def with_words(self, set_up: SetUp, mode: Mode, words: tuple[str, ...]) -> Deal:
        return self.with_board(set_up, mode, random_board(words, mode, self._rng))

    def with_cards(self, set_up: SetUp, mode: Mode, cards: tuple[str, ...]) -> Deal:
        return replace(self.with_words(set_up, mode, cards), own_cards=True)

    def another_word(self, set_up: SetUp, deal: Deal, taken: Sequence[str]) -> str | None:
        """One that plays well beside those. When the table's list has run out, the language's own has more."""
        book, seen = phrasebook.load(deal.language, set_up.settings.hearing.wake_word), {w.casefold() for w in taken}
        for pool in (set_up.pool if set_up.stock.language == book.code else (), read_words(language=book.code)):
            unused = [word for word in pool if word.casefold() not in seen]
            batch = sorted(self._rng.sample(unused, min(len(unused), BATCH)), key=self._tonight.__contains__)
            commands = dict(reserved_clashes(batch, book.reserved, book.code))
            for word in batch:
                if word not in commands and not any(sounds.alike(word, other, book.code) for other in taken):
                    self._tonight.insert(0, word)
                    return word
        return None

    def another_picture(self, language: str, taken: Sequence[str]) -> str | None:
        card = picture_cards.another(self._rng, language, taken, self._tonight)
        self._tonight[:0] = [card] if card else []
        return card

    def with_board(self, set_up: SetUp, mode: Mode, board: Board, printed: bool = False) -> Deal:
        self._tonight[:0] = board.words
        return Deal(mode, set_up.phrasebook.code, board, set_up.house_rules, printed)
