"""Process pools for slow work, so that making a level never holds up other requests.

Every worker imports this module, so it keeps clear of the web framework.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

LANE_PROCESSES = max(2, min(4, os.cpu_count() or 1))

_lanes: dict[str, ProcessPoolExecutor] = {}


async def offload(function: Callable[[*Args], T], *args: *Args, lane: str = "play") -> T:
    """Run a module-level function in another process. One lane never waits for another."""
    return await asyncio.wrap_future(_submit(lane, partial(function, *args)))


async def warm_up() -> None:
    """Start a worker now, so that the first player does not wait for it."""
    await offload(os.getpid)


def _submit(lane: str, job: Callable[[], T]) -> Future[T]:
    with suppress(KeyError, BrokenProcessPool):
        return _lanes[lane].submit(job)
    context = multiprocessing.get_context("spawn")
    _lanes[lane] = ProcessPoolExecutor(LANE_PROCESSES, context, initializer=_follow_the_server)
    return _lanes[lane].submit(job)


def shut_down() -> None:
    while _lanes:
        _lanes.popitem()[1].shutdown(cancel_futures=True)


def _follow_the_server() -> None:
    """Leave Ctrl-C to the server, and never outlive it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
