"""A submission, from the bytes that a client sent to a stored entry."""

from datetime import date
from typing import Any

import msgspec

from glowwood.core.data import convert, parse_json
from glowwood.core.errors import InputError
from glowwood.core.replay import MAX_ACTIONS, Replay
from glowwood.server.leaderboard.judge import judge
from glowwood.server.leaderboard.names import clean_name
from glowwood.server.leaderboard.store import Board, Entry, Store

MAX_SUBMISSION_BYTES = 8 * 1024 * 1024
MAX_BRACKETS = 2 * MAX_ACTIONS


class Submission(msgspec.Struct):
    name: str
    replay: Any


class Receipt(msgspec.Struct, frozen=True, rename="camel"):
    entry: Entry
    rank: int | None
    day_rank: int | None
    skipped: bool


def submit(store: Store, body: bytes, today: date) -> Receipt:
    """Enter a run, or raise `InputError` with the cause. The entry is on disk on return."""
    # Parsed, an empty list takes twenty times its size, so these are counted first.
    if body.count(b"[") + body.count(b"{") > MAX_BRACKETS:
        raise InputError(f"the body holds over {MAX_BRACKETS:,} lists and objects")
    submission = convert(parse_json(body, "the body"), Submission, "submission")
    name = clean_name(submission.name)
    run = judge(Replay.load(submission.replay))
    entry = store.add(name, run, today)
    rank = store.rank(Board(entry.game), entry)
    return Receipt(entry, rank, store.rank(Board(entry.game, today), entry), run.skipped)
