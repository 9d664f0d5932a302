"""What every registered game must do, under seeded random play."""

import copy
import json
import re

import jsonschema
import numpy as np
import pytest

from glowwood import InputError, Replay
from glowwood.games.glowmarch import Place
from tests.playing import random_run

NO_ACTIONS = [
    None,
    "tick",
    7,
    [],
    [{"type": "endRun"}],
    {},
    {"type": "dance"},
    {"type": None},
    {"type": ["tick"]},
    {"type": "\ud800"},
    {"Type": "endRun"},
    {1: 2},
    object(),
    Place("dig", 1, 1),
    *(
        {"type": "tick", "count": n}
        for n in (True, np.True_, "3", None, 1.5, [1], float("nan"), float("inf"))
    ),
    {"type": "place", "ability": "dig", "x": 1, "y": 1},
    {"type": "place", "ability": "curl", "x": 1},
    {"type": "setMark", "cell": 0, "mark": True},
    {"type": "setMark", "cell": 0, "mark": 3},
    {"type": "setMark", "cell": 0},
]


@pytest.fixture(params=[1, 2])
def run(game, request):
    return random_run(game.slug, request.param)


def test_random_play_is_refused_accepted_and_clears_a_level(game, run):
    assert {game.is_valid_action(*pair).ok for pair in run} == {True, False}
    assert any(game.progress(state).level > 1 for state, _ in run)


def test_a_json_round_trip_changes_nothing(game, run):
    for state, action in run:
        # JavaScript has only doubles, and may hand the keys back in any order.
        text = json.dumps(game.dump_state(state), sort_keys=True)
        restored = game.load_state(json.loads(text, parse_int=float))
        assert restored == state
        assert game.step(restored, action) == game.step(state, action)
        assert len(text) < 2500


def test_a_step_never_alters_what_it_was_given(game, run):
    for state, action in run:
        before = game.dump_state(state), copy.deepcopy(action)
        game.step(state, action)
        assert (game.dump_state(state), action) == before


def test_is_valid_action_agrees_with_step_and_a_refusal_leaves_the_state_equal(game, run):
    for state, action in run:
        after, verdict = game.attempt(state, action)
        assert verdict == game.is_valid_action(state, action)
        assert after == game.step(state, action)
        if not verdict:
            assert after == state
            assert verdict.message
            assert f"| `{verdict.reason}` |" in game.spec.rules


def test_every_listed_action_is_accepted_and_grammatical(game, run):
    grammar = jsonschema.Draft202012Validator(game.spec.action_grammar)
    for state, _ in run[::10]:
        listed = game.legal_actions(state)
        assert all(game.is_valid_action(state, action) for action in listed)
        assert all(map(grammar.is_valid, listed[::10]))
        assert bool(listed) != game.progress(state).game_over


def test_the_grammar_takes_what_the_engine_can_read_and_finds_on_the_board(game, run):
    grammar = jsonschema.Draft202012Validator(game.spec.action_grammar)
    for state, action in [*run[::3], *((run[0][0], junk) for junk in NO_ACTIONS)]:
        reason = game.is_valid_action(state, action).reason
        if reason not in ("game_over", "wrong_phase", "out_of_bounds"):
            assert grammar.is_valid(action) == (reason != "invalid_action")


@pytest.mark.parametrize("count", [2, 61, 200])
def test_a_tick_of_n_equals_n_single_ticks_up_to_an_early_stop(game, run, count):
    for state, _ in run[::15]:
        single = state
        for _ in range(count):
            was_playing = game.progress(single).phase == "playing"
            single = game.step(single, {"type": "tick"})
            if was_playing and game.progress(single).phase != "playing":
                break
        assert game.step(state, {"type": "tick", "count": count}) == single


def test_the_score_falls_only_on_retry(game, run):
    for state, action in run:
        assert game.step(state, action).score >= state.score or action["type"] == "retry"


@pytest.mark.parametrize("action", NO_ACTIONS, ids=lambda action: ascii(action).split(" at ")[0])
def test_what_is_no_action_is_refused_as_that_even_when_the_run_is_over(game, action):
    over = game.step(game.init(7), {"type": "endRun"})
    assert game.is_valid_action(over, action).reason == "invalid_action"


@pytest.mark.parametrize("number", [float, np.int64, np.int16])
def test_any_whole_number_is_an_integer_and_extra_keys_are_ignored(game, run, number):
    assert game.init(number(7), start_at=number(2)) == game.init(7, start_at=2)
    for state, action in run[::5]:
        loose = {k: number(v) if isinstance(v, int) else v for k, v in action.items()} | {"why": []}
        assert game.attempt(state, loose) == game.attempt(state, action)


def test_a_replay_of_numpy_integers_is_plain_json(game):
    actions = [{"type": "tick", "count": np.int64(3)}]
    replay = Replay(game=game.slug, seed=np.int64(7), actions=actions, score=0)
    assert '"seed": 7, "actions": [{"type": "tick", "count": 3}]' in json.dumps(replay.dump())


def test_a_typed_action_plays_as_its_plain_data_does(game, run):
    for state, action in run[::5]:
        if game.is_valid_action(state, action):
            assert game.step(state, game.decode(action)) == game.step(state, action)


def test_no_integer_is_too_large_to_refuse(game):
    for choice in game.spec.action_grammar["oneOf"]:
        fields = choice["properties"].items()
        action = {name: field.get("enum", [10**5000])[0] for name, field in fields}
        if len(action) > 1 and action["type"] not in ("tick", "setPace"):
            assert game.is_valid_action(game.init(7), action).reason == "out_of_bounds"


def test_an_observation_is_plain_documented_data_without_the_seed(game):
    seen = game.observe(game.init(123_456_789))
    assert json.loads(json.dumps(seen)) == seen
    assert "123456789" not in json.dumps(seen) + game.describe(seen)
    assert set(seen) <= set(re.findall(r"`(\w+)`", game.spec.rules))


def test_an_untouched_observation_is_a_level_and_shows_all_that_the_state_holds(game):
    state = game.init(7)
    assert game.init(7, level=game.observe(state)) == state


def test_a_level_depends_on_the_seed_and_its_number_alone(game, run):
    reached = next(state for state, _ in run if game.progress(state).level == 2)
    begun = game.init(7, start_at=2)
    assert game.init(0, level=game.observe(reached)) == game.init(0, level=game.observe(begun))
    assert game.observe(game.init(8, start_at=2)) != game.observe(begun)


@pytest.mark.parametrize("seed", [2**53 - 1, 1 - 2**53])
def test_the_farthest_seeds_and_levels_play(game, seed):
    state = game.init(seed, start_at=10**9)
    assert game.load_state(game.dump_state(state)) == state


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seed": 2**53}, "seed"),
        ({"seed": "7"}, "seed"),
        ({"seed": True}, "seed"),
        ({"start_at": 0}, "startAt"),
        ({"ladder": 2}, "ladder"),
        ({"level": 5}, "level"),
        ({"level": {}, "start_at": 2}, "not both"),
    ],
)
def test_a_bad_start_names_its_cause(game, options, cause):
    with pytest.raises(InputError, match=cause):
        game.init(**{"seed": 7} | options)
