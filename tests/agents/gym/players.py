"""Ways to choose action indices for a single env: the expert, random play and refused actions."""

import gymnasium
import numpy as np

from glowwood.agents.gym.glowmarch import arrays
from glowwood.gym import sample_legal

NAMES = ("Glowmarch", "Tentwood")
WAIT = arrays.WAIT


def make(name, **settings):
    return gymnasium.make(f"glowwood/{name}-v1", **settings)


def make_vec(name, num_envs, **settings):
    return gymnasium.make_vec(f"glowwood/{name}-v1", num_envs, **settings)


def expert(env):
    while True:
        yield env.expert_action(quick=True)


def play(env, actions):
    """Step until the episode or the actions end, and return what each step gave."""
    steps = []
    for action in actions:
        steps.append(env.step(action))
        if steps[-1][2] or steps[-1][3]:
            break
    return steps


def random_play(env, rng):
    while True:
        yield sample_legal(env.action_masks(), rng)


def refused_action(env, rng):
    return sample_legal(~env.action_masks(), rng)


def same(first, second):
    return first.keys() == second.keys() and all(np.array_equal(first[k], second[k]) for k in first)
