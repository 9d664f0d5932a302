"""Running many calls on every core of this machine, or on a Dask cluster."""

import logging
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    wait,
)
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import Pipe, connection
from typing import Any, TypeVar

from glowwood.core.errors import InputError
from glowwood.system.extras import needs
from glowwood.system.signals import exit_on_sigterm

T = TypeVar("T")
R = TypeVar("R")

CONNECT_SECONDS = 10
# Only this many calls wait for each worker, so memory stays flat however many there are.
QUEUED_PER_WORKER = 4


class LostWorkersError(InputError):
    """The work was sound, but a worker or the scheduler went away."""


LOST_WORKER = "a worker was killed, perhaps for lack of memory"


class Workers:
    """Runs a function on each item. This base class does so in the calling process."""

    def in_order(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        return map(work, items)

    def as_finished(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        return map(work, items)


class _Pool(Workers):
    """`size` says how many calls can run at once just now."""

    def __init__(self, executor: Executor, size: Callable[[], int]) -> None:
        self._executor, self._size = executor, size
        self.unfinished: set[Future[Any]] = set()

    def in_order(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        submitted = self._submit(work, items)
        running: deque[Future[R]] = deque()
        while True:
            running.extend(islice(submitted, self._room(len(running))))
            if not running:
                return
            yield self._result(running.popleft())

    def as_finished(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        submitted = self._submit(work, items)
        running: set[Future[R]] = set()
        while running := running.union(islice(submitted, self._room(len(running)))):
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            yield from map(self._result, finished)

    def _submit(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[Future[R]]:
        for item in items:
            future = self._executor.submit(work, item)
            self.unfinished.add(future)
            yield future

    def _result(self, future: Future[R]) -> R:
        result = future.result()
        self.unfinished.discard(future)
        return result

    def _room(self, running: int) -> int:
        return max(0, QUEUED_PER_WORKER * max(1, self._size()) - running)


def core_count() -> int:
    import loky

    return int(loky.cpu_count())


@contextmanager
def start_workers(
    count: int | None = None,
    scheduler: str | None = None,
    tidy_up: Callable[[], object] = lambda: None,
) -> Iterator[Workers]:
    """`count` processes, or one for each core, or the workers of the Dask `scheduler`.

    A count of 0 does the work in this process. At the end `tidy_up` runs in any process that
    outlives the work: this one, or the cluster's.
    """
    if count == 0 and not scheduler:
        try:
            yield Workers()
        finally:
            tidy_up()
        return
    # SIGTERM's default action would end this process without stopping the workers.
    with (
        exit_on_sigterm(),
        _cluster(scheduler, tidy_up) if scheduler else _processes(count or core_count()) as pool,
    ):
        yield pool


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    # Unlike multiprocessing, loky does not run the caller's script again in each worker.
    import loky

    theirs, ours = Pipe(duplex=False)
    executor = loky.ProcessPoolExecutor(count, initializer=_exit_with_parent, initargs=(theirs,))
    pool = _Pool(executor, lambda: count)
    with theirs, ours:
        try:
            yield pool
        except BrokenExecutor:
            raise LostWorkersError(LOST_WORKER) from None
        finally:
            executor.shutdown(kill_workers=bool(pool.unfinished))


@contextmanager
def _cluster(scheduler: str, tidy_up: Callable[[], object]) -> Iterator[Workers]:
    with needs("cluster"):
        import distributed
        from distributed.client import ClosedClientError
    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {scheduler}: {error}") from None
    lost = LostWorkersError(f"the Dask scheduler at {scheduler} has gone")

    def size() -> int:
        try:
            return sum(client.nthreads().values())
        except (OSError, RuntimeError, AttributeError):  # Each is seen as the client shuts down.
            raise lost from None

    # Dask logs a lost connection as several tracebacks, and one line says as much.
    with _silenced("distributed"), _silenced("distributed.client"), client:
        if not size():
            print(f"Waiting for workers to join {scheduler}", file=sys.stderr)
        try:
            yield _Pool(client.get_executor(pure=False), size)
        except distributed.KilledWorker:
            raise LostWorkersError(LOST_WORKER) from None
        except (CancelledError, ClosedClientError):
            raise lost from None
        finally:
            if client.status == "running":
                with suppress(OSError):
                    client.run(tidy_up, on_error="ignore")


@contextmanager
def _silenced(name: str) -> Iterator[None]:
    logger = logging.getLogger(name)
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)


def _exit_with_parent(pipe: connection.Connection) -> None:
    """End this worker, even in the middle of a call, once its parent is gone."""

    def watch() -> None:
        connection.wait([pipe])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
