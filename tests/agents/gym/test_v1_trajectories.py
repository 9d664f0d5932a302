"""The `-v1` ids play as they did in release 1.0.0, where these digests were recorded."""

import hashlib
import random
from functools import cache

import gymnasium
import numpy as np
import pytest

import glowwood.gym  # noqa: F401
from glowwood.games.glowmarch import caverns
from glowwood.games.glowmarch.constants import ABILITIES

V1_INFO = ("action_mask", "score", "levels_cleared")
RECORDED = [
    ("Glowmarch", None, {"levels": 2}, "02f4b0cc2e8ae37f"),
    ("Glowmarch", None, {"pool": [5, -3, 70], "start_at": 12, "shaped": True}, "2985a19c20f76f0d"),
    ("Glowmarch", 5, {"pool": 7, "levels": 2, "shaped": True}, "249280c8bbd05053"),
    ("Glowmarch", 3, {"pool": [5, -3, 70], "start_at": 20, "max_steps": 90}, "cd25c6566a00f8ec"),
    ("Tentwood", None, {"levels": 2, "max_steps": 40}, "3381bbc336c2dae9"),
    ("Tentwood", None, {"pool": [5, -3, 70], "start_at": 12, "shaped": True}, "5910bce445db7e83"),
    ("Tentwood", 5, {"pool": 7, "levels": 2, "shaped": True}, "2c873911d2c56f9a"),
    ("Tentwood", 3, {"max_steps": 20}, "d608122afb0b1acc"),
]


@cache
def solution(seed, stage):
    marks = [move.action for move in caverns.design(seed, stage).solution]
    return [3 + 360 * ABILITIES.index(mark.ability) + 18 * mark.y + mark.x for mark in marks]


def choose(name, rng, seed, observation, mask):
    """Mostly moves that lead to clears, and now and then any action, legal or not."""
    legal, draw = mask.nonzero()[0], rng.random()
    if draw < 0.03:
        return int(rng.random() * len(mask))
    if draw < 0.06:
        return legal[int(rng.random() * len(legal))]
    if name == "Glowmarch":
        return next((i for i in solution(seed, int(observation["counters"][1])) if mask[i]), 0)
    if mask[1] or draw < 0.3:
        return int(mask[1])
    tents = legal[(legal >= 146) & (legal < 290)]
    if not len(tents):
        return 0
    pitch = tents[int(rng.random() * len(tents))]
    return pitch - 144 * (draw < 0.9 and not observation["lines"][0, (pitch - 146) // 12])


def trajectory(name, num_envs, settings):
    """Every array that the env gives, through several episodes and a change of `start_at`."""
    rng, env_id = random.Random(0), f"glowwood/{name}-v1"
    if num_envs:
        env = gymnasium.make_vec(env_id, num_envs, **settings)
    else:
        env = gymnasium.make(env_id, **settings)
    for box in env.observation_space.values():
        yield from (box.low, box.high)
    for reset in ({"seed": 1}, {"options": {"start_at": 2}}):
        seen, info = env.reset(**reset)
        for _ in range(400):
            yield from (*seen.values(), *(info[key] for key in V1_INFO))
            if num_envs:
                rows = [{key: array[i] for key, array in seen.items()} for i in range(num_envs)]
                views = zip(env.seeds, rows, info["action_mask"], strict=True)
                action = np.array([choose(name, rng, *view) for view in views])
            else:
                action = choose(name, rng, env.replay()["seed"], seen, info["action_mask"])
            seen, *outcome, info = env.step(action)
            yield from outcome
            if not num_envs and any(outcome[1:]):
                yield from seen.values()
                seen, info = env.reset()


def digest(name, num_envs, settings):
    found = hashlib.sha256()
    for array in map(np.asarray, trajectory(name, num_envs, settings)):
        found.update(f"{array.dtype}{array.shape}".encode() + array.tobytes())
    return found.hexdigest()[:16]


@pytest.mark.parametrize(("name", "num_envs", "settings", "recorded"), RECORDED)
def test_a_trajectory_is_as_it_was_recorded(name, num_envs, settings, recorded):
    assert digest(name, num_envs, settings) == recorded
