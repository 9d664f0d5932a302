"""Sources, weights and splits, in the single env and the batched one."""

import json
from collections import Counter

import numpy as np
import pytest

from glowwood import InputError, Replay, get_game
from glowwood.packs.splits import split_of
from tests.agents.gym.players import NAMES, expert, make, make_vec, play, same

TENTWOOD = get_game("tentwood")


def pack_of(name, count=3):
    game = get_game(name.lower())
    levels = [game.level_of(game.init(seed, start_at=2)) for seed in range(count)]
    entries = [{"id": f"mine-{i}", "level": level} for i, level in enumerate(levels)]
    return {"game": game.slug, "name": "mine", "levels": entries}


def drawn(env, key, resets):
    return Counter(np.ravel([env.reset()[1][key] for _ in range(resets)]).tolist())


@pytest.mark.parametrize("num_envs", [None, 50])
def test_sources_are_drawn_by_weight_and_a_range_shares_its_own(num_envs):
    settings = {"curriculum": [1, range(2, 4), 4], "weights": [1, 3, 0], "pool": 2}
    env = make_vec("Tentwood", num_envs, **settings) if num_envs else make("Tentwood", **settings)
    env.reset(seed=0)
    counts = drawn(env, "start_at", 800 // (num_envs or 1))
    assert [counts[level] for level in range(1, 5)] == pytest.approx([200, 300, 300, 0], rel=0.2)
    env.set_weights([0, 0, 0.5])
    assert drawn(env, "source", 5).keys() == {2}


def test_each_env_can_have_its_own_weights_and_a_change_waits_for_its_next_episode():
    envs = make_vec("Tentwood", 2, curriculum=[1, 5], weights=[[1, 0], [0, 1]], pool=2, max_steps=2)
    envs.reset(seed=0)
    envs.set_weights([[0, 1], [1, 0]])
    steps = [envs.step([0, 0]) for _ in range(3)]
    assert [info["start_at"].tolist() for *_, info in steps] == [[1, 5], [1, 5], [5, 1]]
    assert [seen["counters"][:, 1].tolist() for seen, *_ in steps] == [[1, 5], [1, 5], [5, 1]]


@pytest.mark.parametrize("name", NAMES)
def test_info_names_the_level_and_both_envs_play_it_alike(name):
    game, pack = get_game(name.lower()), pack_of(name)
    settings = {"curriculum": [range(1, 3), pack], "pool": [4, 9]}
    env, envs = make(name, **settings), make_vec(name, 12, **settings)
    observations, infos = envs.reset(seed=0)
    assert set(infos["source"]) == {0, 1}
    for i in range(12):
        observation, info = env.reset(seed=i)
        assert same(observation, {key: array[i] for key, array in observations.items()})
        assert all(infos[key][i] == info[key] for key in ("source", "seed", "start_at", "level_id"))
        level = next((e["level"] for e in pack["levels"] if e["id"] == info["level_id"]), None)
        assert (level is not None) == info["source"]
        state = game.init(info["seed"], level=level, start_at=info["start_at"])
        assert env.observe() == game.observe(state)


@pytest.mark.parametrize("name", NAMES)
def test_a_packs_level_scores_alike_in_both_envs_and_in_its_replay(name, tmp_path):
    (path := tmp_path / "pack.json").write_text(json.dumps(pack_of(name)))
    env, envs = make(name, curriculum=path), make_vec(name, 1, curriculum=str(path))
    env.reset(seed=1)
    envs.reset(seed=1)
    for action in env.expert_plan(quick=True):
        assert env.step(action)[1:4] == tuple(each[0] for each in envs.step([action])[1:4])
    replay = Replay.load(json.loads(json.dumps(env.replay())))
    assert replay.last_state(get_game(name.lower())).score == replay.score > 0


def test_levels_that_do_not_fit_the_arrays_are_named():
    wide = {"rows": 2, "cols": 13, "trees": [0], "rowClues": [1, 0], "colClues": [0, 1] + [0] * 11}
    pack = pack_of("Tentwood", 1)
    pack["levels"].append({"id": "wide", "level": wide})
    with pytest.warns(UserWarning, match="1 of the 2 levels.*'wide': it is 2x13"):
        assert drawn(make("Tentwood", curriculum=pack), "level_id", 9).keys() == {"mine-0"}
    crowd = pack_of("Glowmarch", 1)["levels"][0]["level"] | {"cohort": 27}
    with pytest.raises(InputError, match="its cohort is 27"):
        make_vec("Glowmarch", 1, curriculum=[crowd])


@pytest.mark.parametrize("split", ["train", "test"])
@pytest.mark.parametrize("kind", ["no pool", "pool", "batch"])
def test_every_level_played_lies_in_the_split(split, kind):
    settings = {"split": split, "start_at": 2, "levels": 2 if split == "train" else 1}
    settings |= {} if kind == "no pool" else {"pool": 80}
    env = make_vec("Tentwood", 2, **settings) if kind == "batch" else make("Tentwood", **settings)
    env.reset(seed=0)
    seeds = drawn(env, "seed", 40)
    assert len(seeds) > 3
    for number in range(2, 2 + settings["levels"]):
        levels = [TENTWOOD.level_of(TENTWOOD.init(seed, start_at=number)) for seed in seeds]
        assert {split_of(TENTWOOD, level) for level in levels} == {split}


def test_a_split_episode_goes_on_to_its_own_next_level():
    env = make("Tentwood", split="train", levels=2)
    env.reset(seed=0)
    play(env, expert(env))
    replay = Replay.load(env.replay())
    assert replay.last_state(TENTWOOD).score == replay.score == 330


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"curriculum": []}, "the curriculum is empty"),
        ({"curriculum": [1.5]}, "lists levels, ranges of levels and packs"),
        ({"curriculum": [range(3)]}, "a level of the curriculum must be"),
        ({"curriculum": range(1, 10**9)}, "may span 1,000 levels"),
        ({"curriculum": "nowhere.json"}, "no file and no shipped pack"),
        ({"curriculum": [1], "start_at": 2}, "start_at or a curriculum"),
        ({"curriculum": [pack_of("Tentwood")], "levels": 2}, "leave levels at 1"),
        ({"curriculum": [1, 2], "weights": [1]}, "give 2 weights"),
        ({"curriculum": [1, 2], "weights": [0, 0]}, "not all zero"),
        ({"curriculum": [1, 2], "weights": [2, -1]}, "not negative"),
        ({"curriculum": [1, 2], "weights": [1, float("nan")]}, "finite"),
        ({"split": "valid"}, "split must be"),
        ({"split": "test", "levels": 6}, "use fewer levels"),
    ],
)
def test_a_bad_curriculum_is_named(settings, cause):
    with pytest.raises(InputError, match=cause):
        make("Tentwood", pool=2, **settings)
