"""Worker processes behind a queue of bounded size.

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
from multiprocessing import connection
from typing import TypeVar

T = TypeVar("T")

PROCESSES = max(2, min(4, os.cpu_count() or 1))
MAX_WAITING = 128
# A waiting job holds its request in memory, at several times the size that it was sent in.
MAX_WAITING_BYTES = 8 * 1024 * 1024


class QueueFullError(Exception):
    """As much work is waiting as may."""


class Pool:
    """Jobs wait here and not in the executor, so that a cancelled job is never run."""

    def __init__(self) -> None:
        self._free = asyncio.Semaphore(PROCESSES)
        self._waiting_sizes: list[int] = []
        # Workers exit when our end closes: in `stop`, or because the server was killed.
        self._their_end, self._our_end = multiprocessing.Pipe(duplex=False)
        self._executor = self._new_executor()

    async def run(self, job: Callable[[], T], size: int = 0) -> T:
        """Run a picklable job, whose request was `size` bytes, when a process is free."""
        sizes = self._waiting_sizes
        if len(sizes) >= MAX_WAITING or sum(sizes) >= MAX_WAITING_BYTES:
            raise QueueFullError
        sizes.append(size)
        try:
            await self._free.acquire()
        finally:
            sizes.remove(size)
        try:
            running = asyncio.wrap_future(self._submit(job))
        except BaseException:
            self._free.release()
            raise
        # A job that has begun keeps its process until it ends, whether or not anyone still waits.
        running.add_done_callback(self._finish)
        return await asyncio.shield(running)

    def stop(self) -> None:
        """End the processes now, even in the middle of a job."""
        self._our_end.close()
        self._executor.shutdown()
        self._their_end.close()

    def _submit(self, job: Callable[[], T]) -> Future[T]:
        try:
            return self._executor.submit(job)
        except BrokenProcessPool:
            self._executor = self._new_executor()
            return self._executor.submit(job)

    def _finish(self, job: asyncio.Future[T]) -> None:
        self._free.release()
        # Reading the error keeps asyncio from logging that of an abandoned job.
        job.exception()

    def _new_executor(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(PROCESSES, context, _follow_the_server, (self._their_end,))


def _follow_the_server(pipe: connection.Connection) -> None:
    """Leave Ctrl-C to the server, and exit when it closes the pipe."""

    def watch() -> None:
        connection.wait([pipe])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
