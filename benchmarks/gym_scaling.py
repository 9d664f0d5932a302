"""How the vector envs scale with cores and batch size, and what they cost before the first step.

    python -m benchmarks.gym_scaling

Steps are timed by the wall clock, so run it on a quiet machine. The rest is CPU time.
"""

import os
import subprocess
import sys
import tempfile
import time
import tracemalloc

import numba

from benchmarks.gym_play import GAMES, Stepper, batched, rates, rounded

SIZES = (256, 1024, 4096, 16_384)
CORES = (1, 2)
POOL = 64
FIRST_CALL = """
import time, gymnasium, glowwood.gym
envs = gymnasium.make_vec("glowwood/{game}-v1", 1, pool=1)
start = time.process_time()
envs.reset()
print(time.process_time() - start)
"""


def on_cores(cores: int, step: Stepper) -> Stepper:
    def limited() -> int:
        if numba.get_num_threads() != cores:
            numba.set_num_threads(cores)
        return step()

    return limited


def scaling_row(game: str, size: int) -> str:
    step = batched(game, size, pool=POOL)
    found = rates({cores: on_cores(cores, step) for cores in CORES}, time.perf_counter, 5, 0.1)
    one, two = found.values()
    speeds = f"{rounded(one)} | {rounded(two)} | {two / one:.1f}x"
    return f"| {game} | {size:,} | {speeds} | {megabytes(game, size):,.0f} MB |"


def megabytes(game: str, size: int) -> float:
    """The most that the env, its spaces and the arrays of its steps take at once."""
    tracemalloc.start()
    step = batched(game, size, pool=1)
    tracemalloc.reset_peak()
    for _ in range(5):
        step()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def start_up_row(game: str) -> str:
    with tempfile.TemporaryDirectory() as cache:
        cold, cached = (first_call(game, cache) for _ in range(2))
    return f"| {game} | {cold:.1f} s | {cached:.1f} s |"


def first_call(game: str, cache: str) -> float:
    command = [sys.executable, "-c", FIRST_CALL.format(game=game)]
    return float(subprocess.check_output(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}))


def main() -> None:
    if max(CORES) > numba.config.NUMBA_NUM_THREADS:
        raise SystemExit(f"this needs {max(CORES)} cores")
    print("| Game | Envs | Steps/s, 1 core | Steps/s, 2 cores | Gain | Memory |")
    print("|---|--:|--:|--:|--:|--:|")
    for game in GAMES:
        for size in SIZES:
            print(scaling_row(game, size), flush=True)
    print("\n| Game | Compiling | Cached |\n|---|--:|--:|")
    for game in GAMES:
        print(start_up_row(game), flush=True)


if __name__ == "__main__":
    main()
