"""Random play in the Gymnasium envs, for the benchmarks that time it."""

import statistics
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from glowwood.gym import sample_legal

GAMES = ("Glowmarch", "Tentwood")
# Takes one step in every env, and says how many steps that was.
Stepper = Callable[[], int]


def batched(game: str, num_envs: int, **settings: Any) -> Stepper:
    envs = gymnasium.make_vec(f"glowwood/{game}-v1", num_envs, **settings)
    rng = np.random.default_rng(0)
    seen, info = envs.reset(seed=0)

    def step() -> int:
        nonlocal seen, info
        actions = sample_legal(info["action_mask"], rng)
        if game == "Glowmarch":
            # Marks at a banner take no ticks. Leaving it at once makes every step pay for nine.
            actions[seen["counters"][:, 0] == 1] = 0
        seen, _, _, _, info = envs.step(actions)
        return num_envs

    return step


def single(game: str, *, stock_sampler: bool = False, **settings: Any) -> Stepper:
    env = gymnasium.make(f"glowwood/{game}-v1", **settings)
    rng = np.random.default_rng(0)
    for seed in range(settings.get("pool", 1)):
        env.reset(seed=seed)
    mask = env.action_masks().view(np.int8)
    at_banner = game == "Glowmarch"

    def step() -> int:
        nonlocal mask, at_banner
        action = env.action_space.sample(mask) if stock_sampler else sample_legal(mask, rng)
        _, _, terminated, truncated, info = env.step(0 if at_banner else action)
        at_banner = False
        if terminated or truncated:
            _, info = env.reset()
            at_banner = game == "Glowmarch"
        mask = info["action_mask"]
        return 1

    return step


def rates(
    steppers: dict[Any, Stepper], clock: Callable[[], float], rounds: int, seconds: float
) -> dict[Any, float]:
    """Median steps a second. They take turns, so that a busy spell falls on all alike."""
    found: dict[Any, list[float]] = {name: [] for name in steppers}
    for _ in range(1 + rounds):
        for name, step in steppers.items():
            steps, start = 0, clock()
            while (elapsed := clock() - start) < seconds:
                for _ in range(20):
                    steps += step()
            found[name].append(steps / elapsed)
    return {name: statistics.median(each[1:]) for name, each in found.items()}


def rounded(rate: float) -> str:
    return f"{float(f'{rate:.3g}'):,.0f}"
