"""Where seeds are played: in processes on this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import uuid
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection, wait

from glowwood.agents.episode import Result
from glowwood.agents.evaluation.booth import close_booths
from glowwood.agents.evaluation.job import Job, play_seed
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.system.extras import needs

Played = Generator[tuple[Result, Replay], None, None]

CONNECT_SECONDS = 10
LOST_WORKER = "a worker was killed, perhaps for lack of memory: give the same command to resume"


def on_this_machine(job: Job, seeds: list[int], workers: int | None = None) -> Played:
    """Each seed's result as it comes, from a process for each core."""
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    count = min(workers or _cores(), len(seeds))
    pool = ProcessPoolExecutor(count, context, _hold, (lifeline,))
    with lifeline, our_end:
        try:
            for future in as_completed([pool.submit(play_seed, job, seed) for seed in seeds]):
                yield future.result()
        except BrokenProcessPool:
            raise InputError(LOST_WORKER) from None
        except BaseException:
            our_end.close()
            raise
        finally:
            pool.shutdown(cancel_futures=True)


def on_cluster(job: Job, seeds: list[int], scheduler: str) -> Played:
    """The same from Dask's workers, which must have Glowwood and the agent installed."""
    with needs("cluster"):
        import distributed
    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        if not client.nthreads():
            print(f"Waiting for workers to join {scheduler}", file=sys.stderr)
        evaluation = uuid.uuid4().hex
        futures = client.map(
            play_seed, [job] * len(seeds), seeds, evaluation=evaluation, pure=False
        )
        try:
            for future in distributed.as_completed(futures, loop=client.loop):
                yield future.result()
        except distributed.KilledWorker:
            raise InputError(LOST_WORKER) from None
        finally:
            client.cancel(futures)
            client.run(close_booths, evaluation, on_error="ignore")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _hold(lifeline: Connection) -> None:
    """End this worker, even in the middle of a seed, once its parent lets go or is killed."""

    def watch() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()
