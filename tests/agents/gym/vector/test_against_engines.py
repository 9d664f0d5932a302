"""The kernels are a second copy of the rules. Here they are held to the first, step for step."""

from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from glowwood.agents.gym.glowmarch import arrays as glowmarch_arrays
from glowwood.agents.gym.tentwood import arrays as tentwood_arrays
from glowwood.core.rng import Rng
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.constants import ABILITIES
from glowwood.games.glowmarch.terrain import CELLS, WIDTH, to_rows
from glowwood.gym import sample_legal
from tests.agents.gym.players import WAIT, expert, make, make_vec, random_play, refused_action


def compare(name, players, steps, **settings):
    """Play a vector env beside single ones, a player to each, and count what happened."""
    batch = make_vec(name, len(players), **settings)
    singles = [make(name, **settings) for _ in players]
    rng, seen = np.random.default_rng(0), Counter()
    observations, info = batch.reset(seed=0)
    results = [(*env.reset(seed=i), 0, False, False) for i, env in enumerate(singles)]
    choices = [player(env, rng) for player, env in zip(players, singles, strict=True)]
    flags = np.zeros((3, len(players)))
    for _ in range(steps):
        for i, (observation, single_info, *single_flags) in enumerate(results):
            assert [flag[i] for flag in flags] == single_flags
            for key, array in observation.items():
                assert observations[key].dtype == array.dtype
                assert_same(observations[key][i], array, key)
            for key in ("action_mask", "score", "levels_cleared"):
                assert_same(info[key][i], single_info[key], key)
        ended = [terminated or truncated for *_, terminated, truncated in results]
        actions = [0 if end else next(choice) for end, choice in zip(ended, choices, strict=True)]
        observations, *flags, info = batch.step(np.array(actions))
        for i, env in enumerate(singles):
            if ended[i]:
                results[i] = (*env.reset(seed=batch.seeds[i]), 0, False, False)
                choices[i] = players[i](env, rng)
            else:
                results[i] = step_and_count(env, actions[i], seen)
    assert observations in batch.observation_space
    return seen


def assert_same(batched, single, name):
    if not np.array_equal(batched, single):
        assert_array_equal(batched, single, name)


def step_and_count(env, index, seen):
    action = env.to_action(index)
    observation, reward, terminated, truncated, info = env.step(index)
    seen[info["reason"] or action.get("ability", action["type"])] += 1
    seen["truncated"] += truncated
    if terminated:
        seen[f"ended with {info['levels_cleared']} cleared"] += 1
        seen[f"scored {info['score']}"] += 1
    return observation, info, reward, terminated, truncated


def flawless(env, rng):
    return expert(env)


def fumbling(env, rng):
    """The expert, with refused actions thrown in."""
    for action in expert(env):
        while rng.random() < 0.2:
            yield refused_action(env, rng)
        yield action


def meddling(env, rng):
    """Every kind of Glowmarch action equally often, and mostly where Chalkbacks will meet it."""
    first = glowmarch_arrays.FIRST_PLANE
    while True:
        legal = env.action_masks()
        planes = legal[first:].reshape(-1, CELLS)
        plane, bodies = rng.integers(len(planes)), env.observe()["chalkbacks"]
        near = np.full(CELLS, not bodies)
        for body in bodies:
            for y in range(body["y"], body["y"] + 2):
                near[y * WIDTH + max(0, body["x"] - 2) : y * WIDTH + body["x"] + 3] = True
        draw = rng.random()
        if draw < 0.4:
            yield WAIT
        elif draw < 0.45:
            yield glowmarch_arrays.UNDO
        elif draw < 0.46:
            yield glowmarch_arrays.ADVANCE
        else:
            cells = near if draw < 0.6 else planes[plane] & (near | (plane >= len(ABILITIES)))
            yield first + plane * CELLS + sample_legal(cells, rng)


