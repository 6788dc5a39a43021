"""The database of saved games. Each call is one transaction on a connection of its own."""

import errno
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path

from pydantic import TypeAdapter

from voicegame.errors import Fault
from voicegame.rules import Game, Phase, new_game, public_view, replay
from voicegame.saves.record import Deal, Record, Seating, dump, dump_move, load_move

SCHEMA_VERSION = 1
RECENT_GAMES = 12  # 300 words: most of a built-in list
LOCK_WAIT_SECONDS = 5

# `touched` orders games by their last change without trusting a clock, which a Raspberry Pi lacks.
_SCHEMA = (
    "CREATE TABLE games (id INTEGER PRIMARY KEY, touched INTEGER NOT NULL, open INTEGER NOT NULL, score INTEGER,"
    " setup TEXT NOT NULL, seating TEXT NOT NULL)",
    "CREATE TABLE moves (game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, kind TEXT NOT NULL,"
    " details TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID",
    "CREATE INDEX by_touched ON games (touched)",
    "CREATE INDEX by_open ON games (open, touched)",
    "CREATE INDEX by_score ON games (score)",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


class Trouble(StrEnum):
    FULL = auto()
    READ_ONLY = auto()
    BUSY = auto()
    DAMAGED = auto()
    NEWER = auto()


class SaveError(Fault):
    def __init__(self, trouble: Trouble, path: Path) -> None:
        super().__init__(f"saving.{trouble}", path=path)


_TROUBLES = {
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_BUSY: Trouble.BUSY,
    **dict.fromkeys((sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR), Trouble.READ_ONLY),
}


def restore(record: Record) -> Game:
    deal = record.deal
    return replay(new_game(deal.mode, deal.board, deal.house_rules), record.moves)


class Saves:
    """Every method raises SaveError if the file can't be used, and then leaves it as it is."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite"

    def save(self, record: Record, game: Game) -> Record:
        """Commit the record, with every move that is not yet on disk. `game` is where its moves lead."""
        with self._open(write=True) as db:
            (stored,) = db.execute("SELECT count(*) FROM moves WHERE game = ?", (record.id,)).fetchone()
            ours = db.execute("SELECT 1 FROM games WHERE id = ? AND setup = ?", (record.id, dump(record.deal)))
            # Another process has resumed this game and moved, or the file is new: go on in a copy.
            id_, start = (record.id, stored) if ours.fetchone() and stored == record.saved_moves else (None, 0)
            id_ = db.execute(
                "REPLACE INTO games VALUES (?, (SELECT coalesce(max(touched), 0) + 1 FROM games), ?, ?, ?, ?)",
                (id_, game.phase is not Phase.OVER, public_view(game).score, dump(record.deal), dump(record.seating)),
            ).lastrowid
            rows = [(id_, number, *dump_move(move)) for number, move in enumerate(record.moves[start:], start)]
            db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)
        return replace(record, id=id_, saved_moves=len(record.moves))

    def give_up(self, record: Record) -> None:
        """Keep the game, but don't offer it again."""
        with self._open(write=True) as db:
            db.execute("UPDATE games SET open = 0 WHERE id = ?", (record.id,))

    def unfinished(self) -> Record | None:
        return self._newest("SELECT id, setup, seating FROM games WHERE open = 1 ORDER BY touched DESC LIMIT 1")

    def interrupted(self) -> Record | None:
        """The last unfinished game that has a move, so that an empty one doesn't hide it."""
        return self._newest(
            "SELECT id, setup, seating FROM games WHERE open = 1 AND EXISTS (SELECT 1 FROM moves WHERE game = id)"
            " ORDER BY touched DESC LIMIT 1"
        )

    def latest(self) -> Record | None:
        return self._newest("SELECT id, setup, seating FROM games ORDER BY touched DESC LIMIT 1")

    def recent_words(self) -> list[str]:
        """The newest game's first."""
        with self._open() as db:
            rows = db.execute("SELECT setup FROM games ORDER BY touched DESC LIMIT ?", (RECENT_GAMES,))
            return [str(word) for (setup,) in rows for word in json.loads(setup)["board"]["words"]]

    def best_scores(self) -> list[int]:
        with self._open() as db:
            rows = db.execute("SELECT score FROM games WHERE score IS NOT NULL ORDER BY score DESC LIMIT 3")
            return [score for (score,) in rows]

    def _newest(self, query: str) -> Record | None:
        with self._open() as db:
            if (row := db.execute(query).fetchone()) is None:
                return None
            rows = db.execute("SELECT kind, details FROM moves WHERE game = ? ORDER BY number", row[:1])
            moves = tuple(load_move(*move) for move in rows)
            deal, seating = TypeAdapter(Deal).validate_json(row[1]), TypeAdapter(Seating).validate_json(row[2])
            record = Record(deal, seating, moves, row[0], len(moves))
            restore(record)  # a game that doesn't replay is damaged
            return record

    @contextmanager
    def _open(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with closing(self._connect(write)) as db:
                db.execute("PRAGMA synchronous = EXTRA")  # a power cut must not bring the journal back
                db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the disk's cache
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                self._check_schema(db)
                yield db
                db.execute("COMMIT")
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise SaveError(_TROUBLES.get(code, Trouble.DAMAGED), self.path) from error
        except OSError as error:
            full = error.errno in (errno.ENOSPC, errno.EDQUOT)
            raise SaveError(Trouble.FULL if full else Trouble.READ_ONLY, self.path) from error
        except (ValueError, KeyError, TypeError) as error:
            raise SaveError(Trouble.DAMAGED, self.path) from error

    def _connect(self, write: bool) -> sqlite3.Connection:
        if write and not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)  # it holds keys
        # Reading creates nothing: where there is no file, there are no games.
        return sqlite3.connect(self.path if self.path.exists() else ":memory:", LOCK_WAIT_SECONDS, isolation_level=None)

    def _check_schema(self, db: sqlite3.Connection) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise SaveError(Trouble.NEWER, self.path)
        if version < SCHEMA_VERSION:
            if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise SaveError(Trouble.DAMAGED, self.path)  # some other program's database
            for statement in _SCHEMA:
                db.execute(statement)
