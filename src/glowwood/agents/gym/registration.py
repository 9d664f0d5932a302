"""The environments' entries in Gymnasium's registry."""

from functools import cache
from typing import Any

import gymnasium
from gymnasium.envs.registration import load_env_creator

from glowwood.agents.gym.stepping import Stepping
from glowwood.core.errors import InputError

NAMES = ("Glowmarch", "Tentwood")


@cache
def register_envs() -> None:
    for name in NAMES:
        gymnasium.register(
            env_id(name),
            entry_point=_entry_point(name),
            vector_entry_point=f"{__package__}.{name.lower()}.vector_env:{name}VectorEnv",
            # A wrapper would hide `action_masks`, and the envs keep order for themselves.
            order_enforce=False,
            disable_env_checker=True,
        )


def env_id(game: str) -> str:
    """The id of a game's env, given the game's slug or name."""
    return f"glowwood/{_name(game)}-v1"


def stepping_of(game: str) -> Stepping[Any, Any]:
    env_class: Any = load_env_creator(_entry_point(_name(game)))
    stepping: Stepping[Any, Any] = env_class.stepping
    return stepping


def _name(game: str) -> str:
    if (name := str(game).capitalize()) not in NAMES:
        raise InputError(f"{game!r} has no env: choose {' or '.join(NAMES).lower()}")
    return name


def _entry_point(name: str) -> str:
    return f"{__package__}.{name.lower()}:{name}Env"
