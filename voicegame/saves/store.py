"""The database of saved games. Each call is one transaction on a connection of its own."""

import errno
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from enum import StrEnum, auto
from pathlib import Path
from time import time

from pydantic import TypeAdapter

from voicegame.errors import Fault
from voicegame.rules import Game, Phase, Winner, new_game, public_view, replay
from voicegame.saves import schema
from voicegame.saves.record import Deal, Record, Result, Seating, Stock, Timing, dump, dump_move, load_move

EVENING_GAP_SECONDS = 6 * 3600  # longer than dinner, and shorter than a night
MOST_GAMES_TONIGHT = 200
RECENT_GAMES = 12  # 300 words: most of a built-in list
LOCK_WAIT_SECONDS = 5

_HAS_A_MOVE = "EXISTS (SELECT 1 FROM moves WHERE game = id)"
_DEAL, _SEATING, _STOCK, _TIMING = TypeAdapter(Deal), TypeAdapter(Seating), TypeAdapter(Stock), TypeAdapter(Timing)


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
            old = db.execute("SELECT setup, played FROM games WHERE id = ?", (record.id,)).fetchone()
            is_ours = old and stored == record.saved_moves and _DEAL.validate_json(old[0]).board == record.deal.board
            # Otherwise another process has resumed this game and moved, or the file is new: go on in a copy.
            start = stored if is_ours else 0
            row = {
                "id": record.id if is_ours else None,
                "touched": db.execute("SELECT coalesce(max(touched), 0) + 1 FROM games").fetchone()[0],
                "open": game.phase is not Phase.OVER,
                "score": None if record.unattended else public_view(game).score,
                "setup": dump(record.deal),
                "seating": dump(record.seating),
                "stock": record.stock and _keep(db, record.stock),
                "timing": dump(record.timing),
                "previous": record.previous,
                "unattended": record.unattended,
                "winner": game.winner,
                "played": old[1] if is_ours and start == len(record.moves) else time(),
            }
            id_ = db.execute(f"REPLACE INTO games ({', '.join(row)}) VALUES (:{', :'.join(row)})", row).lastrowid
            rows = [(id_, number, *dump_move(move)) for number, move in enumerate(record.moves[start:], start)]
            db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", rows)
        return replace(record, id=id_, saved_moves=len(record.moves))

    def leave(self, record: Record) -> None:
        """Keep the game, but don't offer it again."""
        with self._open(write=True) as db:
            db.execute("UPDATE games SET open = 0 WHERE id = ?", (record.id,))

    def unfinished(self) -> Record | None:
        """The last one that has a move, so that an empty one doesn't hide it."""
        return self._newest(f"open = 1 AND {_HAS_A_MOVE}")

    def latest(self) -> Record | None:
        return self._newest("1")

    def to_resume(self) -> Record | None:
        """The unfinished game, or else the last one, but for any that was started and quit with no move."""
        return self.unfinished() or self._newest(f"previous IS NOT NULL OR {_HAS_A_MOVE}") or self.latest()

    def played_before(self, record: Record) -> Record | None:
        return self._newest(f"id IS NOT ? AND {_HAS_A_MOVE}", record.id)

    def left_for(self, record: Record) -> Record | None:
        return self._newest("id = ?", record.previous) if record.previous else None

    def latest_tonight(self) -> Record | None:
        return self._newest("touched = (SELECT max(touched) FROM games) AND played > ?", time() - EVENING_GAP_SECONDS)

    def results_tonight(self) -> dict[int, Result]:
        """By id, the oldest first. An evening reaches back to the first long gap between two games."""
        results, since = {}, time()
        with self._open() as db:
            query = "SELECT id, played, setup, seating, winner, score, unattended FROM games WHERE played > 0"
            for id_, played, deal, seating, winner, score, unattended in db.execute(
                f"{query} ORDER BY played DESC LIMIT ?", (MOST_GAMES_TONIGHT,)
            ):
                if since - played > EVENING_GAP_SECONDS:
                    break
                since = played
                if winner and not unattended:
                    mode = _DEAL.validate_json(deal).mode
                    results[id_] = Result(mode, _SEATING.validate_json(seating), Winner(winner), score)
        return dict(reversed(results.items()))

    def recent_words(self) -> list[str]:
        """The newest game's first."""
        with self._open() as db:
            rows = db.execute("SELECT setup FROM games ORDER BY touched DESC LIMIT ?", (RECENT_GAMES,))
            return [str(word) for (setup,) in rows for word in json.loads(setup)["board"]["words"]]

    def best_scores(self) -> list[int]:
        with self._open() as db:
            rows = db.execute("SELECT score FROM games WHERE score IS NOT NULL ORDER BY score DESC LIMIT 3")
            return [score for (score,) in rows]

    def _newest(self, condition: str, *values: object) -> Record | None:
        with self._open() as db:
            columns = "id, setup, seating, stock, timing, previous, unattended"
            query = f"SELECT {columns} FROM games WHERE {condition} ORDER BY touched DESC LIMIT 1"
            if (row := db.execute(query, values).fetchone()) is None:
                return None
            id_, deal, seating, digest, timing, previous, unattended = row
            rows = db.execute("SELECT kind, details FROM moves WHERE game = ? ORDER BY number", (id_,))
            moves = tuple(load_move(*move) for move in rows)
            stock = db.execute("SELECT stock FROM stocks WHERE digest = ?", (digest,)).fetchone()
            record = Record(
                _DEAL.validate_json(deal),
                _SEATING.validate_json(seating),
                moves,
                id=id_,
                saved_moves=len(moves),
                stock=stock and _STOCK.validate_json(stock[0]),
                timing=_TIMING.validate_json(timing),
                previous=previous,
                unattended=bool(unattended),
            )
            restore(record)  # a game that doesn't replay is damaged
            return record

    @contextmanager
    def _open(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with closing(self._connect(write)) as db:
                db.execute("PRAGMA synchronous = EXTRA")  # a power cut must not bring the journal back
                db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the disk's cache
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                self._upgrade(db)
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
        db = sqlite3.connect(self.path if self.path.exists() else ":memory:", LOCK_WAIT_SECONDS, isolation_level=None)
        if write or not 0 < _version(db) < schema.VERSION:
            return db
        # Nor does it change anything: an older file is upgraded in a copy, so that it opens on a read-only disk too.
        with closing(db):
            db.backup(copy := sqlite3.connect(":memory:", isolation_level=None))
        return copy

    def _upgrade(self, db: sqlite3.Connection) -> None:
        version = _version(db)
        if version > schema.VERSION:
            raise SaveError(Trouble.NEWER, self.path)
        if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise SaveError(Trouble.DAMAGED, self.path)  # some other program's database
        if version == schema.VERSION:
            return
        for step in schema.STEPS[version:]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {schema.VERSION}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _keep(db: sqlite3.Connection, stock: Stock) -> str:
    """Each is written once, since the table's own list may be long."""
    if not db.execute("SELECT 1 FROM stocks WHERE digest = ?", (stock.digest,)).fetchone():
        db.execute("INSERT INTO stocks VALUES (?, ?)", (stock.digest, dump(stock)))
    return stock.digest
