"""What a game gives to its envs: its arrays, and what one step does to the engine's state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from glowwood.agents.gym.pools import LevelFormat
from glowwood.core.errors import InputError
from glowwood.core.game import A, Game, S

Arrays: TypeAlias = dict[str, NDArray[Any]]
Mask: TypeAlias = NDArray[np.int8]


def fraction(values: NDArray[Any], full: ArrayLike) -> NDArray[np.float32]:
    """Values as shares of `full`, and at most 1."""
    shares: NDArray[np.float32] = np.divide(values, np.array(full, np.float32), dtype=np.float32)
    np.minimum(shares, 1, out=shares)
    return shares


class Stepping(ABC, Generic[S, A]):
    """It holds no state, so the envs, the expert and a policy's agent all share one."""

    game: Game[S, A, Any]
    layout: LevelFormat
    action_count: int

    def action_at(self, state: S, index: int) -> A:
        try:
            if index >= 0:
                return self.actions(state)[index]
        except (IndexError, TypeError, ValueError):
            pass
        last = self.action_count - 1
        raise InputError(f"an action is an integer from 0 to {last}, not {index!r}")

    @abstractmethod
    def observation_space(self) -> spaces.Dict:
        """A `Dict` of three `Box` spaces, with the grid first."""

    @abstractmethod
    def encode(self, state: S, levels_left: int) -> Arrays: ...

    @abstractmethod
    def scale(self, observation: Arrays) -> Arrays:
        """An observation, or a batch of them, as float32 from 0 to 1."""

    @abstractmethod
    def mask(self, state: S) -> Mask:
        """The legal actions, on a level that is still in play."""

    @abstractmethod
    def actions(self, state: S) -> Sequence[A]:
        """The typed action for each index."""

    @abstractmethod
    def play(self, state: S, action: A, sent: list[A]) -> S:
        """Carry out a legal action and let its time pass, without leaving the level.

        Each action that the engine gets is added to `sent`.
        """

    @abstractmethod
    def is_cleared(self, state: S) -> bool: ...

    @abstractmethod
    def is_lost(self, state: S) -> bool: ...

    @abstractmethod
    def next_level(self, cleared: S, following: S, sent: list[A]) -> S:
        """Move on from a cleared level to the one whose own first state is `following`."""

    @abstractmethod
    def potential(self, state: S) -> int:
        """What the shaped reward lends for progress within a level."""

    @abstractmethod
    def expert_steps(self, state: S, *, quick: bool) -> list[tuple[S, int]]:
        """Each state on the reference bot's way to the level's end, and its action there."""

    @abstractmethod
    def state_from(self, seen: Any, earlier: S | None) -> S:
        """A state that looks like an API observation. `earlier` is where the last turn led."""

    @abstractmethod
    def to_turn(self, sent: list[A]) -> list[A]:
        """The fewest actions that have an episode's referee play what was `sent`."""
