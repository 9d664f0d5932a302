"""The leaderboard's routes."""

import asyncio
import time
from datetime import date
from typing import Annotated, TypeVar

import msgspec
from litestar import Router, get, post
from litestar.exceptions import HTTPException
from msgspec import Meta

from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.errors import InputError
from glowwood.games import GAMES, AnyGame
from glowwood.play.ranked import ranking_of
from glowwood.server import today, workers
from glowwood.server.http import AnyRequest, Reply, game_or_404, read_bytes, reply
from glowwood.server.leaderboard import throttle
from glowwood.server.leaderboard.database import StorageError
from glowwood.server.leaderboard.spoilers import hidden_through
from glowwood.server.leaderboard.store import Board, Store
from glowwood.server.leaderboard.submission import MAX_SUBMISSION_BYTES, submit

T = TypeVar("T")
Natural = Annotated[int, Meta(ge=0, le=MAX_SAFE_INTEGER)]

# Each submission that waits its turn holds its body in memory.
MAX_WAITING = 32
_waiting = asyncio.Semaphore(MAX_WAITING)


class BoardQuery(msgspec.Struct):
    game: str = next(iter(GAMES))
    day: str | None = None
    offset: Natural = 0
    limit: Annotated[int, Meta(ge=1, le=100)] = 100


class EntryQuery(msgspec.Struct):
    id: Natural


@get("/board", sync_to_thread=True)
def board(request: AnyRequest) -> Reply:
    query, now = _read_query(request, BoardQuery), today.today()
    game, day = game_or_404(query.game), _read_day(query.day, now)
    entries, total = _store(request).page(Board(game.slug, day), query.offset, query.limit)
    rows = [
        {"rank": rank, "entry": entry, "hiddenThrough": hidden_through(entry.seed, now)}
        for rank, entry in enumerate(entries, query.offset + 1)
    ]
    return reply(
        {
            "game": _about(game),
            "games": [_about(other) for other in GAMES.values()],
            "today": now,
            "day": day,
            "seed": day and today.seed_of(day),
            "total": total,
            "rows": rows,
        }
    )


@get("/entry", sync_to_thread=True)
def entry_with_replay(request: AnyRequest) -> Reply:
    store, entry_id = _store(request), _read_query(request, EntryQuery).id
    entry = store.entry(entry_id)
    if entry is None:
        raise HTTPException(status_code=404, detail=f"the leaderboard has no entry {entry_id}")
    if day := hidden_through(entry.seed, today.today()):
        why = f"this run is on the seed of {day}, so its replay is hidden until that day ends, UTC"
        raise HTTPException(status_code=403, detail=why)
    return reply({"entry": entry, "replay": msgspec.Raw(store.replay(entry))})


@post("/entries")
async def enter(request: AnyRequest) -> Reply:
    body = await read_bytes(request, MAX_SUBMISSION_BYTES)
    if _waiting.locked():
        raise _later(5, "the leaderboard is busy checking other runs")
    async with _waiting:
        data_dir, address = request.app.state.data_dir, request.client and request.client.host
        if wait := await asyncio.to_thread(throttle.admit, data_dir, address or "", time.time()):
            rate = f"{throttle.MAX_SUBMISSIONS} submissions in {throttle.WINDOW_SECONDS} seconds"
            raise _later(wait, f"one address may make at most {rate}")
        store, day = _store(request), today.today()
        return reply(await workers.offload(submit, store, body, day, lane="submissions"))


def _later(seconds: int, why: str) -> HTTPException:
    detail = f"{why}; try again in {seconds} s"
    return HTTPException(status_code=429, detail=detail, headers={"retry-after": str(seconds)})


def _store(request: AnyRequest) -> Store:
    return Store(request.app.state.data_dir)


def _read_query(request: AnyRequest, kind: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params.items()), kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"bad query: {error}") from None


def _read_day(text: str | None, now: date) -> date | None:
    if text is None:
        return None
    try:
        return now if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise InputError('a day is "today" or a date such as 2027-01-31') from None


def _about(game: AnyGame) -> dict[str, str]:
    ranking = ranking_of(game)
    words = {"levelName": game.level_name, "rankedBy": ranking.ranked_by}
    return {"slug": game.slug, "name": game.name, **words}


def _storage_error(_: AnyRequest, error: StorageError) -> Reply:
    # Not 503, which the pages take for a server that will be back in a moment.
    return reply({"message": str(error)}, 507)


router = Router(
    "/ui/leaderboard",
    route_handlers=[board, entry_with_replay, enter],
    exception_handlers={StorageError: _storage_error},
)
