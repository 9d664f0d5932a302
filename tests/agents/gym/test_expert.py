"""The expert's actions, and policies as agents."""

import json

import numpy as np
import pytest

from glowwood import Episode, InputError, Replay, get_game
from glowwood.gym import PolicyAgent, ScaleObservation
from tests.agents.gym.players import NAMES, expert, make, play, same


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", range(3))
def test_the_expert_clears_a_late_level_with_no_refusal(name, seed):
    env = make(name, start_at=20)
    env.reset(seed=seed)
    plan = env.expert_plan()
    steps = play(env, iter(env.expert_action, None))
    assert len(steps) == len(plan)
    assert steps[-1][4]["levels_cleared"] == 1
    assert not any(info["reason"] for *_, info in steps)


def test_the_expert_takes_back_a_wrong_tent():
    env = make("Tentwood", start_at=3)
    env.reset(seed=0)
    wrong = next(i for i in range(146, 290) if env.action_masks()[i] and i not in env.expert_plan())
    env.step(wrong)
    assert env.expert_action() == wrong - 144
    assert play(env, expert(env))[-1][4]["levels_cleared"] == 1


def test_the_expert_takes_over_a_stage_that_is_under_way():
    env = make("Glowmarch")
    env.reset(seed=0)
    assert env.expert_action(quick=True) != 0
    play(env, [0] * 8)
    assert play(env, expert(env))[-1][4]["levels_cleared"] == 1


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("scaled", [False, True])
def test_an_agents_policy_sees_and_scores_what_it_would_in_the_env(name, scaled):
    env = make(name, start_at=5, levels=3)
    shown = ScaleObservation(env) if scaled else env
    observation, _ = shown.reset(seed=1)
    asked = []

    def policy(seen, mask):
        nonlocal observation
        assert same(seen, observation)
        assert np.array_equal(mask, env.action_masks())
        # A first action that is refused must not be sent.
        asked.append(env.expert_action(quick=True) if asked else np.argmin(mask))
        observation = shown.step(asked[-1])[0]
        return asked[-1]

    agent = PolicyAgent(name.lower(), policy, scaled=scaled)
    episode = Episode(name.lower(), seed=1, start_at=5, levels=3)
    for _ in range(3):
        episode.play(agent(episode.observe()))
    result = episode.result()
    assert (result.levels_cleared, result.refused_actions) == (3, 0)
    replay = Replay.load(json.loads(json.dumps(env.replay())))
    assert result.score == replay.score == replay.last_state(get_game(name.lower())).score


def test_a_policy_that_only_asks_for_refused_actions_ends_the_run():
    agent = PolicyAgent("tentwood", lambda seen, mask: np.argmin(mask))
    assert agent(Episode("tentwood", seed=0).observe()) == [{"type": "endRun"}]


def test_what_an_agent_cannot_play_is_named():
    agent = PolicyAgent("tentwood", lambda seen, mask: 434)
    with pytest.raises(InputError, match="an action is an integer from 0 to 433"):
        agent(Episode("tentwood", seed=0).observe())
    for view in ("some text", Episode("glowmarch", seed=0).observe()):
        with pytest.raises(InputError, match="takes the data view of Tentwood"):
            agent(view)
    wide = {"rows": 2, "cols": 13, "trees": [0], "rowClues": [1, 0], "colClues": [0, 1] + [0] * 11}
    with pytest.raises(InputError, match="it is 2x13"):
        agent(Episode("tentwood", seed=0, level=wide).observe())
    with pytest.raises(InputError, match="'chess' has no env"):
        PolicyAgent("chess", lambda seen, mask: 0)
