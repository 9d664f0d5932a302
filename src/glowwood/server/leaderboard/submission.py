"""A submission, from the bytes that a client sent to a stored entry."""

from datetime import date
from typing import Any

import msgspec
from msgspec.structs import replace

from glowwood.core.data import convert, parse_json
from glowwood.core.errors import InputError
from glowwood.core.replay import MAX_ACTIONS, Replay
from glowwood.server.leaderboard.judge import judge
from glowwood.server.leaderboard.names import clean_name
from glowwood.server.leaderboard.store import Board, Entry, Standing, Store
from glowwood.server.today import day_of

MAX_SUBMISSION_BYTES = 8 * 1024 * 1024
MAX_BRACKETS = 2 * MAX_ACTIONS


class Submission(msgspec.Struct):
    name: str
    replay: Any


class Receipt(msgspec.Struct, frozen=True, rename="camel"):
    entry: Entry
    # False if this name had entered this run before.
    is_new: bool
    skipped: bool
    # Where the name stands on each board. Its best there may be another entry.
    all_time: Standing | None
    on_seed: Standing | None
    on_day: Standing | None
    # The day whose seed the run is on, if any. Only a run entered that day is on its board.
    seed_day: date | None


def submit(store: Store, body: bytes, today: date) -> Receipt:
    """Enter a run, or raise `InputError` with the cause. The entry is on disk on return."""
    # Parsed, an empty list takes twenty times its size, so these are counted first.
    if body.count(b"[") + body.count(b"{") > MAX_BRACKETS:
        raise InputError(f"the body holds over {MAX_BRACKETS:,} lists and objects")
    submission = convert(parse_json(body, "the body"), Submission, "submission")
    name = clean_name(submission.name)
    run = judge(Replay.load(submission.replay))
    entry, is_new = store.add(name, run, today)
    board, seed_day = Board(entry.game, entry.ladder), day_of(entry.seed)
    seed_board = replace(board, seed=entry.seed)
    day_board = replace(seed_board, day=entry.day)
    return Receipt(
        entry,
        is_new,
        run.skipped,
        all_time=store.standing(board, name),
        on_seed=store.standing(seed_board, name),
        on_day=store.standing(day_board, name) if seed_day == entry.day else None,
        seed_day=seed_day,
    )
