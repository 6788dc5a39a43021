"""The `hear` task of `voicegame probe`."""

from functools import cache
from pathlib import Path
from typing import Any

from voicegame.cli.models import progress_bar
from voicegame.errors import UserError
from voicegame.hearing.context import Context
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.interface import Engine
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import read_audio, replay
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect, Intent
from voicegame.settings import load_settings
from voicegame.words import picture_cards

Json = dict[str, Any]
_EXPECTED = (Expect.CLUE, Expect.GUESS, Expect.ANSWER)


def hear(case: Json) -> Json:
    if case["expect"] not in _EXPECTED:
        raise UserError(f'"expect" must be one of: {", ".join(_EXPECTED)}.')
    options = {f"hearing.{name}": case.get(name) for name in ("listen", "wake_word", "engine")}
    settings = load_settings(options | {"game.language": case.get("language")})
    language, hearing = settings.game.language, settings.hearing
    audio = read_audio(Path(case["audio"]))
    engine = _engine(language, hearing.engine, hearing.size)
    book = phrasebook.load(language, hearing.wake_word)
    listener = Listener(engine, book, hearing.listen)
    listener.attend(Context(Expect(case["expect"]), picture_cards.names(tuple(case["words"]), language, book.reserved)))
    if hearing.listen == "push":
        listener.push()
    answered = (each for each in replay(listener, audio) if each.addressed or each.intent.act is not Act.TALK)
    return {"heard": [event(each.intent) | {"at": each.at, "compute": each.compute} for each in answered]}


def event(intent: Intent) -> Json:
    match intent.act:
        case Act.GUESS if intent.word:
            return {"kind": "guess", "word": intent.word}
        case Act.GUESS:
            return {"kind": "command", "name": "guess", "row": intent.row, "column": intent.column}
        case Act.WHICH:
            return {"kind": "ask", "words": list(intent.options)}
        case Act.CLUE if intent.number is None:
            return {"kind": "unclear"}  # the game would ask for the number
        case Act.CLUE if " " in intent.word:
            return {"kind": "too_many_words"}
        case Act.CLUE:
            return {"kind": "clue", "word": intent.word, "number": intent.number}
        case Act.TALK:
            return {"kind": "unclear"}  # it was addressed, and no move came
        case Act.YES | Act.NO | Act.UNCLEAR:
            return {"kind": intent.act.value}
        case _:
            return {"kind": "command", "name": intent.act.value}


@cache
def _engine(language: str, engine: str, size: str) -> Engine:
    with progress_bar() as progress:
        return open_engine(phrasebook.load(language), engine, size, progress)
