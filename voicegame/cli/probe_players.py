"""The `guess` and `clue` tasks of `voicegame probe`."""

from functools import cache
from typing import Any

import typer

from voicegame.cli.models import progress_bar
from voicegame.errors import UserError
from voicegame.players import seats
from voicegame.players.guesser import Guesser
from voicegame.players.level import Level
from voicegame.players.prospects import Key
from voicegame.players.spymaster import Spymaster


def guess(case: dict[str, Any], level: Level = Level.NORMAL) -> dict[str, Any]:
    clue, words = case.get("clue"), _words(case, "words")
    if not isinstance(clue, str):
        raise UserError('A guess task needs "clue": a word in quotes.')
    guesser, _ = _players(level)
    return {"ranking": guesser.rank(clue, words)}


def clue(case: dict[str, Any], level: Level = Level.NORMAL) -> dict[str, Any]:
    key = Key(_words(case, "own"), _words(case, "enemy"), _words(case, "bystanders"), _words(case, "assassins"))
    if not key.own:
        raise UserError('A clue task needs at least one word in "own".')
    _, spymaster = _players(level)
    plan = spymaster.clue_for(key)
    return {"clue": plan.word, "number": plan.number, "targets": list(plan.targets)}


def _words(case: dict[str, Any], field: str) -> tuple[str, ...]:
    words = case.get(field)
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise UserError(f'This task needs "{field}": a list of words in quotes.')
    return tuple(words)


@cache
def _players(level: Level) -> tuple[Guesser, Spymaster]:
    with progress_bar() as downloading:
        return seats.prepare(level, downloading, lambda percent: typer.echo(f"clue words: {percent}%", err=True))
