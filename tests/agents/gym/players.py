"""Ways to choose action indices for a single env: the reference bots, and mischief."""

import gymnasium
import numpy as np

from glowwood.agents.gym import glowmarch_arrays
from glowwood.games.glowmarch import bot as glowmarch_bot
from glowwood.games.tentwood import bot as tentwood_bot
from glowwood.gym import sample_legal

NAMES = ("Glowmarch", "Tentwood")
WAIT, STEP_TICKS = glowmarch_arrays.WAIT, glowmarch_arrays.STEP_TICKS


def make(name, **settings):
    return gymnasium.make(f"glowwood/{name}-v1", **settings)


def make_vec(name, num_envs, **settings):
    return gymnasium.make_vec(f"glowwood/{name}-v1", num_envs, **settings)


def expert(env):
    """The reference bot's actions, as indices, for as long as the env is stepped with them."""
    while True:
        seen = env.observe()
        yield from _pitch(env, seen) if "camp" in seen else _march(env, seen)


def _pitch(env, seen):
    actions = tentwood_bot.reference(seen)
    return [env.to_index(action) for action in actions if action["type"] != "tick"]


_plans = {}


def _march(env, seen):
    """A plan, with each action moved to the nearest step."""
    key = (*seen["rows"], seen["phase"])
    if key not in _plans:
        _plans[key] = glowmarch_bot.reference(seen)
    due, now, began = -seen["beatTicks"], 0, False
    for action in _plans[key]:
        if action["type"] == "tick":
            due += action["count"]
            while due > now + STEP_TICKS // 2 and env.observe()["stage"] == seen["stage"]:
                now, began = now + STEP_TICKS, True
                yield WAIT
        elif action["type"] != "start" and env.observe()["stage"] == seen["stage"]:
            now += STEP_TICKS * began
            yield env.to_index(action)
    while env.observe()["stage"] == seen["stage"]:
        yield WAIT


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
