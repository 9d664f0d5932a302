"""The entries, and the replays behind them."""

import sqlite3
import zlib
from collections.abc import Collection
from datetime import date
from pathlib import Path

import msgspec

from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER
from glowwood.server.leaderboard.database import transaction
from glowwood.server.leaderboard.judge import RankedRun
from glowwood.server.leaderboard.schema import MIGRATIONS

FILE_NAME = "leaderboard.sqlite3"
_SELECT = "SELECT id, version, ladder, game, seed, name, score, level, day FROM entries"
# Higher scores lead, and then earlier entries.
_BEST_FIRST = "ORDER BY score DESC, id"


class DamagedReplayError(Exception):
    """A stored replay that can no longer be read."""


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


class Standing(msgspec.Struct, frozen=True):
    """A name's place on a board, and the entry that earns it."""

    rank: int
    best: Entry


class Board(msgspec.Struct, frozen=True):
    """Each name's best on one ladder of a game: on any `seed` or one, entered any `day` or one."""

    game: str
    ladder: int = LADDER
    seed: int | None = None
    day: date | None = None

    def condition(self, *, any_ladder: bool = False) -> tuple[str, list[object]]:
        """The SQL that picks this board's entries, and its values."""
        columns = {
            "game": self.game,
            "ladder": None if any_ladder else self.ladder,
            "seed": self.seed,
            "day": self.day and self.day.isoformat(),
        }
        chosen = {column: value for column, value in columns.items() if value is not None}
        return " AND ".join(f"{column} = ?" for column in chosen), list(chosen.values())


class Store:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FILE_NAME

    def add(self, name: str, run: RankedRun, day: date) -> tuple[Entry, bool]:
        """The entry for a run under a name, and whether it is new. A new one is on disk."""
        replay = run.replay
        identity = replay.game, replay.ladder, replay.seed, run.fingerprint, name
        packed = zlib.compress(msgspec.json.encode(replay.dump()))
        with transaction(self.path, MIGRATIONS, write=True) as db:
            same = "WHERE game = ? AND ladder = ? AND seed = ? AND fingerprint = ? AND name = ?"
            if found := _select(db, same, *identity):
                return found[0], False
            db.execute(
                "INSERT INTO entries (game, ladder, seed, fingerprint, name, version, score,"
                " level, day, replay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*identity, replay.version, replay.score, run.level, day.isoformat(), packed),
            )
            return _select(db, same, *identity)[0], True

    def page(self, board: Board, offset: int, limit: int) -> tuple[list[Entry], int]:
        """Some of a board's rows, best first, and how many it has."""
        on_board, values = board.condition()
        best_of_its_name = (
            f"id = (SELECT id FROM entries AS own WHERE {on_board} AND own.name = entries.name"
            f" {_BEST_FIRST} LIMIT 1)"
        )
        clauses = f"WHERE {on_board} AND {best_of_its_name} {_BEST_FIRST} LIMIT ? OFFSET ?"
        with transaction(self.path, MIGRATIONS) as db:
            entries = _select(db, clauses, *values, *values, limit, offset)
            return entries, _count_names(db, on_board, *values)

    def standing(self, board: Board, name: str) -> Standing | None:
        """Where a name stands on a board, if it is on it."""
        on_board, values = board.condition()
        with transaction(self.path, MIGRATIONS) as db:
            own = f"WHERE {on_board} AND name = ? {_BEST_FIRST} LIMIT 1"
            for best in _select(db, own, *values, name):
                ahead = f"{on_board} AND score >= ? AND (score > ? OR id < ?)"
                rivals = _count_names(db, ahead, *values, best.score, best.score, best.id)
                return Standing(rivals + 1, best)
        return None

    def ladders(self, board: Board) -> list[int]:
        """The ladders on which this board has entries."""
        on_board, values = board.condition(any_ladder=True)
        with transaction(self.path, MIGRATIONS) as db:
            found = db.execute(f"SELECT DISTINCT ladder FROM entries WHERE {on_board}", values)
            return [ladder for (ladder,) in found]

    def entry(self, entry_id: int) -> Entry | None:
        with transaction(self.path, MIGRATIONS) as db:
            return next(iter(_select(db, "WHERE id = ?", entry_id)), None)

    def replay(self, entry: Entry) -> bytes:
        """An entry's replay, as JSON."""
        with transaction(self.path, MIGRATIONS) as db:
            found = db.execute("SELECT replay FROM entries WHERE id = ?", [entry.id]).fetchone()
        try:
            text = zlib.decompress(found[0])
            msgspec.json.decode(text, type=msgspec.Raw)
        except (zlib.error, msgspec.DecodeError, TypeError):
            raise DamagedReplayError(f"the stored replay of entry {entry.id} is damaged") from None
        return text

    def remove(self, ids: Collection[int], names: Collection[str]) -> list[Entry]:
        """Delete these entries and all those of these names, or nothing if any is unknown."""
        wanted = [*(("id", number) for number in ids), *(("name", name) for name in names)]
        removed: dict[int, Entry] = {}
        with transaction(self.path, MIGRATIONS, write=True) as db:
            for column, value in wanted:
                found = _select(db, f"WHERE {column} = ?", value)
                if not found:
                    raise InputError(f"no entry has the {column} {value!r}, so none was removed")
                removed |= {entry.id: entry for entry in found}
            db.executemany("DELETE FROM entries WHERE id = ?", [[number] for number in removed])
        return list(removed.values())


def _select(db: sqlite3.Connection, clauses: str, *values: object) -> list[Entry]:
    rows = db.execute(f"{_SELECT} {clauses}", values)
    fields = Entry.__struct_fields__
    try:
        return [msgspec.convert(dict(zip(fields, row, strict=True)), Entry) for row in rows]
    except msgspec.ValidationError as error:
        raise sqlite3.DatabaseError(f"an entry is damaged: {error}") from None


def _count_names(db: sqlite3.Connection, condition: str, *values: object) -> int:
    found = db.execute(f"SELECT count(DISTINCT name) FROM entries WHERE {condition}", values)
    count: int = found.fetchone()[0]
    return count
