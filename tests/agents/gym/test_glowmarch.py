from itertools import pairwise

import numpy as np

from glowwood.agents.gym.glowmarch import arrays
from tests.agents.gym.players import expert, make, play

# The codes, as the docs give them.
TERRAIN = ".x*><H#o~="
SIGILS = [None, "curl", "gnaw", "burrow"]
MODES = [None, "walking", "falling", "gnawing", "burrowing", "curled"]


def counters(observation):
    return dict(zip(arrays.COUNTERS, observation["counters"].tolist(), strict=True))


def test_action_indices():
    env = make("Glowmarch")
    env.reset(seed=0)
    assert env.action_space.n == 2523
    assert [env.to_action(index)["type"] for index in range(3)] == ["start", "undo", "advance"]
    actions = [env.to_action(3 + 360 * plane + 18 * 7 + 4) for plane in range(7)]
    assert {(action["x"], action["y"]) for action in actions} == {(4, 7)}
    names = " ".join(action.get("ability", action["type"]) for action in actions)
    assert names == "curl gnaw burrow shelf puffcap reclaim release"


def test_the_arrays_show_the_observation():
    env = make("Glowmarch", start_at=12, levels=2)
    env.reset(seed=0)
    for action in expert(env):
        observation, _, terminated, _, _ = env.step(action)
        assert observation in env.observation_space
        seen = env.observe()
        check_grid(observation["grid"], seen)
        check_table(observation["chalkbacks"], seen)
        for name, value in counters(observation).items():
            key = name.replace("_ticks", "Ticks")
            if name not in ("at_banner", "levels_left"):
                assert value == ((seen | seen["charges"])[key] or 0), name
        if terminated:
            break
    assert seen["totalHomed"]


def check_grid(grid, seen):
    terrain, wear, sigils, *facings = grid
    assert ["".join(TERRAIN[code] for code in row) for row in terrain] == seen["rows"]
    assert ["".join(map(str, row)) for row in wear] == seen["wearRows"]
    lying = [{"ability": SIGILS[sigils[y, x]], "x": x, "y": y} for y, x in np.argwhere(sigils)]
    assert lying == seen["sigils"]
    for plane, facing in zip(facings, ("left", "right"), strict=True):
        places = sorted([c["y"], c["x"]] for c in seen["chalkbacks"] if c["facing"] == facing)
        assert np.repeat(np.argwhere(plane), plane[plane > 0], axis=0).tolist() == places


def check_table(table, seen):
    rows = [
        [MODES.index(c["mode"]), c["x"], c["y"], c["facing"] == "right"]
        + [c[key] for key in ("ticksLeft", "fallen", "cellsLeft")]
        for c in seen["chalkbacks"]
    ]
    assert table.tolist() == rows + [[0] * 7] * (26 - len(rows))


def test_marks_are_free_at_every_banner_and_any_other_step_is_nine_ticks():
    env = make("Glowmarch", levels=2)
    first, _ = env.reset(seed=0)
    actions = []
    steps = play(env, (actions.append(action) or action for action in expert(env)))
    seen = [counters(observation) for observation in (first, *(step[0] for step in steps))]
    free = set()
    for (before, after), action in zip(pairwise(seen[:-1]), actions, strict=False):
        ticks = before["clock_ticks"] - after["clock_ticks"]
        if after["stage"] != before["stage"]:
            assert (after["at_banner"], after["spawned"]) == (1, 0)
        elif before["at_banner"] and action != arrays.WAIT:
            assert (after["at_banner"], ticks) == (1, 0)
            free.add(after["stage"])
        else:
            assert (after["at_banner"], ticks) == (0, 9)
    assert free == {1, 2}
