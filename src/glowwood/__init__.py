"""Two endless, deterministic puzzle games, for agents and for people."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["GAMES", "Episode", "Game", "InputError", "Replay", "ToolEnv", "Verdict", "get_game"]

# Each name loads on first use, so that a program pays only for the layers that it needs.
_HOMES = {
    "GAMES": "games",
    "Episode": "agents.episode",
    "Game": "core.game",
    "InputError": "core.errors",
    "Replay": "core.replay",
    "ToolEnv": "agents.tool_env",
    "Verdict": "core.actions",
    "get_game": "games",
}

if TYPE_CHECKING:
    from glowwood.agents.episode import Episode
    from glowwood.agents.tool_env import ToolEnv
    from glowwood.core.actions import Verdict
    from glowwood.core.errors import InputError
    from glowwood.core.game import Game
    from glowwood.core.replay import Replay
    from glowwood.games import GAMES, get_game
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
