"""What both single envs promise, with the faults that users of other environments report."""

import copy
import json
import pickle
import warnings
from itertools import islice, repeat

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.games import get_game
from tests.agents.gym.players import NAMES, expert, make, play, random_play, refused_action, same

pytestmark = pytest.mark.parametrize("name", NAMES)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def begun(name, seed=0, **settings):
    env = make(name, **settings)
    env.reset(seed=seed)
    return env


def engine_state(name, env):
    return Replay.load(env.replay()).last_state(get_game(name.lower()))


def test_check_env_has_no_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(name))


@pytest.mark.parametrize(("seed", "start_at"), [(0, 1), (7, 1), (7, 12), (np.int64(8), 10**9)])
def test_a_seed_plays_the_games_own_ladder(name, seed, start_at):
    game = get_game(name.lower())
    env = make(name, start_at=start_at)
    observation, _ = env.reset(seed=seed)
    assert env.observe() == game.observe(game.init(int(seed), start_at=start_at))
    assert observation in env.observation_space


@pytest.mark.parametrize("pool", [None, 50])
def test_a_seed_fixes_the_episodes_that_follow(name, pool):
    def ladders(seed):
        env = begun(name, seed, pool=pool)
        return [env.replay()["seed"]] + [env.reset() and env.replay()["seed"] for _ in range(5)]

    assert ladders(1) == ladders(1)
    assert ladders(1)[1:] != ladders(2)[1:]
    assert len(set(ladders(1))) > 3


def test_a_pool_is_all_that_is_played(name):
    env = begun(name, 4, pool=[500, -3, 12])
    assert env.replay()["seed"] == -3
    assert {env.reset() and env.replay()["seed"] for _ in range(30)} == {500, -3, 12}


def test_a_curriculum_moves_the_start_for_good(name):
    env = make(name)
    env.reset(seed=1, options={"start_at": 4})
    env.reset()
    assert get_game(name.lower()).progress(engine_state(name, env)).level == 4
    assert env.replay()["startAt"] == 4


def test_the_arrays_hold_only_what_a_player_sees(name):
    """Two runs that differ in their seed, and so in all that is to come, look the same."""
    env, other = begun(name, 1, levels=2), make(name, levels=2)
    other._level = lambda seed, number: env._level(1 if number == 1 else seed, number)
    (observation, info), (other_observation, other_info) = env.reset(seed=1), other.reset(seed=2)
    assert same(observation, other_observation)
    assert same(info, other_info)
    assert info.keys() == {"action_mask", "reason", "score", "levels_cleared"}


def test_the_mask_is_the_engines_verdict_on_every_action(name, rng):
    game = get_game(name.lower())
    env = make(name, start_at=8, levels=2, pool=1)
    for player in (expert(env), random_play(env, rng)):
        _, info = env.reset()
        for step, action in enumerate(islice(player, 150)):
            assert info["action_mask"].dtype == np.int8
            assert np.array_equal(info["action_mask"], env.action_masks())
            if step % 29 == 0:
                state = engine_state(name, env)
                actions = map(env.to_action, range(env.action_space.n))
                verdicts = [game.is_valid_action(state, each).ok for each in actions]
                assert info["action_mask"].tolist() == verdicts
            *_, terminated, _, info = env.step(action)
            if terminated:
                break


def test_no_array_is_used_twice(name, rng):
    """Neither later steps nor a caller's scribbles change what another step hands out."""
    env, scribbled = begun(name), begun(name)
    kept, copies = [], []
    for action in islice(random_play(env, rng), 20):
        observation, *_, info = env.step(action)
        kept.append(observation | {"mask": info["action_mask"]})
        copies.append(copy.deepcopy(kept[-1]))
        observation, *_, info = scribbled.step(action)
        assert same(observation | {"mask": info["action_mask"]}, kept[-1])
        for array in (*observation.values(), info["action_mask"], scribbled.action_masks()):
            array[...] = 1
    assert all(map(same, kept, copies))


@pytest.mark.parametrize("budget", [1, 2, 7])
def test_the_budget_is_exact(name, budget):
    env = begun(name, max_steps=budget)
    endings = [step[2:4] for step in play(env, repeat(0))]
    assert endings == [(False, False)] * (budget - 1) + [(False, True)]
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_clear_on_the_last_step_counts(name):
    env = begun(name)
    needed = len(play(env, expert(env)))
    for budget, ending in ((needed, (True, False, 1)), (needed - 1, (False, True, 0))):
        env = begun(name, max_steps=budget)
        *_, terminated, truncated, info = play(env, expert(env))[-1]
        assert (terminated, truncated, info["levels_cleared"]) == ending


