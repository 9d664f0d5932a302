"""The batched env behind Stable-Baselines3's own vector interface."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices

from glowwood.agents.gym.kernels.records import Array
from glowwood.agents.gym.stepping import Arrays


class BatchedVecEnv(VecEnv):
    """Stable-Baselines3 expects an ended episode to be replaced within the same step."""

    def __init__(self, envs: VectorEnv[Arrays, Array, Array]) -> None:
        self.envs = envs
        self._actions = self._masks = np.empty(0)
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Arrays:
        observations, info = self.envs.reset(seed=self._seeds, options=self._options[0])
        self._reset_seeds()
        self._reset_options()
        self._masks, self.reset_infos = info["action_mask"], self._by_env(info)
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Arrays, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        infos, ended = self._by_env(info), terminated | truncated
        for env in ended.nonzero()[0]:
            last = {name: array[env].copy() for name, array in observations.items()}
            infos[env] |= {"terminal_observation": last, "TimeLimit.truncated": truncated[env]}
        if ended.any():
            observations, info = self.envs.reset(options={"reset_mask": ended.copy()})
            self.reset_infos = self._by_env(info)
        self._masks = info["action_mask"]
        return observations, rewards.astype(np.float32), ended, infos

    def action_masks(self) -> Array:
        return self._masks.view(np.bool_)

    def has_attr(self, attr_name: str) -> bool:
        return hasattr(self.envs.unwrapped, attr_name) or attr_name == "action_masks"

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self.envs.unwrapped, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        self._require_all(self._get_indices(indices))
        setattr(self.envs.unwrapped, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """`action_masks` gives each env's row. Any other method is called once, on the batch."""
        if method_name == "action_masks":
            return list(self.action_masks()[list(self._get_indices(indices))])
        self._require_all(self._get_indices(indices))
        return [getattr(self.envs.unwrapped, method_name)(*args, **kwargs)] * self.num_envs

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        self.envs.close()

    def _require_all(self, indices: Iterable[int]) -> None:
        if sorted(indices) != list(range(self.num_envs)):
            raise ValueError("the batch is one object, so leave indices out")

    def _by_env(self, info: dict[str, Any]) -> list[dict[str, Any]]:
        """The entries that have one value for each env. The masks are asked for on their own."""
        columns = {
            key: values.tolist()
            for key, values in info.items()
            if not key.startswith("_") and np.shape(values) == (self.num_envs,)
        }
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
