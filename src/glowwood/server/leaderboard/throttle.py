"""The limit on how often one client may submit. It is kept on disk, so all workers share it."""

import ipaddress
import math
from pathlib import Path

from glowwood.server.leaderboard.database import transaction

MAX_SUBMISSIONS = 60
WINDOW_SECONDS = 60
# A file of its own keeps addresses out of the leaderboard, which gets copied and backed up.
FILE_NAME = "submissions.sqlite3"
MIGRATIONS = (
    (
        "CREATE TABLE attempts (client TEXT NOT NULL, time REAL NOT NULL)",
        "CREATE INDEX by_client ON attempts (client, time)",
    ),
)


def admit(data_dir: Path, address: str, now: float) -> int:
    """Count a submission and give 0, or give the seconds that its client must wait."""
    client = _client_at(address)
    with transaction(data_dir / FILE_NAME, MIGRATIONS, write=True) as db:
        # Times far ahead are left by a clock that was set back, and would lock a client out.
        db.execute("DELETE FROM attempts WHERE abs(time - ?) >= ?", (now, WINDOW_SECONDS))
        count, oldest = db.execute(
            "SELECT count(*), min(time) FROM attempts WHERE client = ?", [client]
        ).fetchone()
        if count >= MAX_SUBMISSIONS:
            return max(1, math.ceil(float(oldest) + WINDOW_SECONDS - now))
        db.execute("INSERT INTO attempts VALUES (?, ?)", (client, now))
    return 0


def _client_at(address: str) -> str:
    """An IPv6 client commonly holds a whole /64, so that counts as one address."""
    try:
        ipv6 = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ipv6.ipv4_mapped or ipaddress.IPv6Network((int(ipv6), 64), strict=False))
