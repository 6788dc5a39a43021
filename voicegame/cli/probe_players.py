"""The `guess` and `clue` tasks of `voicegame probe`."""

from functools import cache
from typing import Any

import typer

from voicegame.cli.models import progress_bar
from voicegame.errors import UserError
from voicegame.folders import computer_languages
from voicegame.language import phrasebook
from voicegame.players.level import Level
from voicegame.players.prospects import Key
from voicegame.players.seats import Players
from voicegame.settings import load_settings


def guess(case: dict[str, Any]) -> dict[str, Any]:
    guesser = _players(_language(case)).guesser(_level())
    return {"ranking": guesser.rank(case["clue"], case["words"])}


def clue(case: dict[str, Any]) -> dict[str, Any]:
    key = Key(tuple(case["own"]), tuple(case["enemy"]), tuple(case["bystanders"]), tuple(case["assassins"]))
    if not key.own:
        raise UserError('A clue task needs at least one word in "own".')
    plan = _players(_language(case)).spymaster(_level()).clue_for(key)
    return {"clue": plan.word, "number": plan.number, "targets": list(plan.targets)}


def _language(case: dict[str, Any]) -> str:
    return phrasebook.load(case.get("language") or _settings().game.language).code


def _level() -> Level:
    return Level(_settings().computer.level)


_settings = cache(load_settings)


@cache
def _players(language: str) -> Players:
    if language not in computer_languages():
        raise UserError(f'The computer has no association table for the language "{language}".')
    with progress_bar() as downloading:
        return Players(language, downloading, lambda percent: typer.echo(f"clue words: {percent}%", err=True))
