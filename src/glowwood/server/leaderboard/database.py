"""SQLite files that several processes share."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

LOCK_WAIT_SECONDS = 20


class StorageError(Exception):
    """A database that cannot be used. The fault is the server's, not the client's."""


@contextmanager
def transaction(
    path: Path, migrations: Sequence[Sequence[str]], *, write: bool = False
) -> Iterator[sqlite3.Connection]:
    """One transaction, on disk when the block ends. The file is created on first use.

    The schema's version is the number of `migrations` that it has had. Each is a list of SQL
    statements, and a released one is never edited.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # The default rollback journal, unlike WAL, keeps all in one file and has no first-use
        # race; readers wait only for the moment of a commit.
        with closing(sqlite3.connect(path, LOCK_WAIT_SECONDS, isolation_level=None)) as db:
            db.execute("PRAGMA synchronous = FULL")
            if _version(db) != len(migrations):
                _migrate(db, migrations)
            # A writer takes its lock at once: SQLite refuses, rather than queues, an upgrade.
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield db
            db.execute("COMMIT")
    except sqlite3.Error as error:
        raise StorageError(f"{path.name} cannot be used: {error}") from error
    except OSError as error:
        raise StorageError(f"the data folder cannot be used: {error.strerror}") from error


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def _migrate(db: sqlite3.Connection, migrations: Sequence[Sequence[str]]) -> None:
    db.execute("BEGIN IMMEDIATE")
    # Read again under the lock: another process may have got here first.
    version = _version(db)
    if version > len(migrations):
        raise sqlite3.DatabaseError(
            f"its schema is version {version}, and this release reads up to {len(migrations)}"
        )
    for migration in migrations[version:]:
        for statement in migration:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {len(migrations)}")
    db.execute("COMMIT")
