"""What the vector envs promise beyond the rules."""

import copy
import warnings

import numba
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import VectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from glowwood.agents.gym import vector_env
from glowwood.core.errors import InputError
from glowwood.gym import sample_legal
from tests.agents.gym.players import NAMES, make, make_vec, same

pytestmark = pytest.mark.parametrize("name", NAMES)


def wander(envs, steps, seed=0):
    """Play at random, and yield every array of each step."""
    rng = np.random.default_rng(0)
    _, info = envs.reset(seed=seed)
    for _ in range(steps):
        actions = sample_legal(info["action_mask"], rng)
        observations, rewards, terminated, truncated, info = envs.step(actions)
        endings = {"terminated": terminated, "truncated": truncated}
        yield observations | info | endings | {"rewards": rewards}


def test_make_vec_gives_the_batched_env(name):
    envs, single = make_vec(name, 3, pool=2), make(name)
    assert isinstance(envs, VectorEnv)
    assert type(envs).__name__ == f"{name}VectorEnv"
    assert envs.single_observation_space == single.observation_space
    assert envs.single_action_space == single.action_space
    assert envs.reset()[0] in envs.observation_space
    assert envs.step(envs.action_space.sample())[0] in envs.observation_space


def test_a_seed_fixes_the_episodes_that_follow(name):
    envs = make_vec(name, 4, pool=[10, 20, 30], max_steps=2)

    def ladders(seed):
        return [envs.seeds for _ in wander(envs, 12, seed)]

    assert ladders(1)[0] == [20, 30, 10, 20]
    assert ladders(1) == ladders(1)
    assert ladders(1)[3:] != ladders(4)[3:]


def test_no_array_changes_while_any_view_of_it_is_held(name):
    kept, copies = [], []
    for arrays in wander(make_vec(name, 4, pool=2), 30):
        kept.append({key: array[1:3][::-1] for key, array in arrays.items()})
        copies.append(copy.deepcopy(kept[-1]))
    assert all(map(same, kept, copies))


def test_scribbles_on_old_arrays_reach_no_new_one(name):
    settings = {"pool": 2, "max_steps": 40}
    clean = wander(make_vec(name, 4, **settings), 100)
    for arrays, wanted in zip(wander(make_vec(name, 4, **settings), 100), clean, strict=True):
        assert same(arrays, wanted)
        for key in arrays.keys() - {"action_mask"}:
            arrays[key][...] = 1


@pytest.mark.skipif(numba.config.NUMBA_NUM_THREADS < 2, reason="there is only one core")
def test_two_cores_play_as_one_does(name):
    alone = list(wander(make_vec(name, 64, pool=4), 30))
    numba.set_num_threads(2)
    assert all(map(same, wander(make_vec(name, 64, pool=4), 30), alone))


def test_action_masks_is_fresh_and_plays_nothing(name):
    envs = make_vec(name, 4, pool=2)
    unasked = wander(make_vec(name, 4, pool=2), 200)
    for arrays, wanted in zip(wander(envs, 200), unasked, strict=True):
        assert np.array_equal(envs.action_masks(), arrays["action_mask"])
        assert same(arrays, wanted)


@pytest.mark.parametrize("setting", ["max_steps", "max_episode_steps"])
def test_the_budget_is_exact_in_every_episode(name, setting):
    envs = make_vec(name, 1, pool=1, **{setting: 3})
    truncated = [int(arrays["truncated"][0]) for arrays in wander(envs, 8)]
    assert truncated == [0, 0, 1, 0, 0, 0, 1, 0]


def test_a_curriculum_moves_the_start(name):
    observations, _ = make_vec(name, 2, pool=2).reset(seed=0, options={"start_at": 3})
    single, _ = make(name, start_at=3).reset(seed=1)
    assert same({key: array[1] for key, array in observations.items()}, single)


def test_gymnasiums_wrappers_can_read_it(name):
    envs = DictInfoToList(RecordEpisodeStatistics(make_vec(name, 2, pool=1, max_steps=2)))
    envs.reset(seed=0)
    envs.step(np.zeros(2, int))
    infos = envs.step(np.zeros(2, int))[4]
    assert [info["episode"]["l"] for info in infos] == [2, 2]
    assert infos[1]["action_mask"].shape == (envs.single_action_space.n,)


def test_a_bad_call_is_named_and_loses_nothing(name):
    envs = make_vec(name, 2, pool=1, max_steps=1)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset(seed=0)
    for actions in ([0], [0.0, 0.0], [[0, 0]], 0):
        with pytest.raises(InputError, match="give 2 integer actions"):
            envs.step(actions)
    for action in (-1, envs.single_action_space.n):
        with pytest.raises(InputError, match=f"not {action}"):
            envs.step([0, action])
    assert envs.step(np.zeros(2, np.uint16))[3].all()
    with pytest.raises(InputError, match="sync"):
        make_vec(name, 2, render_mode="ansi")


def test_a_list_gives_each_env_its_seed_and_fixes_what_follows(name):
    envs = make_vec(name, 3, pool=4, max_steps=1)

    def ladders(seeds):
        return [envs.seeds for _ in wander(envs, 9, seeds)]

    assert ladders([3, 0, 3])[0] == [3, 0, 3]
    assert ladders([2, None, 1]) == ladders((2, None, 1)) != ladders([2, None, 5])
    with pytest.raises(InputError, match="a list of 3"):
        envs.reset(seed=[1, 2])


def test_a_reset_mask_leaves_the_other_envs_as_they_were(name):
    envs, untouched = (make_vec(name, 2, pool=4, max_steps=9) for _ in range(2))
    *_, before = wander(envs, 5)
    list(wander(untouched, 5))
    observations, _ = envs.reset(seed=[None, 3], options={"reset_mask": np.array([False, True])})
    fresh, _ = make(name).reset(seed=3)
    for key, array in observations.items():
        assert np.array_equal(array, [before[key][0], fresh[key]])
    for _ in range(4):
        got, wanted = envs.step([0, 0]), untouched.step([0, 0])
        assert all(np.array_equal(got[0][key][0], wanted[0][key][0]) for key in observations)
    assert got[3].tolist() == [True, False]
    with pytest.raises(InputError, match="reset_mask must be 2 booleans"):
        envs.reset(options={"reset_mask": [0, 1]})


def test_a_seed_outside_a_pool_that_was_not_asked_for_is_a_warning(name, monkeypatch):
    monkeypatch.setattr(vector_env, "DEFAULT_POOL", 8)
    with pytest.warns(UserWarning, match="seed 9000000001 plays ladder 1,.*pool="):
        make_vec(name, 4).reset(seed=9_000_000_001)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        make_vec(name, 4).reset(seed=4)
        make_vec(name, 4, pool=8).reset(seed=9_000_000_001)
