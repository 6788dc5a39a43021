"""Board files: 25 words or the names of 20 pictures, and their key, as JSON."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from voicegame.errors import Fault
from voicegame.files import parse_typed
from voicegame.rules import PICTURE_GRID, WORD_GRID, Board, Identity, Mode, Side
from voicegame.rules.board import team_counts
from voicegame.words import picture_cards
from voicegame.words.entries import read_text, tidy
from voicegame.words.reading.literals import parse_code
from voicegame.words.spelling import fold

_TEAM_FACE = (Identity.RED, Identity.BLUE, Identity.BYSTANDER, Identity.ASSASSIN)
_DUET_FACE = (Identity.AGENT, Identity.BYSTANDER, Identity.ASSASSIN)
_EXAMPLE = '{"words": [...], "key": [...]}'


def read_board(path: Path | str, mode: Mode, pictures: bool = False, language: str = "en") -> Board:
    """Without `pictures`, twenty cards must all be in the deck: otherwise five words are missing."""
    text = read_text(Path(path))
    try:
        return _board(parse_typed(text, _parsed), mode, pictures, language)
    except json.JSONDecodeError as error:
        raise Fault("fault.board.not_json", str(path), row=error.lineno, column=error.colno, example=_EXAMPLE) from None
    except RecursionError:
        raise Fault("fault.board.too_deep", str(path)) from None
    except ValueError:  # such as a number of thousands of digits
        raise Fault("fault.board.shape", str(path), example=_EXAMPLE) from None
    except Fault as fault:
        raise fault.at(str(path)) from None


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
        raise Fault("fault.board.field_twice", name=repr(name[:40]))
    return fields


def _board(fields: object, mode: Mode, pictures: bool, language: str) -> Board:
    if not isinstance(fields, dict):
        raise Fault("fault.board.shape", example=_EXAMPLE)
    if mode is Mode.DUET and "key" in fields and "key_a" not in fields:
        raise Fault("fault.board.one_face", names='"key_a", "key_b"', mode=Mode.CLASSIC)
    if mode is not Mode.DUET and "key_a" in fields and "key" not in fields:
        raise Fault("fault.board.two_faces", name='"key"', mode=Mode.DUET)
    grid = PICTURE_GRID if pictures or _names_pictures(fields.get("words")) else WORD_GRID
    if mode is Mode.DUET and grid == PICTURE_GRID:
        raise Fault("fault.option.duet_pictures")
    size = grid.cards
    words = tuple(map(tidy, _texts(fields, "words", size)))
    if size == PICTURE_GRID.cards:
        words = tuple(picture_cards.translated(word, language) or word for word in words)
    [(commonest, count)] = Counter(map(fold, words)).most_common(1)
    if count > 1:
        word = next(word for word in words if fold(word) == commonest)
        raise Fault("fault.board.word_twice", entry=repr(word), size=size)
    names, allowed = (("key_a", "key_b"), _DUET_FACE) if mode is Mode.DUET else (("key",), _TEAM_FACE)
    faces = tuple(_face(_texts(fields, name, size), name, allowed) for name in names)
    try:
        return Board(words, faces)
    except ValueError:  # all but the key's make-up was checked above
        if mode is Mode.DUET:
            raise Fault("fault.board.duet_counts") from None
        first, second, bystanders, _ = team_counts(Side.RED, grid).values()
        raise Fault("fault.board.counts", first=first, second=second, bystanders=bystanders) from None


def _names_pictures(words: object) -> bool:
    names = words if isinstance(words, list) else []
    return len(names) == PICTURE_GRID.cards and all(picture_cards.translated(str(name), "en") for name in names)


def _texts(fields: dict[str, object], name: str, size: int) -> list[str]:
    if name not in fields:
        raise Fault("fault.board.missing", name=f'"{name}"', size=size)
    values = fields[name]
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise Fault("fault.board.not_texts", name=f'"{name}"', size=size)
    if len(values) != size:
        raise Fault("fault.board.length", name=f'"{name}"', number=len(values), size=size)
    return values


def _face(values: list[str], name: str, allowed: tuple[Identity, ...]) -> tuple[Identity, ...]:
    for value in values:
        if fold(value) not in allowed:
            raise Fault("fault.board.identity", name=f'"{name}"', entry=repr(value[:40]), choices=", ".join(allowed))
    return tuple(Identity(fold(value)) for value in values)
