"""The entries, and the replays behind them."""

import sqlite3
import zlib
from datetime import date
from pathlib import Path

import msgspec

from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER
from glowwood.server.leaderboard.database import transaction
from glowwood.server.leaderboard.judge import RankedRun
from glowwood.server.today import seed_of

FILE_NAME = "leaderboard.sqlite3"
MIGRATIONS = (
    (
        """CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            version INTEGER NOT NULL,
            ladder INTEGER NOT NULL,
            game TEXT NOT NULL,
            seed INTEGER NOT NULL,
            name TEXT NOT NULL,
            score INTEGER NOT NULL,
            level INTEGER NOT NULL,
            day TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            replay BLOB NOT NULL,
            UNIQUE (game, ladder, seed, fingerprint)
        )""",
        "CREATE INDEX all_time ON entries (game, ladder, score DESC, id)",
        "CREATE INDEX daily ON entries (game, ladder, seed, day, score DESC, id)",
    ),
)
_SELECT = "SELECT id, version, ladder, game, seed, name, score, level, day FROM entries"


class Entry(msgspec.Struct, frozen=True):
    id: int
    version: int
    ladder: int
    game: str
    seed: int
    name: str
    score: int
    level: int
    # When it was submitted, in UTC.
    day: date


class Board(msgspec.Struct, frozen=True):
    """A game's entries of all time, or those made on one day with that day's seed."""

    game: str
    day: date | None = None

    def where(self) -> tuple[str, list[object]]:
        if self.day is None:
            return "WHERE game = ? AND ladder = ?", [self.game, LADDER]
        values = [self.game, LADDER, seed_of(self.day), self.day.isoformat()]
        return "WHERE game = ? AND ladder = ? AND seed = ? AND day = ?", values


class Store:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FILE_NAME

    def add(self, name: str, run: RankedRun, day: date) -> Entry:
        """Keep a run for good. Raises `InputError` if it is here already."""
        replay = run.replay
        identity = replay.game, replay.ladder, replay.seed, run.fingerprint
        packed = zlib.compress(msgspec.json.encode(replay.dump()))
        with transaction(self.path, MIGRATIONS, write=True) as db:
            same = "WHERE game = ? AND ladder = ? AND seed = ? AND fingerprint = ?"
            if _select(db, same, *identity):
                raise InputError("this run is a duplicate: it is on the leaderboard already")
            added = db.execute(
                "INSERT INTO entries (game, ladder, seed, fingerprint, version, name, score,"
                " level, day, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*identity, replay.version, name, replay.score, run.level, day.isoformat(), packed),
            )
            return _select(db, "WHERE id = ?", added.lastrowid)[0]

    def page(self, board: Board, offset: int, limit: int) -> tuple[list[Entry], int]:
        """Some of a board's entries, best first and then oldest first, and how many it has."""
        where, values = board.where()
        with transaction(self.path, MIGRATIONS) as db:
            order = "ORDER BY score DESC, id LIMIT ? OFFSET ?"
            entries = _select(db, f"{where} {order}", *values, limit, offset)
            return entries, _count(db, where, *values)

    def rank(self, board: Board, entry: Entry) -> int | None:
        """An entry's place on a board, if it is on it."""
        where, values = board.where()
        with transaction(self.path, MIGRATIONS) as db:
            if not _count(db, f"{where} AND id = ?", *values, entry.id):
                return None
            ahead = f"{where} AND score >= ? AND (score > ? OR id < ?)"
            return 1 + _count(db, ahead, *values, entry.score, entry.score, entry.id)

    def entry(self, entry_id: int) -> Entry | None:
        with transaction(self.path, MIGRATIONS) as db:
            return next(iter(_select(db, "WHERE id = ?", entry_id)), None)

    def replay(self, entry: Entry) -> bytes:
        """An entry's replay, as JSON."""
        with transaction(self.path, MIGRATIONS) as db:
            found = db.execute("SELECT replay FROM entries WHERE id = ?", [entry.id])
            packed = found.fetchone()[0]
        return zlib.decompress(packed)


def _select(db: sqlite3.Connection, clauses: str, *values: object) -> list[Entry]:
    rows = db.execute(f"{_SELECT} {clauses}", values)
    fields = Entry.__struct_fields__
    return [msgspec.convert(dict(zip(fields, row, strict=True)), Entry) for row in rows]


def _count(db: sqlite3.Connection, where: str, *values: object) -> int:
    count: int = db.execute(f"SELECT count(*) FROM entries {where}", values).fetchone()[0]
    return count
