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


def guess(case: dict[str, Any]) -> dict[str, Any]:
    guesser, _ = _players()
    return {"ranking": guesser.rank(case["clue"], case["words"])}


def clue(case: dict[str, Any]) -> dict[str, Any]:
    key = Key(tuple(case["own"]), tuple(case["enemy"]), tuple(case["bystanders"]), tuple(case["assassins"]))
    if not key.own:
        raise UserError('A clue task needs at least one word in "own".')
    _, spymaster = _players()
    plan = spymaster.clue_for(key)
    return {"clue": plan.word, "number": plan.number, "targets": list(plan.targets)}


@cache
def _players() -> tuple[Guesser, Spymaster]:
    with progress_bar() as downloading:
        return seats.prepare(Level.NORMAL, downloading, lambda percent: typer.echo(f"clue words: {percent}%", err=True))
