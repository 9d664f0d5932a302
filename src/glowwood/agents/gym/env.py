"""What the two single envs share: seeds, the pool, rewards, endings, rendering and replays."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias, TypeVar

import gymnasium
import msgspec
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from glowwood.agents.gym.course import Course, whole
from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.core.errors import InputError
from glowwood.core.game import A, Game, S
from glowwood.core.replay import Replay
from glowwood.system.extras import needs

Arrays: TypeAlias = dict[str, NDArray[Any]]
Mask: TypeAlias = NDArray[np.int8]
# A level, as the game's generator makes it.
L = TypeVar("L")


class LadderEnv(gymnasium.Env[Arrays, int], ABC, Generic[S, A, L]):
    """Some levels of one seed's ladder, played by the game's own engine.

    The keyword settings are `start_at`, `levels`, `max_steps`, `shaped` and `pool`.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012
    observation_space: gymnasium.Space[Any]
    action_space: gymnasium.Space[Any]
    _game: Game[S, A, Any]

    def __init__(self, *, render_mode: str | None = None, **settings: Any) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"render_mode must be 'ansi' or 'rgb_array', not {render_mode!r}")
        self.render_mode = render_mode
        self._course = Course.of(**settings)
        self._pooled: dict[tuple[int, int], L] = {}
        self._state: S | None = None
        self._sent: list[A] = []
        self._steps = self._cleared = self._paid = 0
        self._terminated = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, dict[str, Any]]:
        """Begin an episode. `options={"start_at": n}` moves the first level from now on."""
        seed = None if seed is None else whole("seed", seed, 0)
        self._course = self._course.with_options(options)
        super().reset(seed=seed)
        state = self._state = self._first_state(self._ladder_seed(seed), self._course.start_at)
        self._sent = []
        self._steps = self._cleared = self._paid = 0
        self._terminated = False
        return self._arrays(state), self._info(state, None)

    def step(self, action: int) -> tuple[Arrays, float, bool, bool, dict[str, Any]]:
        """Play one action. A refused one uses up a step and changes nothing."""
        before, course = self._current(), self._course
        if self._terminated or self._steps == course.max_steps:
            raise ResetNeeded("the episode is over: call reset")
        typed = self._typed(before, action)
        verdict = self._game.check(before, typed)
        state = self._state = self._play(before, typed) if verdict.ok else before
        self._steps += 1
        self._terminated = not self._levels_left or self._is_over(state)
        worth = state.score
        if course.shaped and not self._terminated:
            worth += self._potential(state)
        reward, self._paid = worth - self._paid, worth
        truncated = self._steps == course.max_steps and not self._terminated
        info = self._info(state, verdict.reason)
        return self._arrays(state), float(reward), self._terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as sb3-contrib's `MaskablePPO` asks for them."""
        return self._mask_or_stand_in(self._current()).view(np.bool_)

    def render(self) -> Any:
        if self.render_mode == "ansi":
            return self._game.describe(self.observe())
        if self.render_mode == "rgb_array":
            with needs("rl"):
                return np.array(self._draw(self.observe()))
        return None

    def observe(self) -> Any:
        """The game's own observation, as the HTTP API gives it and the bots take it."""
        return self._game.observe(self._current())

    def to_action(self, index: int) -> dict[str, Any]:
        """The game's action that an index stands for now."""
        action: dict[str, Any] = msgspec.to_builtins(self._typed(self._current(), index))
        return action

    def to_index(self, action: object) -> int:
        """The index of one of the game's actions. Raises `InputError` if it has none."""
        try:
            return self._actions(self._current()).index(self._game.decode(action))
        except ValueError:
            raise InputError(f"{action!r} is not among this env's actions now") from None

    def replay(self) -> dict[str, Any]:
        """The episode so far as plain JSON data, for `glowwood verify` and the replay viewer."""
        state = self._current()
        return Replay(
            game=self._game.slug,
            seed=state.seed,
            start_at=self._course.start_at,
            actions=msgspec.to_builtins(self._sent),
            score=state.score,
        ).dump()

    @property
    def _levels_left(self) -> int:
        return self._course.levels - self._cleared

    def _current(self) -> S:
        if self._state is None:
            raise ResetNeeded("no episode has begun: call reset")
        return self._state

    def _ladder_seed(self, seed: int | None) -> int:
        pool = self._course.pool
        if seed is None:
            seed = int(self.np_random.integers(len(pool) or TRAINING_SEEDS))
        return pool[seed % len(pool)] if pool else seed

    def _level(self, seed: int, number: int) -> L:
        if not self._course.pool:
            return self._generate(seed, number)
        if (seed, number) not in self._pooled:
            self._pooled[seed, number] = self._generate(seed, number)
        return self._pooled[seed, number]

    def _typed(self, state: S, index: int) -> A:
        actions = self._actions(state)
        try:
            if index >= 0:
                return actions[index]
        except (IndexError, TypeError, ValueError):
            pass
        raise InputError(f"an action is an integer from 0 to {len(actions) - 1}, not {index!r}")

    def _info(self, state: S, reason: str | None) -> dict[str, Any]:
        return {
            "action_mask": self._mask_or_stand_in(state),
            "reason": reason,
            "score": state.score,
            "levels_cleared": self._cleared,
        }

    def _mask_or_stand_in(self, state: S) -> Mask:
        """Autoreset asks for one more action after the end, so even that mask allows one."""
        if not self._terminated:
            return self._mask(state)
        mask = np.zeros(len(self._actions(state)), np.int8)
        mask[0] = 1
        return mask

    @abstractmethod
    def _generate(self, seed: int, number: int) -> L: ...

    @abstractmethod
    def _first_state(self, seed: int, number: int) -> S: ...

    @abstractmethod
    def _actions(self, state: S) -> Sequence[A]:
        """The typed action for each index."""

    @abstractmethod
    def _play(self, state: S, action: A) -> S:
        """Carry out a legal action and let its time pass, keeping `_sent` and `_cleared` true."""

    @abstractmethod
    def _is_over(self, state: S) -> bool: ...

    @abstractmethod
    def _arrays(self, state: S) -> Arrays: ...

    @abstractmethod
    def _mask(self, state: S) -> Mask: ...

    @abstractmethod
    def _potential(self, state: S) -> int:
        """What the shaped reward lends for progress within a level."""

    @abstractmethod
    def _draw(self, observation: Any) -> Any: ...
