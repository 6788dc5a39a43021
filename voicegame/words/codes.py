"""Board codes: nine digits that stand for a board and its key, in this release and every later one.

Two digits name an edition (a frozen word list, or the deck of pictures) and the mode, six are the seed, and the last is
a check. A board depends on its code, its edition's file and SHA-256 alone. Printed sheets rely on that: change nothing
here that alters a board.
"""

import json
import re
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import TypeVar

from voicegame.errors import Fault
from voicegame.pictures.deck import deck
from voicegame.rules import Board, Identity, Mode
from voicegame.words import picture_cards
from voicegame.words.clashes import clashes
from voicegame.words.lists import FOLDER, built_in, read_words

CODE_LENGTH = 9
EDITIONS = FOLDER / "editions"  # NN-name.json; an edition has the numbers NN to NN + 2, one for each mode
FIRST_EDITION = 10  # a leading zero is easily lost
PICTURES = "pictures"  # in place of a list's name. Its editions hold ids, and so serve every language

# The key's make-up is written out here, since its order is part of every code's meaning.
_MODES = (Mode.CLASSIC, Mode.COOP, Mode.DUET)
_WORD_KEYS = ["r" * 9 + "b" * 8 + "-" * 7 + "x", "b" * 9 + "r" * 8 + "-" * 7 + "x"]
_PICTURE_KEYS = ["r" * 8 + "b" * 7 + "-" * 4 + "x", "b" * 8 + "r" * 7 + "-" * 4 + "x"]
_DUET = ("aaaaaaaaa-----x-------xx-", "aaa-----xaaaaaa-------x-x")
_IDENTITIES = {
    "r": Identity.RED,
    "b": Identity.BLUE,
    "a": Identity.AGENT,
    "-": Identity.BYSTANDER,
    "x": Identity.ASSASSIN,
}

T = TypeVar("T")


def editions_of(list_name: str) -> list[int]:
    """A list has board codes once it has an edition."""
    return [number for number, path in _editions().items() if path.stem[3:] == list_name]


def new_code(list_name: str, mode: Mode, rng: Random) -> str:
    """A code for the latest edition of a built-in list. Codes tell nothing of each other if `rng` is a SystemRandom."""
    editions = editions_of(list_name)
    if not editions:
        raise Fault("fault.code.none", choices=", ".join(built_in()))
    while True:
        body = f"{max(editions) + _MODES.index(mode)}{rng.randrange(10**6):06}"
        for check in range(10):  # one seed in eleven has no check digit
            if _adds_up(digits := f"{body}{check}"):
                return f"{digits[:3]} {digits[3:6]} {digits[6:]}"


def is_code(text: str) -> bool:
    """Whether the text has a code's shape, mistyped or not."""
    return re.fullmatch(f"[0-9]{{{CODE_LENGTH}}}", _digits(text)) is not None


def board_for(code: str, language: str = "en") -> tuple[Board, Mode, str]:
    """The board, mode and language that a code stands for. Pictures are named in the language that is given."""
    if not is_code(code):
        raise Fault("fault.code.length", digits=CODE_LENGTH)
    digits = _digits(code)
    if not _adds_up(digits):
        raise Fault("fault.code.wrong_digit")
    mode = (int(digits[:2]) - FIRST_EDITION) % len(_MODES)
    path = _editions().get(int(digits[:2]) - mode)
    if path is None or (path.stem[3:] == PICTURES and _MODES[mode] is Mode.DUET):
        raise Fault("fault.code.unknown")
    edition = json.loads(path.read_text(encoding="utf-8"))
    if path.stem[3:] == PICTURES:
        names = tuple(deck()[card].name(language) for card in _cards(edition["clashes"], digits, 20))
        return Board(names, _faces(_PICTURE_KEYS, _MODES[mode], digits)), _MODES[mode], language
    board = Board(_cards(edition["clashes"], digits, 25), _faces(_WORD_KEYS, _MODES[mode], digits))
    return board, _MODES[mode], edition["language"]


def freeze(list_name: str) -> Path:
    """Add an edition with a built-in list, or the deck, as it is now. New codes use it, and old ones keep theirs."""
    if list_name == PICTURES:
        language, alike = "any", picture_cards.clashes()
    else:
        words, language = read_words(list_name), built_in()[list_name]
        pairs = clashes(words, language)
        alike = {word: [b for a, b in pairs if a == word] for word in words}
    rows = (json.dumps({card: others}, ensure_ascii=False)[1:-1] for card, others in alike.items())
    number = max(_editions(), default=FIRST_EDITION - len(_MODES)) + len(_MODES)
    path = EDITIONS / f"{number}-{list_name}.json"
    path.write_text(f'{{"language": "{language}", "clashes": {{\n' + ",\n".join(rows) + "\n}}\n", encoding="utf-8")
    return path


def _editions() -> dict[int, Path]:
    return {int(path.name[:2]): path for path in EDITIONS.glob("[1-9][0-9]-*.json")}


def _digits(text: str) -> str:
    return re.sub(r"[\s.,-]", "", text)


def _adds_up(digits: str) -> bool:
    """As in an ISBN, any one wrong digit and any two swapped ones break the sum."""
    return sum(place * int(digit) for place, digit in enumerate(digits, 1)) % 11 == 0


def _shuffled(items: list[T], salt: str) -> list[T]:
    return sorted(items, key=lambda item: sha256(f"{salt}:{item}".encode()).digest())


def _cards(alike: dict[str, list[str]], digits: str, count: int) -> tuple[str, ...]:
    chosen: list[str] = []
    for word in _shuffled(list(alike), f"words:{digits}"):
        if len(chosen) < count and not any(other in alike[word] or word in alike[other] for other in chosen):
            chosen.append(word)
    return tuple(chosen)


def _faces(keys: list[str], mode: Mode, digits: str) -> tuple[tuple[Identity, ...], ...]:
    faces = _DUET if mode is Mode.DUET else _shuffled(keys, f"starter:{digits}")[:1]
    places = _shuffled(list(range(len(faces[0]))), f"key:{digits}")
    return tuple(tuple(_IDENTITIES[face[place]] for place in places) for face in faces)
