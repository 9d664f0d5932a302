"""Stable-Baselines3 on the batched env."""

import numpy as np
import pytest

from glowwood.gym import ScaleObservation, ScaleVectorObservation, sample_legal, to_sb3
from tests.agents.gym.players import NAMES, make, make_vec, same

sb3_contrib = pytest.importorskip("sb3_contrib")


@pytest.mark.parametrize("name", NAMES)
def test_it_steps_as_sb3s_own_vector_env_does(name):
    from stable_baselines3.common.vec_env import DummyVecEnv

    settings = {"pool": 1, "max_steps": 160, "shaped": True}
    ours = to_sb3(ScaleVectorObservation(make_vec(name, 3, **settings)))
    theirs = DummyVecEnv([lambda: ScaleObservation(make(name, **settings))] * 3)
    assert same(ours.reset(), theirs.reset())
    rng, endings = np.random.default_rng(0), set()
    for _ in range(170):
        masks = np.stack(ours.env_method("action_masks"))
        assert np.array_equal(masks, theirs.env_method("action_masks"))
        actions = [
            theirs.envs[0].unwrapped.expert_action(quick=True),
            sample_legal(masks[1], rng),
            np.argmin(masks[2]),
        ]
        got, wanted = ours.step(np.array(actions)), theirs.step(np.array(actions))
        assert same(got[0], wanted[0])
        assert np.array_equal(got[1:3], wanted[1:3])
        for env in got[2].nonzero()[0]:
            info, other = got[3][env], wanted[3][env]
            assert same(info["terminal_observation"], other["terminal_observation"])
            assert all(info[key] == other[key] for key in ("TimeLimit.truncated", "score"))
            assert info["TimeLimit.truncated"] or info["episode"]["r"] == info["score"]
            endings.add(bool(info["TimeLimit.truncated"]))
    assert endings == {False, True}


@pytest.mark.parametrize("name", NAMES)
def test_maskable_ppo_trains_and_a_trainer_can_steer_the_curriculum(name):
    from sb3_contrib.common.maskable.evaluation import evaluate_policy

    envs = make_vec(name, 4, curriculum=[1, 2], weights=[1, 0], pool=2, max_steps=4)
    envs = to_sb3(ScaleVectorObservation(envs))
    model = sb3_contrib.MaskablePPO("MultiInputPolicy", envs, n_steps=16, n_epochs=1, seed=0)
    before = model.policy.parameters_to_vector()
    model.learn(64)
    assert not np.array_equal(model.policy.parameters_to_vector(), before)
    assert len(model.ep_info_buffer) == 16
    envs.env_method("set_weights", [0, 1])
    evaluate_policy(model, envs, n_eval_episodes=4)
    assert [info["start_at"] for info in envs.step(np.zeros(4, int))[3]] == [2] * 4
