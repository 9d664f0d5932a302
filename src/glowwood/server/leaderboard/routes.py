"""The leaderboard's routes."""

import time
from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

import msgspec
from litestar import Router, post
from litestar.exceptions import TooManyRequestsException

from glowwood.core.errors import InputError
from glowwood.server import today, workers
from glowwood.server.http import AnyRequest, Reply, game_or_404, get_or_head, read_bytes, reply
from glowwood.server.leaderboard import boards, throttle
from glowwood.server.leaderboard.database import StorageError
from glowwood.server.leaderboard.store import DamagedReplayError, Store
from glowwood.server.leaderboard.submission import MAX_SUBMISSION_BYTES, submit

Q = TypeVar("Q")

STATUS_OF: dict[type[Exception], int] = {
    boards.HiddenReplayError: 403,
    boards.NoEntryError: 404,
    DamagedReplayError: 410,
    # Not 503, which the pages take for a server that will be back in a moment.
    StorageError: 507,
}


@get_or_head("/board")
async def board(request: AnyRequest) -> Reply:
    if "game" in request.query_params:
        game_or_404(request.query_params["game"])
    return await _look_up(request, boards.BoardQuery, boards.board_page)


@get_or_head("/entry")
async def entry(request: AnyRequest) -> Reply:
    return await _look_up(request, boards.EntryQuery, boards.entry_with_replay)


@post("/entries")
async def enter(request: AnyRequest) -> Reply:
    body = await read_bytes(request, MAX_SUBMISSION_BYTES)
    data_dir, address = request.app.state.data_dir, request.client.host if request.client else ""
    # The day is that on which the run arrived, however long it then waits.
    day, now = today.today(), time.time()
    if wait := await workers.offload(
        request, throttle.admit, data_dir, address, now, lane="boards"
    ):
        rate = f"{throttle.MAX_SUBMISSIONS} submissions in {throttle.WINDOW_SECONDS} seconds"
        detail = f"one address may make at most {rate}; try again in {wait} s"
        raise TooManyRequestsException(detail=detail, headers={"retry-after": str(wait)})
    store = Store(data_dir)
    return reply(await workers.offload(request, submit, store, body, day, lane="submissions"))


async def _look_up(
    request: AnyRequest, kind: type[Q], find: Callable[[Store, Q, date], object]
) -> Reply:
    try:
        query = msgspec.convert(dict(request.query_params.items()), kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"bad query: {error}") from None
    store = Store(request.app.state.data_dir)
    return reply(await workers.offload(request, find, store, query, today.today(), lane="boards"))


def _refuse(_: AnyRequest, error: Any) -> Reply:
    return reply({"message": str(error)}, STATUS_OF[type(error)])


router = Router(
    "/ui/leaderboard",
    route_handlers=[board, entry, enter],
    exception_handlers=dict.fromkeys(STATUS_OF, _refuse),
)
