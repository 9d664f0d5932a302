"""Two endless, deterministic puzzle games, for agents and for people."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "GAMES",
    "Episode",
    "Game",
    "InputError",
    "LevelCheck",
    "Pack",
    "PackLevel",
    "Progress",
    "ProvedPack",
    "Replay",
    "Result",
    "Results",
    "ToolEnv",
    "Turn",
    "Verdict",
    "check_pack",
    "compare",
    "evaluate",
    "get_game",
    "load_pack",
    "make_pack",
    "verify",
]

# Each name loads on first use, so that a program pays only for the layers that it needs.
_HOMES = {
    "GAMES": "games",
    "Episode": "agents.episode",
    "Game": "core.game",
    "InputError": "core.errors",
    "LevelCheck": "packs.checking",
    "Pack": "core.pack",
    "PackLevel": "core.pack",
    "Progress": "core.game",
    "ProvedPack": "packs.making",
    "Replay": "core.replay",
    "Result": "agents.episode",
    "Results": "agents.evaluation.results",
    "ToolEnv": "agents.tool_env",
    "Turn": "agents.referee",
    "Verdict": "core.actions",
    "check_pack": "packs.checking",
    "compare": "agents.evaluation.comparison",
    "evaluate": "agents.evaluation.running",
    "get_game": "games",
    "load_pack": "packs.loading",
    "make_pack": "packs.making",
    "verify": "games.verification",
}

if TYPE_CHECKING:
    from glowwood.agents.episode import Episode, Result
    from glowwood.agents.evaluation.comparison import compare
    from glowwood.agents.evaluation.results import Results
    from glowwood.agents.evaluation.running import evaluate
    from glowwood.agents.referee import Turn
    from glowwood.agents.tool_env import ToolEnv
    from glowwood.core.actions import Verdict
    from glowwood.core.errors import InputError
    from glowwood.core.game import Game, Progress
    from glowwood.core.pack import Pack, PackLevel
    from glowwood.core.replay import Replay
    from glowwood.games import GAMES, get_game
    from glowwood.games.verification import verify
    from glowwood.packs.checking import LevelCheck, check_pack
    from glowwood.packs.loading import load_pack
    from glowwood.packs.making import ProvedPack, make_pack
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