def rubble(seed, stage, ladder=1):
    """A cavern of every terrain at random, which meets rules that a made one seldom does."""
    rng = Rng("rubble", seed, stage)
    floor, room = "##oo~~~~=.x", "." * 30 + "ooo#*xH"
    cells = [rng.choice(floor if cell // WIDTH % 3 == 2 else room) for cell in range(CELLS)]
    shaft = rng.below(WIDTH)
    cells[shaft::WIDTH] = "." * (CELLS // WIDTH)
    for kind in "H><>"[: rng.between(2, 4)]:
        cells[rng.below(CELLS)] = kind
    cells[rng.below(CELLS)] = "H"
    cohort = rng.between(2, glowmarch_arrays.LARGEST_COHORT)
    charges = Charges(*(rng.between(0, 9) for _ in ABILITIES))
    rows = tuple(to_rows("".join(cells)))
    cadence = rng.choice((1, 5, 9, 23, 89, 90, 91))
    return Cavern(rows, cohort, rng.between(1, 2), cadence, rng.between(300, 900), 95, charges)


@pytest.mark.parametrize(("start_at", "shaped"), [(1, False), (11, True)])
def test_glowmarch_on_the_ladder(start_at, shaped):
    players = [flawless, fumbling, random_play, meddling]
    seen = compare("Glowmarch", players, 500, pool=2, levels=2, start_at=start_at, shaped=shaped)
    assert seen["ended with 2 cleared"]
    assert seen["ended with 0 cleared"]


def test_glowmarch_in_rubble(generate):
    generate(rubble)
    seen = compare(
        "Glowmarch", [meddling] * 24, 600, pool=200, levels=2, shaped=True, max_steps=130
    )
    accepted = {*ABILITIES, "reclaim", "release", "undo", "advance", "start", "tick"}
    refusals = {"no_charges", "not_passable", "no_ground", "already_marked", "not_air"}
    refusals |= {"no_sigil", "not_curled", "nothing_to_undo", "quota_not_met"}
    endings = {"truncated", *(f"ended with {count} cleared" for count in range(3))}
    assert accepted | refusals | endings <= (+seen).keys()


def test_glowmarch_digging_into_a_new_shelf(generate):
    """Play at random hardly ever does this while the shelf could still be undone."""
    rows = ("." * WIDTH,) * 19 + (">" + "." * (WIDTH - 2) + "H",)
    cavern = Cavern(rows, 1, 1, 9, 300, 0, Charges(gnaw=1, shelf=1))
    generate(lambda *_: cavern)

    def digger(env, rng):
        yield env.to_index({"type": "place", "ability": "gnaw", "x": 1, "y": 19})
        yield env.to_index({"type": "place", "ability": "shelf", "x": 3, "y": 19})
        yield from (WAIT, WAIT, WAIT, glowmarch_arrays.UNDO, WAIT)

    assert compare("Glowmarch", [digger], 7, pool=1)["nothing_to_undo"] == 1


def erring(env, rng):
    """Stray marks, hints and sweeps, and then the expert puts the camp right."""
    while True:
        for _ in range(rng.integers(8)):
            yield sample_legal(env.action_masks(), rng)
        yield from [tentwood_arrays.SWEEP] * (rng.random() < 0.2)
        yield from [tentwood_arrays.HINT] * rng.choice([0, 0, 0, 1, 2, 4])
        camp, choices = env.observe()["camp"], expert(env)
        while env.observe()["camp"] == camp:
            yield next(choices)


def test_tentwood_through_the_opening_camps():
    players = [flawless, fumbling, random_play, *[erring] * 5]
    seen = compare("Tentwood", players, 400, pool=6, levels=6, shaped=True)
    assert seen["scored 2000"], "no run earned Starry Night"
    assert seen["ended with 6 cleared"] > seen["scored 2000"]
    wanted = {
        "hint",
        "sweep",
        "tree_cell",
        "out_of_bounds",
        "no_hints_left",
        "ended with 0 cleared",
    }
    assert wanted <= seen.keys()


@pytest.mark.parametrize("start_at", [5, 19, 10**9])
def test_tentwood_from_a_later_camp(start_at):
    players = [flawless, random_play, erring, erring]
    seen = compare("Tentwood", players, 200, pool=2, levels=2, start_at=start_at, max_steps=120)
    assert seen["ended with 2 cleared"]
    assert seen["truncated"]
