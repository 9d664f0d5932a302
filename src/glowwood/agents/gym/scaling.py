"""Wrappers that give a network inputs from 0 to 1, in place of raw codes and counters."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import VectorEnv, VectorObservationWrapper
from gymnasium.vector.utils import batch_space

from glowwood.agents.gym.stepping import Arrays, Stepping
from glowwood.core.errors import InputError


class ScaleObservation(
    gymnasium.ObservationWrapper[Arrays, int, Arrays], gymnasium.utils.RecordConstructorArgs
):
    """For a single env."""

    def __init__(self, env: gymnasium.Env[Arrays, int]) -> None:
        if isinstance(env, VectorEnv):
            raise InputError("this is a vector env: wrap it in ScaleVectorObservation")
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)
        self._stepping: Stepping[Any, Any] = env.get_wrapper_attr("stepping")
        self.observation_space = _scaled_space(self._stepping, env.observation_space)

    def observation(self, observation: Arrays) -> Arrays:
        return self._stepping.scale(observation)


class ScaleVectorObservation(VectorObservationWrapper[Arrays, Any, Arrays, Any]):
    """For the batched env, and for Gymnasium's own vector envs."""

    def __init__(self, env: VectorEnv[Arrays, Any, Any]) -> None:
        if not isinstance(env, VectorEnv):
            raise InputError("this is a single env: wrap it in ScaleObservation")
        super().__init__(env)
        inner: Any = env.unwrapped
        stepping = getattr(inner, "stepping", None) or inner.get_attr("stepping")[0]
        self._stepping: Stepping[Any, Any] = stepping
        self.single_observation_space = _scaled_space(self._stepping, env.single_observation_space)
        self.observation_space = batch_space(self.single_observation_space, env.num_envs)

    def observations(self, observations: Arrays) -> Arrays:
        return self._stepping.scale(observations)


def _scaled_space(stepping: Stepping[Any, Any], given: spaces.Space[Any]) -> Any:
    raw: Any = stepping.observation_space()
    if given != raw:
        raise InputError("these observations are already changed: scale the env's own, once")
    scaled = stepping.scale({name: box.low for name, box in raw.items()})
    boxes = [(name, spaces.Box(0, 1, array.shape, np.float32)) for name, array in scaled.items()]
    return spaces.Dict(boxes, sort_keys=False)