@pytest.mark.parametrize("shaped", [False, True])
def test_a_refused_action_changes_and_earns_nothing(name, shaped, rng):
    env = make(name, shaped=shaped)
    before, _ = env.reset(seed=0)
    for action in expert(env):
        replay = env.replay()
        after, reward, terminated, truncated, info = env.step(refused_action(env, rng))
        assert (reward, terminated, truncated) == (0, False, False)
        assert info["reason"]
        assert same(before, after)
        assert env.replay() == replay
        before, _, terminated, _, info = env.step(action)
        assert info["reason"] is None
        if terminated:
            break
    assert info["levels_cleared"] == 1


def test_refusals_use_up_the_budget(name, rng):
    env = begun(name)
    steps = play(env, repeat(refused_action(env, rng)))
    assert (len(steps), steps[-1][2:4]) == (1000, (False, True))


@pytest.mark.parametrize("pool", [None, 1])
def test_rewards_add_up_to_the_score_of_a_true_replay(name, pool):
    env = begun(name, levels=3, pool=pool)
    steps = play(env, expert(env))
    observation, _, terminated, truncated, info = steps[-1]
    assert (terminated, truncated, info["levels_cleared"]) == (True, False, 3)
    assert observation in env.observation_space
    assert info["action_mask"].nonzero()[0].tolist() == [0]
    replay = Replay.load(json.loads(json.dumps(env.replay())))
    played = list(replay.steps(get_game(name.lower())))
    assert all(verdict.ok for _, verdict in played)
    assert (
        played[-1][0].score == replay.score == info["score"] == sum(step[1] for step in steps) > 0
    )


def test_shaping_pays_sooner_but_no_more(name, rng):
    for player in (expert, lambda env: random_play(env, rng)):
        env = begun(name, shaped=True)
        steps = play(env, player(env))
        assert steps[-1][2]
        assert sum(step[1] for step in steps) == steps[-1][4]["score"]
        assert any(reward and not info["score"] for _, reward, *_, info in steps)


def test_losing_terminates(name):
    env = make(name)
    _, info = env.reset(seed=0)
    # Glowmarch's first stage needs a mark, and grass never solves a camp.
    idle = 0 if name == "Glowmarch" else info["action_mask"].nonzero()[0][-1]
    *_, terminated, truncated, info = play(env, repeat(idle))[-1]
    assert (terminated, truncated, info["levels_cleared"]) == (True, False, 0)
    assert get_game(name.lower()).progress(engine_state(name, env)).game_over


def test_rendering(name):
    env = begun(name, render_mode="ansi")
    assert env.render() == get_game(name.lower()).describe(env.observe())
    env = begun(name, render_mode="rgb_array")
    first = env.render()
    play(env, expert(env))
    last = env.render()
    assert (last.shape, last.dtype) == (first.shape, np.uint8)
    assert not np.array_equal(first, last)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(name, clone):
    env = begun(name)
    actions = list(islice((action for action in expert(env) if env.step(action)), 3))
    twin = clone(env)
    assert same(env.step(actions[-1])[0], twin.step(actions[-1])[0])
    twin.step(0)
    assert twin.replay() != env.replay()


def test_gymnasiums_own_vector_env_can_run_it(name, rng):
    envs = gymnasium.make_vec(f"glowwood/{name}-v1", 2, "sync", max_steps=3)
    _, info = envs.reset(seed=0)
    for _ in range(3):
        *_, truncated, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
    assert truncated.all()


def test_indices_and_actions_convert_both_ways(name):
    env = begun(name)
    for index in env.action_masks().nonzero()[0][::7]:
        assert env.to_index(env.to_action(index)) == index
    with pytest.raises(InputError, match="endRun"):
        env.to_index({"type": "endRun"})


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"start_at": 0}, "start_at must be an integer from 1"),
        ({"levels": 1.5}, "levels must be an integer"),
        ({"max_steps": 0}, "max_steps must be"),
        ({"shaped": "no"}, "shaped must be True or False"),
        ({"pool": 0}, "pool must be"),
        ({"pool": []}, "the pool is empty"),
        ({"pool": "12"}, "a seed in the pool must be"),
        ({"level": 3}, "unknown setting 'level'.*start_at"),
    ],
)
def test_a_bad_setting_is_named(name, settings, cause):
    with pytest.raises(InputError, match=cause):
        make(name, **settings)


def test_a_bad_call_is_named_and_loses_nothing(name):
    env = make(name)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=3)
    for action in (-1, env.action_space.n, 1.0, "1", None, np.array([1, 2])):
        with pytest.raises(InputError, match="an action is an integer from 0"):
            env.step(action)
    with pytest.raises(InputError, match="unknown reset option 'level'"):
        env.reset(options={"level": 2})
    with pytest.raises(InputError, match="seed must be"):
        env.reset(seed=-1, options={"start_at": 2})
    assert env.replay() == begun(name, 3).replay()
