"""Two endless, deterministic puzzle games, for agents and for people."""

from glowwood.agents.episode import Episode
from glowwood.agents.tool_env import ToolEnv
from glowwood.core.actions import Verdict
from glowwood.core.errors import InputError
from glowwood.core.game import Game
from glowwood.core.replay import Replay
from glowwood.games import GAMES, get_game

__all__ = ["GAMES", "Episode", "Game", "InputError", "Replay", "ToolEnv", "Verdict", "get_game"]
