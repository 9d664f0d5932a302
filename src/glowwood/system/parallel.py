"""Running many calls on every core of this machine, or on a Dask cluster."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from multiprocessing import Pipe, connection
from typing import TypeVar

from glowwood.core.errors import InputError
from glowwood.system.extras import needs

T = TypeVar("T")
R = TypeVar("R")

CONNECT_SECONDS = 10
# Only this many calls wait for each worker, so memory stays flat however many there are.
QUEUED_PER_WORKER = 4
LOST_WORKER = "a worker was killed, perhaps for lack of memory"


@dataclass(frozen=True)
class Workers:
    """Runs a function on each item. `size` says how many calls can run at once just now."""

    executor: Executor
    size: Callable[[], int]

    def in_order(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        submitted = (self.executor.submit(work, item) for item in items)
        running: deque[Future[R]] = deque()
        while True:
            running.extend(islice(submitted, self._room(len(running))))
            if not running:
                return
            yield running.popleft().result()

    def as_finished(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        submitted = (self.executor.submit(work, item) for item in items)
        running: set[Future[R]] = set()
        while running := running.union(islice(submitted, self._room(len(running)))):
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in finished)

    def _room(self, running: int) -> int:
        return max(0, QUEUED_PER_WORKER * max(1, self.size()) - running)


@contextmanager
def start_workers(count: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """`count` processes, or one for each core, or the workers of the Dask `scheduler`."""
    with _cluster(scheduler) if scheduler else _processes(count) as workers:
        yield workers


@contextmanager
def _processes(count: int | None) -> Iterator[Workers]:
    # Unlike multiprocessing, loky does not run the caller's script again in each worker.
    import loky

    size: int = count or loky.cpu_count()
    theirs, ours = Pipe(duplex=False)
    executor = loky.ProcessPoolExecutor(size, initializer=_exit_with_parent, initargs=(theirs,))
    with theirs, ours:
        try:
            yield Workers(executor, lambda: size)
        except BrokenExecutor:
            raise InputError(LOST_WORKER) from None
        finally:
            executor.shutdown(kill_workers=True)


@contextmanager
def _cluster(scheduler: str) -> Iterator[Workers]:
    with needs("cluster"):
        import distributed
    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        if not client.nthreads():
            print(f"Waiting for workers to join {scheduler}", file=sys.stderr)
        try:
            yield Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))
        except distributed.KilledWorker:
            raise InputError(LOST_WORKER) from None


def _exit_with_parent(pipe: connection.Connection) -> None:
    """End this worker, even in the middle of a call, once its parent is gone."""

    def watch() -> None:
        connection.wait([pipe])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
