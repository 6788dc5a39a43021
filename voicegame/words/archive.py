"""Sorted text files that are searched where they lie, packed. `python -m fitting.dictionaries` writes them.

In the ZIP archive, a file NAME is cut into the blocks NAME/0, NAME/1 and so on. NAME/keys has each one's first word.
A look-up unpacks one block, so the game neither waits for a whole dictionary nor holds one.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from zipfile import ZipFile

FOLDER = Path(__file__).with_name("data")


def lines_from(archive: str, name: str, prefix: str) -> Iterator[str]:
    """The lines that start with the prefix."""
    keys = _keys(archive, name)
    first = max(bisect_left(keys, prefix) - 1, 0)
    for number in range(first, len(keys)):
        if number > first and not keys[number].startswith(prefix):
            return
        block = _block(archive, name, number)
        start = block.find(f"\n{prefix}") + 1
        while 0 < start < len(block) and block.startswith(prefix, start):
            end = block.index("\n", start)
            yield block[start:end]
            start = end + 1


@cache
def opened(archive: str) -> ZipFile:
    return ZipFile(FOLDER / f"{archive}.zip")


@cache
def _keys(archive: str, name: str) -> list[str]:
    return opened(archive).read(f"{name}/keys").decode().split("\n")


@lru_cache(maxsize=128)
def _block(archive: str, name: str, number: int) -> str:
    return "\n" + opened(archive).read(f"{name}/{number}").decode()
