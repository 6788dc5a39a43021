"""Board files: 25 words or the names of 20 pictures, and their key, as JSON."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from voicegame.errors import Fault, UserError
from voicegame.files import parse_typed
from voicegame.rules import PICTURE_GRID, WORD_GRID, Board, Identity, Mode
from voicegame.words import picture_cards
from voicegame.words.entries import read_text, tidy
from voicegame.words.reading.literals import parse_code
from voicegame.words.spelling import fold

_TEAM_FACE = (Identity.RED, Identity.BLUE, Identity.BYSTANDER, Identity.ASSASSIN)
_DUET_FACE = (Identity.AGENT, Identity.BYSTANDER, Identity.ASSASSIN)


def read_board(path: Path | str, mode: Mode, pictures: bool = False, language: str = "en") -> Board:
    """Without `pictures`, twenty cards must all be in the deck: otherwise five words are missing."""
    try:
        return _board(parse_typed(read_text(Path(path)), _parsed), mode, pictures, language)
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path} is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}. "
            'A board file looks like {"words": [...], "key": [...]}.'
        ) from None
    except RecursionError:
        raise UserError(f"{path} is no board file: its brackets are nested too deeply.") from None
    except Fault as fault:
        raise fault.at(str(path)) from None
    except ValueError as error:
        raise UserError(f"{path}: {error}.") from None


def _parsed(text: str) -> object:
    """As typed by hand, it may have comments, or a comma after the last entry."""
    try:
        return json.loads(text, object_pairs_hook=_fields)
    except json.JSONDecodeError:
        with suppress(SyntaxError, MemoryError):
            if len(found := parse_code(text, _fields)) == 1 and isinstance(found, list):
                return found[0]
        raise


def _fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = {name.strip().lower(): value for name, value in pairs}
    if len(fields) < len(pairs):
        [(name, _)] = Counter(name.strip().lower() for name, _ in pairs).most_common(1)
        raise ValueError(f"{name[:40]!r} is given twice. Keep one")
    return fields


def _board(fields: object, mode: Mode, pictures: bool, language: str) -> Board:
    if not isinstance(fields, dict):
        raise ValueError('a board file looks like {"words": [...], "key": [...]}')
    if mode is Mode.DUET and "key" in fields and "key_a" not in fields:
        raise ValueError(
            'Duet needs "key_a" and "key_b", and this board has "key". Play it with --mode classic or coop'
        )
    if mode is not Mode.DUET and "key_a" in fields and "key" not in fields:
        raise ValueError('this board has the "key_a" of Duet, and no "key". Play it with --mode duet')
    size = (PICTURE_GRID if pictures or _names_pictures(fields.get("words")) else WORD_GRID).cards
    words = tuple(map(tidy, _texts(fields, "words", size)))
    if size == PICTURE_GRID.cards:
        words = tuple(picture_cards.translated(word, language) or word for word in words)
    [(commonest, count)] = Counter(map(fold, words)).most_common(1)
    if count > 1:
        word = next(word for word in words if fold(word) == commonest)
        raise ValueError(f"{word!r} is on the board twice. A board needs {size} different words")
    names, allowed = (("key_a", "key_b"), _DUET_FACE) if mode is Mode.DUET else (("key",), _TEAM_FACE)
    return Board(words, tuple(_face(_texts(fields, name, size), name, allowed) for name in names))


def _names_pictures(words: object) -> bool:
    names = words if isinstance(words, list) else []
    return len(names) == PICTURE_GRID.cards and all(picture_cards.translated(str(name), "en") for name in names)


def _texts(fields: dict[str, object], name: str, size: int) -> list[str]:
    if name not in fields:
        raise ValueError(f'"{name}" is missing. Add it, as a list of {size}')
    values = fields[name]
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise ValueError(f'"{name}" must be one list of {size} texts, each in quotation marks')
    if len(values) != size:
        raise ValueError(f'"{name}" has {len(values)} entries, and needs {size}')
    return values


def _face(values: list[str], name: str, allowed: tuple[Identity, ...]) -> tuple[Identity, ...]:
    for value in values:
        if fold(value) not in allowed:
            raise ValueError(f'"{name}" holds {value[:40]!r}. Each entry must be one of: {", ".join(allowed)}')
    return tuple(Identity(fold(value)) for value in values)
