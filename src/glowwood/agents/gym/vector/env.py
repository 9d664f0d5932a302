"""What the two vector envs share: the pool, autoreset, rewards and endings."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from glowwood.agents.gym.course import Course, whole
from glowwood.agents.gym.env import Arrays
from glowwood.agents.gym.vector.records import Array
from glowwood.agents.gym.vector.recycling import Recycler
from glowwood.core.errors import InputError

# What a kernel fills in: an observation's arrays, with the grid's planes flat, and the masks.
Shown: TypeAlias = tuple[Array, Array, Array, Array]

DEFAULT_POOL = 256
# In place of an action, these tell a kernel to begin the run's ladder, or to change nothing.
BEGIN, LOOK = -1, -2
# All that a kernel and `step` tell each other about one env's episode.
RUN = np.dtype(
    [
        ("ladder", np.int64),
        ("cleared", np.int64),
        ("score", np.int64),
        ("potential", np.int64),
        ("shaped", np.bool_),
        ("terminated", np.bool_),
    ],
    align=True,
)


class LadderVectorEnv(VectorEnv[Arrays, Array, Array], ABC):
    """Many episodes at once, each just as the single env would play it.

    It takes the single env's settings. The pool is made in full before the first step.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012
    single_observation_space: Any
    single_action_space: Any
    # Makes one env's observation space: a `Dict` of three `Box` spaces, with the grid first.
    _space: Callable[[], spaces.Dict]
    _action_count: int
    # One env's game, as its kernels lay it out.
    _game_type: np.dtype[Any]

    def __init__(
        self,
        num_envs: int,
        *,
        render_mode: None = None,
        max_episode_steps: int | None = None,
        **settings: Any,
    ) -> None:
        if render_mode is not None:
            raise InputError('the batched env does not render: pass vectorization_mode="sync"')
        if settings.get("pool") is None:
            settings["pool"] = DEFAULT_POOL
        self.num_envs = whole("num_envs", num_envs, 1)
        self._course = Course.of(**settings)
        self._max_steps = self._course.max_steps
        # `make` turns this into a `TimeLimit` wrapper, and `make_vec` leaves it to the env.
        if max_episode_steps is not None:
            self._max_steps = min(self._max_steps, whole("max_episode_steps", max_episode_steps, 1))
        self.single_observation_space = self._space()
        self.single_action_space = spaces.Discrete(self._action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._pool = self._make_pool(self._course)
        self._games = np.zeros(self.num_envs, self._game_type)
        self._runs = np.zeros(self.num_envs, RUN)
        self._runs["shaped"] = self._course.shaped
        self._observations = {
            name: Recycler((self.num_envs, *box.shape), box.dtype)
            for name, box in self.single_observation_space.items()
        }
        self._masks = Recycler((self.num_envs, self._action_count), np.int8)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._ended: Array | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """Begin every episode. With a seed, env `i` begins as a single env would on `seed + i`."""
        seed = None if seed is None else whole("seed", seed, 0)
        course = self._course.with_options(options)
        if course != self._course:
            self._course, self._pool = course, self._make_pool(course)
        super().reset(seed=seed)
        if seed is None:
            self._runs["ladder"] = self._draw_ladders(self.num_envs)
        else:
            self._runs["ladder"] = (seed + np.arange(self.num_envs)) % len(self._pool)
        self._steps[:] = 0
        self._ended = np.zeros(self.num_envs, np.bool_)
        return self._advance(np.full(self.num_envs, BEGIN, np.int64))

    def step(self, actions: Array) -> tuple[Arrays, Array, Array, Array, dict[str, Any]]:
        """Play an action in each env. One whose episode has ended ignores it, and begins anew."""
        ended, runs = self._started(), self._runs
        actions = self._checked(actions)
        self._steps += 1
        before = self._worth()
        if len(fresh := ended.nonzero()[0]):
            runs["ladder"][fresh] = self._draw_ladders(len(fresh))
            actions[fresh] = BEGIN
            before[fresh] = self._steps[fresh] = 0
        observations, info = self._advance(actions)
        terminated = runs["terminated"].copy()
        self._ended = terminated | (self._steps == self._max_steps)
        rewards = (self._worth() - before).astype(np.float64)
        return observations, rewards, terminated, self._ended ^ terminated, info

    def action_masks(self) -> Array:
        """Which actions are legal now, with a row for each env."""
        self._started()
        masks: Array = self._advance(np.full(self.num_envs, LOOK, np.int64))[1]["action_mask"]
        return masks.view(np.bool_)

    @property
    def seeds(self) -> list[int]:
        """The seed of the ladder that each env is playing."""
        self._started()
        return [self._course.pool[ladder] for ladder in self._runs["ladder"]]

    def _started(self) -> Array:
        if self._ended is None:
            raise ResetNeeded("no episode has begun: call reset")
        return self._ended

    def _make_pool(self, course: Course) -> Array:
        """Every level that an episode may meet, by ladder and then by the levels cleared."""
        pool = np.zeros((len(course.pool), course.levels), self._game_type)
        for ladder, seed in enumerate(course.pool):
            for cleared in range(course.levels):
                game = pool[ladder, cleared]
                self._pack(game, seed, course.start_at + cleared, course.levels - cleared)
        return pool

    def _draw_ladders(self, count: int) -> Array:
        return self.np_random.integers(len(self._pool), size=count)

    def _checked(self, actions: Array) -> Array:
        """A copy of the actions, which the kernels can trust: they check no bounds."""
        actions, count = np.asarray(actions), self._action_count
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise InputError(
                f"give {self.num_envs} integer actions, one for each env, "
                f"not {actions.dtype} of shape {actions.shape}"
            )
        if actions.min() < 0 or actions.max() >= count:
            wrong = actions[(actions < 0) | (actions >= count)][0]
            raise InputError(f"an action is an integer from 0 to {count - 1}, not {wrong}")
        return actions.astype(np.int64)

    def _worth(self) -> Array:
        """What each episode's rewards add up to so far."""
        worth: Array = self._runs["score"] + self._runs["potential"]
        return worth

    def _advance(self, actions: Array) -> tuple[Arrays, dict[str, Any]]:
        observations = {name: arrays.empty() for name, arrays in self._observations.items()}
        info = {"action_mask": self._masks.empty()}
        grids, *others = observations.values()
        shown = (grids.reshape(*grids.shape[:2], -1), *others, info["action_mask"])
        self._step_all(self._games, self._runs, self._pool, actions, shown)
        info["score"] = self._runs["score"].copy()
        info["levels_cleared"] = self._runs["cleared"].copy()
        # Gymnasium's wrappers look under `_key` for which envs have a `key`.
        return observations, info | {f"_{key}": self._everyone.copy() for key in info}

    @abstractmethod
    def _pack(self, game: Any, seed: int, number: int, levels_left: int) -> None:
        """Generate a level, and write its first moment into a zeroed record."""

    @abstractmethod
    def _step_all(self, *arguments: Any) -> None:
        """Step every game, and fill in what it then shows and allows."""
