from itertools import islice

import gymnasium
import numpy as np
import pytest

from glowwood import InputError
from glowwood.gym import ScaleObservation, ScaleVectorObservation
from tests.agents.gym.players import NAMES, expert, make, make_vec, same


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])
def test_single_and_batched_observations_are_alike_and_from_0_to_1(name, mode):
    env = ScaleObservation(make(name, start_at=50))
    envs = ScaleVectorObservation(make_vec(name, 1, start_at=50, pool=1, vectorization_mode=mode))
    env.reset(seed=0)
    envs.reset(seed=0)
    assert all((box.high == 1).all() for box in env.observation_space.values())
    for action in islice(expert(env.unwrapped), 15):
        observation, observations = env.step(action)[0], envs.step([action])[0]
        assert observation in env.observation_space
        assert observations in envs.observation_space
        assert same(observation, {key: array[0] for key, array in observations.items()})


def test_terrain_and_sigils_get_a_plane_for_each_kind():
    env = ScaleObservation(make("Glowmarch"))
    env.reset(seed=0)
    grid = env.step(env.unwrapped.expert_action(quick=True))[0]["grid"]
    seen = env.unwrapped.observe()
    assert grid.shape == (16, 20, 18)
    assert ["".join(".x*><H#o~="[i] for i in row) for row in grid[:10].argmax(0)] == seen["rows"]
    (gnaw,) = seen["sigils"]
    assert np.argwhere(grid[11:14]).tolist() == [[1, gnaw["y"], gnaw["x"]]]


def test_a_scaled_env_can_be_made_again_from_its_spec():
    env = ScaleObservation(make("Tentwood"))
    assert gymnasium.make(env.spec).observation_space == env.observation_space


def test_the_wrong_wrapper_is_named():
    with pytest.raises(InputError, match="wrap it in ScaleVectorObservation"):
        ScaleObservation(make_vec("Tentwood", 1, pool=1))
    with pytest.raises(InputError, match="wrap it in ScaleObservation"):
        ScaleVectorObservation(make("Tentwood"))
    with pytest.raises(InputError, match="already changed"):
        ScaleObservation(ScaleObservation(make("Tentwood")))
