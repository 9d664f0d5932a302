"""ToolEnv, used as TRL's GRPOTrainer uses an environment."""

import inspect
import json

import pytest

from glowwood import InputError
from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.agents.tool_env import ToolEnv
from glowwood.games import GAMES
from tests.agents.playing import perfect_turns, small_pack


def test_the_model_is_offered_only_documented_tools():
    methods = dict(inspect.getmembers(ToolEnv, inspect.isfunction))
    assert {name for name in methods if name[0] != "_"} == {"reset", "get_reward", "play", "look"}
    for tool in (ToolEnv("tentwood").play, ToolEnv("tentwood").look):
        for name, parameter in inspect.signature(tool).parameters.items():
            assert parameter.annotation is not parameter.empty
            assert f"Args:\n    {name}: " in inspect.getdoc(tool)


@pytest.mark.parametrize("game", GAMES)
def test_a_rollout_is_rewarded_and_the_next_starts_clean(game):
    env, row = ToolEnv(game), {"prompt": [{"role": "user", "content": "Play."}], "seed": 7}
    opening = env.reset(**row)
    assert opening.endswith(env.look())
    (plan,) = perfect_turns(game, 7, 1)
    assert "The episode is over" in env.play(actions=plan)
    assert env.get_reward() == 1
    assert env.reset(**row) == opening
    assert env.get_reward() == 0


def test_a_row_may_set_the_level_and_leave_out_the_seed():
    env = ToolEnv("tentwood")
    assert "Camp 3 " in env.reset(seed=None, start_at=3)
    assert 0 <= env.episode.replay().seed < TRAINING_SEEDS


@pytest.mark.parametrize("game", GAMES)
def test_a_row_or_the_env_may_give_a_level(game):
    level = small_pack(game)["levels"][1]["level"]
    opening = ToolEnv(game, level=level).reset()
    assert opening == ToolEnv(game).reset(level=json.dumps(level)) != ToolEnv(game).reset(seed=0)
    with pytest.raises(InputError, match="level"):
        ToolEnv(game).reset(level=20)


def test_on_a_pack_a_row_names_the_level_or_its_seed_picks_one_and_clearing_earns_1():
    pack = small_pack("tentwood")
    env = ToolEnv("tentwood", pack=pack)
    assert env.reset(seed=4) == ToolEnv("tentwood").reset(pack=pack, level_id="b")
    env.reset(level_id="a")
    assert env.get_reward() == 0
    env.play(perfect_turns("tentwood", 0, 1)[0])
    assert env.get_reward() == 1


def test_without_hints_asking_for_them_earns_nothing():
    env = ToolEnv("tentwood", hints=False)
    assert '"hint"' not in env.reset(seed=7)
    assert "there are no hints" in env.play([{"type": "hint"}] * 3)
    assert (any(env.episode.observe()["marks"]), env.get_reward()) == (False, 0)
