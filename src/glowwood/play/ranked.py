"""A game's ranking, and the limits on a replay."""

from typing import Any

from glowwood.core.errors import InputError
from glowwood.core.ranking import Ranking
from glowwood.games import AnyGame

# The most work that one replay may ask for. Its length is limited in `core.replay`.
MAX_LEVELS = 500
MAX_TICKS = 1_000_000


def ranking_of(game: AnyGame) -> Ranking[Any, Any]:
    if game.ranking is None:
        raise InputError(f"{game.name} has no leaderboard and no replay viewer")
    return game.ranking
