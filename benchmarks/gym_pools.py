"""What a pool of levels costs to make and to open, and how fast a large one is stepped.

    python -m benchmarks.gym_pools

The first run makes the large pools, which takes minutes, and leaves them in the cache. Times are
CPU time, on one core.
"""

import os
import statistics
import tempfile
import time
from unittest.mock import patch

import gymnasium
import numba

from benchmarks.gym_play import GAMES, batched, rates, rounded
from glowwood.agents.gym.pools import CACHE_VARIABLE, CHUNK_SEEDS

SMALL, LARGE, ENVS = 64, 100_000, 1024


def seconds_to_build(game: str, **settings: int) -> float:
    start = time.process_time()
    gymnasium.make_vec(f"glowwood/{game}-v1", ENVS, **settings)
    return time.process_time() - start


def making(game: str, level: int) -> str:
    """One chunk, since that is made in this process."""
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, {CACHE_VARIABLE: empty}):
        made, opened = (seconds_to_build(game, pool=CHUNK_SEEDS, start_at=level) for _ in range(2))
    return f"{(made - opened) / CHUNK_SEEDS * 1e3:.1f} ms"


def row(game: str) -> str:
    steppers = {pool: batched(game, ENVS, pool=pool) for pool in (SMALL, LARGE)}
    opening = statistics.median(seconds_to_build(game, pool=LARGE) for _ in range(5))
    small, large = rates(steppers, time.process_time, 15, 0.1).values()
    speeds = f"{rounded(small)} | {rounded(large)} | {large / small:.0%}"
    return f"| {game} | {making(game, 1)} | {making(game, 20)} | {opening:.2f} s | {speeds} |"


if __name__ == "__main__":
    numba.set_num_threads(1)
    print(
        f"| Game | Making level 1 | Making level 20 | Opening {LARGE:,} | Steps/s over {SMALL} "
        f"| Over {LARGE:,} | Share |\n|---|--:|--:|--:|--:|--:|--:|"
    )
    for name in GAMES:
        print(row(name), flush=True)
