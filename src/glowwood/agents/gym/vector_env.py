"""What the two vector envs share: the pool, autoreset, rewards and endings."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from glowwood.agents.gym.config import EnvConfig, whole
from glowwood.agents.gym.curriculum import Curriculum, load_groups
from glowwood.agents.gym.kernels.records import Array
from glowwood.agents.gym.kernels.recycling import Recycler
from glowwood.agents.gym.stepping import Arrays, Stepping
from glowwood.core.errors import InputError

# What a kernel fills in: an observation's arrays, with the grid's planes flat, and the masks.
Shown: TypeAlias = tuple[Array, Array, Array, Array]
Seeds: TypeAlias = int | Sequence[int | None] | Array | None

DEFAULT_POOL = 256
# In place of an action, these tell a kernel to begin the run's episode, or to change nothing.
BEGIN, LOOK = -1, -2
# All that a kernel and `step` tell each other about one env's episode.
RUN = np.dtype(
    [
        # Its row of the pool.
        ("episode", np.int64),
        ("cleared", np.int64),
        ("score", np.int64),
        ("potential", np.int64),
        ("shaped", np.bool_),
        ("terminated", np.bool_),
    ],
    align=True,
)


class LadderVectorEnv(VectorEnv[Arrays, Array, Array]):
    """Many episodes at once, each just as the single env would play it.

    It takes the single env's settings. The pool is loaded in full before the first step.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012
    single_observation_space: Any
    single_action_space: Any
    stepping: Stepping[Any, Any]
    # One env's game, as its kernels lay it out.
    _game_type: np.dtype[Any]
    # Steps every game, and fills in what it then shows and allows.
    _step_all: Callable[[Array, Array, Array, Array, Shown], None]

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
        self._has_default_pool = settings.get("pool") is None
        if self._has_default_pool:
            settings["pool"] = DEFAULT_POOL
        self.num_envs = whole("num_envs", num_envs, 1)
        config = EnvConfig.of(**settings)
        self._max_steps = config.max_steps
        # `make` turns this into a `TimeLimit` wrapper, and `make_vec` leaves it to the env.
        if max_episode_steps is not None:
            self._max_steps = min(self._max_steps, whole("max_episode_steps", max_episode_steps, 1))
        self.single_observation_space = self.stepping.observation_space()
        self.single_action_space = spaces.Discrete(self.stepping.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._configure(config)
        self._games = np.zeros(self.num_envs, self._game_type)
        self._runs = np.zeros(self.num_envs, RUN)
        self._runs["shaped"] = config.shaped
        self._observations = {
            name: Recycler((self.num_envs, *box.shape), box.dtype)
            for name, box in self.single_observation_space.items()
        }
        self._masks = Recycler((self.num_envs, self.stepping.action_count), np.int8)
        self._steps = np.zeros(self.num_envs, np.int64)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._ended: Array | None = None

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """Begin every episode, or those in `options["reset_mask"]`.

        Env `i` begins as a single env would on `seed[i]`, or on `seed + i` if there is one seed.
        """
        seeds = self._seed_list(seed)
        config = self._config.with_options(options, "reset_mask")
        chosen = self._reset_mask(options)
        if not chosen.all():
            if config is not self._config:
                raise InputError("a new start_at replaces the pool, so every env must be reset")
            self._ended = self._started() & ~chosen
        else:
            if config is not self._config:
                self._configure(config)
            self._reseed(seed, seeds)
            self._ended = ~chosen
        unseeded = chosen.copy()
        if seeded := {env: seeds[env] for env in seeds if chosen[env]}:
            unseeded[list(seeded)] = False
            self._pick_episodes(seeded)
        self._draw_episodes(unseeded.nonzero()[0])
        self._steps[chosen] = 0
        return self._advance(np.where(chosen, BEGIN, LOOK))

    def step(self, actions: Array) -> tuple[Arrays, Array, Array, Array, dict[str, Any]]:
        """Play an action in each env. One whose episode has ended ignores it, and begins anew."""
        ended, runs = self._started(), self._runs
        actions = self._checked(actions)
        self._steps += 1
        before = self._worth()
        if len(fresh := ended.nonzero()[0]):
            self._draw_episodes(fresh)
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

    def set_weights(self, weights: ArrayLike) -> None:
        """Change how often each source is drawn: a weight for each, or a row for each env."""
        self._curriculum.set_weights(weights)

    @property
    def seeds(self) -> list[int]:
        """The seed of the ladder that each env is playing."""
        self._started()
        seeds: list[int] = self._starts["seed"][self._runs["episode"]].tolist()
        return seeds

    def _configure(self, config: EnvConfig) -> None:
        layout = self.stepping.layout
        groups = load_groups(layout, config, records=True)
        self._curriculum, self._config = Curriculum(groups, self.num_envs, config.weights), config
        # Every level that may be met, by episode and then by the levels cleared.
        rows = np.concatenate([group.rows for group in groups if group.rows is not None])
        self._pool = rows.view(layout.record)[..., 0]
        self._first_episodes = self._curriculum.sizes.cumsum() - self._curriculum.sizes
        self._starts = self._curriculum.starts()

    def _started(self) -> Array:
        if self._ended is None:
            raise ResetNeeded("no episode has begun: call reset")
        return self._ended

    def _seed_list(self, seed: Seeds) -> dict[int, int]:
        """The seed of each env that has one."""
        if seed is None:
            return {}
        if not isinstance(seed, list | tuple | range | np.ndarray):
            first = whole("seed", seed, 0)
            return {env: first + env for env in range(self.num_envs)}
        if np.shape(np.array(seed, object)) != (self.num_envs,):
            raise InputError(f"give one seed, or a list of {self.num_envs}, one for each env")
        return {env: whole("seed", each, 0) for env, each in enumerate(seed) if each is not None}

    def _reseed(self, seed: Seeds, seeds: dict[int, int]) -> None:
        """One generator draws every env's later episodes. A list of seeds seeds it as a whole."""
        if not seeds:
            return
        if isinstance(seed, int | np.integer):
            super().reset(seed=seeds[0])
        else:
            mixed = np.random.SeedSequence(list(seeds.values())).generate_state(1, np.uint64)
            super().reset(seed=int(mixed[0]))

    def _reset_mask(self, options: dict[str, Any] | None) -> Array:
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise InputError(f"reset_mask must be {self.num_envs} booleans, one for each env")
        return chosen

    def _pick_episodes(self, seeds: dict[int, int]) -> None:
        wrapped = None
        for env, seed in seeds.items():
            group, index = self._curriculum.pick(seed, env)
            self._runs["episode"][env] = self._first_episodes[group] + index
            episodes = self._curriculum.groups[group]
            if episodes.seeds[index] != seed and not episodes.pack:
                wrapped = wrapped or (seed, episodes.seeds[index])
        if wrapped and self._has_default_pool:
            warnings.warn(
                f"seed {wrapped[0]} plays ladder {wrapped[1]}, since a vector env plays only its "
                f"pool, which by default is seeds 0 to {DEFAULT_POOL - 1}. To play other ladders, "
                "pass them to make_vec as pool=[...]",
                stacklevel=3,
            )

    def _draw_episodes(self, envs: Array) -> None:
        groups, indices = self._curriculum.draw(self.np_random, envs)
        self._runs["episode"][envs] = self._first_episodes[groups] + indices

    def _checked(self, actions: Array) -> Array:
        """A copy of the actions, which the kernels can trust: they check no bounds."""
        actions, count = np.asarray(actions), self.stepping.action_count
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
        grids, tables, counters = observations.values()
        shown = grids.reshape(*grids.shape[:2], -1), tables, counters, info["action_mask"]
        self._step_all(self._games, self._runs, self._pool, actions, shown)
        info["score"] = self._runs["score"].copy()
        info["levels_cleared"] = self._runs["cleared"].copy()
        if self._config.names_levels:
            info |= {key: values[self._runs["episode"]] for key, values in self._starts.items()}
        # Gymnasium's wrappers look under `_key` for which envs have a `key`.
        return observations, info | {f"_{key}": self._everyone.copy() for key in info}
