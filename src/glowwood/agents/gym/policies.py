"""A policy over the envs' arrays, as an agent for `glowwood eval` and for episodes."""

from collections.abc import Callable
from typing import Any, SupportsIndex

import msgspec
import numpy as np
from numpy.typing import NDArray

from glowwood.agents.bots import END_RUN
from glowwood.agents.gym.config import STEPS_PER_LEVEL
from glowwood.agents.gym.registration import stepping_of
from glowwood.agents.gym.stepping import Arrays
from glowwood.core.errors import InputError

# Takes one observation and its boolean action mask, and gives an action's index.
Policy = Callable[[Arrays, NDArray[np.bool_]], SupportsIndex]


class PolicyAgent:
    """Each turn, it runs the policy through the observed level just as the env would.

    It then sends the actions that the policy took. The games are deterministic, so the episode
    goes the same way, and a Glowmarch policy's many short waits cost few of its actions.
    """

    def __init__(self, game: str, policy: Policy, *, scaled: bool = False) -> None:
        self._stepping = stepping_of(game)
        self._policy, self._scaled = policy, scaled
        self._last_state: Any = None

    def __call__(self, seen: Any) -> list[dict[str, Any]]:
        stepping, game = self._stepping, self._stepping.game
        if not isinstance(seen, dict) or game.observation_type.__required_keys__ - seen.keys():
            raise InputError(f"this agent takes the data view of {game.name}")
        state = stepping.state_from(seen, self._last_state)
        if cause := stepping.layout.misfit(state):
            raise InputError(f"this level does not fit the policy's arrays: {cause}")
        levels_left = seen.get("episode", {}).get("levelsLeft", 1)
        sent: list[Any] = []
        for _ in range(STEPS_PER_LEVEL):
            if stepping.is_cleared(state) or stepping.is_lost(state):
                break
            observation = stepping.encode(state, levels_left)
            observation = stepping.scale(observation) if self._scaled else observation
            index: Any = self._policy(observation, stepping.mask(state).view(np.bool_))
            action = stepping.action_at(state, index)
            if game.check(state, action).ok:
                state = stepping.play(state, action, sent)
        self._last_state = state
        return msgspec.to_builtins(stepping.to_turn(sent)) or [END_RUN]
