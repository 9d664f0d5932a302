"""Handing a request's slow work to another process, so that it holds up no other request."""

import asyncio
import os
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar, TypeVarTuple

from litestar import Litestar
from litestar.exceptions import ServiceUnavailableException

from glowwood.core.errors import InputError
from glowwood.server.http import AnyRequest, body_size
from glowwood.server.pool import Pool, QueueFullError

T = TypeVar("T")
Args = TypeVarTuple("Args")


@asynccontextmanager
async def running(app: Litestar) -> AsyncIterator[None]:
    """Give the application a pool for each lane, made on first use."""
    pools = app.state.pools = defaultdict[str, Pool](Pool)
    try:
        # Start a worker now, so that the first player does not wait for it.
        await pools["play"].run(os.getpid)
        yield
    finally:
        for pool in pools.values():
            pool.stop()


async def offload(
    request: AnyRequest, function: Callable[[*Args], T], *args: *Args, lane: str = "play"
) -> T:
    """Run a module-level function in a worker. One lane never waits for another.

    The request's body must have been read. If its client leaves first, the work is dropped.
    """
    pool: Pool = request.app.state.pools[lane]
    work = asyncio.create_task(pool.run(partial(function, *args), body_size(request)))
    gone = asyncio.create_task(_client_leaves(request))
    try:
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise InputError("the connection closed before the reply")
        return work.result()
    except QueueFullError:
        raise try_again("the server has too much work waiting") from None
    except asyncio.CancelledError:
        # Only a shutdown that has run out of time cancels a request. Uvicorn would answer 500.
        raise try_again("the server is stopping") from None
    finally:
        work.cancel()
        gone.cancel()


def try_again(cause: str) -> ServiceUnavailableException:
    detail = f"{cause}; send the request again"
    return ServiceUnavailableException(detail=detail, headers={"retry-after": "1"})


async def _client_leaves(request: AnyRequest) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
