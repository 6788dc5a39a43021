"""Whether a game is running just now. It is a lock, so a crash leaves no stale sign."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

# SQLite's locks can be shared by several games, and work alike on every system.
_LOCK = "playing.lock"


@contextmanager
def playing(folder: Path) -> Iterator[None]:
    with ExitStack() as stack:
        with suppress(OSError, sqlite3.Error):  # the first save will tell what is wrong with the folder
            folder.mkdir(parents=True, exist_ok=True)
            db = stack.enter_context(closing(sqlite3.connect(folder / _LOCK, isolation_level=None)))
            db.execute("BEGIN")
            db.execute("SELECT * FROM sqlite_master")
        yield


def is_playing(folder: Path) -> bool:
    try:
        with closing(sqlite3.connect(folder / _LOCK, timeout=0, isolation_level=None)) as db:
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
