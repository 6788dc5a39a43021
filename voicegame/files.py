"""Reading text that a person has saved, and writing a file so that a full disk or a power cut can't leave half."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import webencodings

T = TypeVar("T")

_QUOTES = str.maketrans("\u201c\u201d\u201e\u00ab\u00bb\u2018\u2019\u00a0", '"""""\'\' ')


def decode(content: bytes) -> str:
    """UTF-8, or UTF-16 with a byte order mark, and with any line ends. Raises UnicodeError."""
    text, _ = webencodings.decode(content, "utf-8", errors="strict")
    if "\0" in text:
        raise UnicodeError("UTF-32, or UTF-16 without its mark")
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


def as_typed(text: str) -> str:
    """With the plain quotation marks and spaces that a word processor has made curly or hard."""
    return text.translate(_QUOTES)


def parse_typed(text: str, parse: Callable[[str], T]) -> T:
    """Curly quotation marks count as plain ones only if the text needs that: a name may hold one."""
    try:
        return parse(text)
    except ValueError:
        return parse(as_typed(text))


def write_whole(path: Path, content: bytes) -> None:
    """Leave the whole new file, or whatever was there before. Raises OSError."""
    part = path.with_name(f".voicegame-{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()
