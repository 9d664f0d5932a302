"""Steps a second on one core, beside EnvPool and MiniGrid on DoorKey-8x8 in one run.

    python -m benchmarks.gym_peers

Needs `envpool` and `minigrid`, which are not among the project's dependencies. Times are CPU time.
"""

import os
import time

import envpool
import gymnasium
import numba
import numpy as np

from benchmarks.gym_play import GAMES, Stepper, batched, rates, rounded, single

PEER = "MiniGrid-DoorKey-8x8-v0"
SIZES = (256, 1024)
POOL = 64
LEVELS = (1, 20)
TARGETS = {
    **{(f"Batch of {size:,}", game): 5 for size in SIZES for game in GAMES},
    ("Batch of 1,024", "Glowmarch"): 6,
    ("Single", "Glowmarch"): 2,
    ("Single", "Tentwood"): 5,
}


def envpool_stepper(num_envs: int) -> Stepper:
    envs = envpool.make_gymnasium(PEER, num_envs=num_envs, num_threads=1)
    rng, count = np.random.default_rng(0), envs.action_space.n
    envs.reset()

    def step() -> int:
        envs.step(rng.integers(count, size=num_envs))
        return num_envs

    return step


def minigrid_stepper() -> Stepper:
    env = gymnasium.make(f"minigrid:{PEER}")
    env.reset(seed=0)

    def step() -> int:
        _, _, terminated, truncated, _ = env.step(env.action_space.sample())
        if terminated or truncated:
            env.reset()
        return 1

    return step


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    numba.set_num_threads(1)
    steppers = {}
    for size in SIZES:
        kind = f"Batch of {size:,}"
        steppers[kind, "EnvPool", ""] = envpool_stepper(size)
        for game in GAMES:
            for level in LEVELS:
                steppers[kind, game, level] = batched(game, size, pool=POOL, start_at=level)
    steppers["Single", "MiniGrid", ""] = minigrid_stepper()
    for game in GAMES:
        for level in LEVELS:
            steppers["Single", game, level] = single(game, pool=POOL, start_at=level)
    for game in GAMES:
        steppers["Single, no pool, `space.sample`", game, 1] = single(game, stock_sampler=True)

    print("| Env | Game | Level | Steps/s | Ratio | Target |\n|---|---|--:|--:|--:|--:|")
    for (kind, game, level), rate in rates(steppers, time.process_time, 9, 0.2).items():
        if game not in GAMES:
            peer_rate = rate
        ratio = f"{rate / peer_rate:.1f}x" if game in GAMES else ""
        target = f"{TARGETS[kind, game]}x" if (kind, game) in TARGETS else ""
        print(f"| {kind} | {game} | {level} | {rounded(rate)} | {ratio} | {target} |")


if __name__ == "__main__":
    main()
