"""The leaderboard's tables, as the migrations that make them. A released one is never edited."""

_FIRST = (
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
)

# SQLite cannot change a constraint, so the table is made anew.
_SAME_RUN_UNDER_MANY_NAMES = (
    "ALTER TABLE entries RENAME TO old_entries",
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
        UNIQUE (game, ladder, seed, fingerprint, name)
    )""",
    # The counter carries over, so that a removed entry's link never leads to a new one.
    "INSERT INTO sqlite_sequence SELECT 'entries', seq FROM sqlite_sequence"
    " WHERE name = 'old_entries'",
    "INSERT INTO entries SELECT * FROM old_entries",
    "DROP TABLE old_entries",
    "CREATE INDEX all_time ON entries (game, ladder, score DESC, id, name)",
    "CREATE INDEX by_seed ON entries (game, ladder, seed, score DESC, id, name, day)",
    "CREATE INDEX by_name ON entries (game, ladder, name, score DESC, id, seed, day)",
)

MIGRATIONS = (_FIRST, _SAME_RUN_UNDER_MANY_NAMES)
