"""Where each new board comes from."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random, SystemRandom

from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Board, HouseRules, Mode, random_board
from voicegame.saves.record import Setup
from voicegame.saves.store import SaveError, Saves
from voicegame.settings import Settings
from voicegame.words.dealer import deal_words


class Dealing:
    def __init__(
        self, settings: Settings, phrasebook: Phrasebook, saves: Saves, pool: Sequence[str], seed: int | None = None
    ) -> None:
        self.pool = pool
        self._phrasebook, self._saves, self._seeded = phrasebook, saves, seed is not None
        self._house_rules = HouseRules(**settings.house_rules.model_dump())
        self._rng = SystemRandom() if seed is None else Random(seed)
        self._tonight: list[str] = []

    def deal(self, mode: Mode) -> Setup:
        recent = list(self._tonight)
        if not self._seeded:  # a seed fixes the deal, whatever was played before
            with suppress(SaveError):
                recent += self._saves.recent_words()
        book = self._phrasebook
        return self.with_words(mode, deal_words(self.pool, self._rng, book.code, book.reserved, recent))

    def with_words(self, mode: Mode, words: tuple[str, ...]) -> Setup:
        return self.with_board(mode, random_board(words, mode, self._rng))

    def with_board(self, mode: Mode, board: Board, printed: bool = False) -> Setup:
        self._tonight[:0] = board.words
        return Setup(mode, self._phrasebook.code, board, self._house_rules, printed)
