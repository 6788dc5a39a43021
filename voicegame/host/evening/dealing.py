"""Where each new board comes from."""

from contextlib import suppress
from random import Random, SystemRandom

from voicegame.host.evening.set_up import SetUp
from voicegame.rules import Board, Mode, random_board
from voicegame.saves.record import Deal
from voicegame.saves.store import SaveError, Saves
from voicegame.words.dealer import deal_words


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
        book = set_up.phrasebook
        return self.with_words(set_up, mode, deal_words(set_up.pool, self._rng, book.code, book.reserved, recent))

    def with_words(self, set_up: SetUp, mode: Mode, words: tuple[str, ...]) -> Deal:
        return self.with_board(set_up, mode, random_board(words, mode, self._rng))

    def with_board(self, set_up: SetUp, mode: Mode, board: Board, printed: bool = False) -> Deal:
        self._tonight[:0] = board.words
        return Deal(mode, set_up.phrasebook.code, board, set_up.house_rules, printed)
