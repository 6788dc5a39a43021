"""Deals the games of a pack, each with a way to start exactly that game."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Board, Mode, random_board
from voicegame.words.codes import board_for, new_code
from voicegame.words.dealer import deal_words

CODE_TRIES = 15  # one deal in five from 400 words shares none with the last, so this nearly always finds one


@dataclass(frozen=True)
class PrintedGame:
    board: Board
    mode: Mode
    start: str | Path | None  # its code, its board file, or None while it has neither

    def board_file(self) -> bytes:
        names = ("key_a", "key_b") if self.mode is Mode.DUET else ("key",)
        fields = {"words": self.board.words, **dict(zip(names, self.board.faces, strict=True))}
        return json.dumps(fields, ensure_ascii=False).encode() + b"\n"


def coded_games(list_name: str, mode: Mode, count: int, rng: Random, language: str = "en") -> list[PrintedGame]:
    """From a built-in list, or the pictures. Each shares as few cards as can be found with the one before."""
    games: list[PrintedGame] = []
    for _ in range(count):
        last = set(games[-1].board.words if games else ())
        codes = [new_code(list_name, mode, rng) for _ in range(CODE_TRIES if games else 1)]
        deals = [PrintedGame(board_for(code, language)[0], mode, code) for code in codes]
        games.append(min(deals, key=lambda game: len(last.intersection(game.board.words))))
    return games


def own_games(
    pool: Sequence[str], mode: Mode, count: int, rng: Random, phrasebook: Phrasebook, is_own: bool = False
) -> list[PrintedGame]:
    games: list[PrintedGame] = []
    for _ in range(count):
        recent = [word for game in reversed(games) for word in game.board.words]
        words = deal_words(pool, rng, phrasebook.code, phrasebook.reserved, recent, is_own)
        games.append(PrintedGame(random_board(words, mode, rng), mode, None))
    return games
