"""`voicegame probe`: asks one part of the game a question, to measure it or to report a bug."""

import json
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from voicegame.errors import Fault, UserError

Json = dict[str, Any]

# Each task's module, and the fields that it needs. A module is loaded only if its task is asked for.
_TASKS: dict[str, tuple[str, dict[str, type]]] = {
    "judge": (__name__, {"clue": str, "words": list}),
    "guess": ("voicegame.cli.probe_players", {"clue": str, "words": list}),
    "clue": ("voicegame.cli.probe_players", {"own": list, "enemy": list, "bystanders": list, "assassins": list}),
    "hear": ("voicegame.cli.probe_hear", {"audio": str, "words": list, "expect": str, "listen": str}),
}


def probe(file: Annotated[Path, typer.Argument(help="JSON lines, each with an id and a task.")]) -> None:
    """Put cases to the clue judge, the listener or the computer players, and print one JSON line for each."""
    for number, case in list(_cases(file)):  # a mistake on the last line shouldn't wait for the first to be worked out
        answer: Callable[[Json], Json] = getattr(import_module(_TASKS[case["task"]][0]), case["task"])
        try:
            typer.echo(json.dumps({"id": case.get("id"), **answer(case)}))
        except Fault as fault:
            raise (fault if fault.source else fault.at(str(file), number)) from None
        except UserError as error:
            raise UserError(f"{file}, line {number}: {error}") from None


def judge(case: Json) -> Json:
    from voicegame.language import phrasebook
    from voicegame.rules import HouseRules
    from voicegame.settings import load_settings
    from voicegame.words.judge import judge as judge_clue

    settings = load_settings()
    language = phrasebook.load(case.get("language") or settings.game.language).code
    judgement = judge_clue(case["clue"], case["words"], language, HouseRules(**settings.house_rules.model_dump()))
    return judgement._asdict()


def _cases(file: Path) -> Iterator[tuple[int, Json]]:
    from voicegame.words.entries import read_text

    for number, line in enumerate(read_text(file).split("\n"), 1):
        try:
            if line.strip():
                yield number, _checked(json.loads(line))
        except (ValueError, RecursionError) as error:
            raise UserError(f"{file}, line {number}: {error}.") from None


def _checked(case: object) -> Json:
    if not isinstance(case, dict) or str(case.get("task")) not in _TASKS:
        raise ValueError(f'a case is an object whose "task" is one of: {", ".join(_TASKS)}')
    optional = {name: str for name in ("language", "wake_word", "engine") if case.get(name) is not None}
    for name, kind in (_TASKS[case["task"]][1] | optional).items():
        value = case.get(name)
        if not isinstance(value, kind) or (isinstance(value, list) and not all(isinstance(x, str) for x in value)):
            raise ValueError(f'"{name}" must be {"a text" if kind is str else "a list of texts"}')
    return case
