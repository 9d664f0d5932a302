"""The registry of games."""

from typing import Any, Literal, overload

from glowwood.core.errors import InputError
from glowwood.core.game import Game
from glowwood.games.glowmarch import Glowmarch
from glowwood.games.tentwood import Tentwood

AnyGame = Game[Any, Any, Any]

GAMES: dict[str, AnyGame] = {game.slug: game for game in (Glowmarch(), Tentwood())}


# These give type checkers each game's own state and observation.
@overload
def get_game(slug: Literal["glowmarch"]) -> Glowmarch: ...
@overload
def get_game(slug: Literal["tentwood"]) -> Tentwood: ...
@overload
def get_game(slug: str) -> AnyGame: ...
def get_game(slug: str) -> AnyGame:
    """The game with this slug, such as "glowmarch" or "tentwood"."""
    if slug not in GAMES:
        raise InputError(f"there is no game {slug[:40]!r}; the games are {', '.join(GAMES)}")
    return GAMES[slug]
