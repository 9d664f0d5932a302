"""What each game tells the leaderboard and the replay viewer, in its own `ranking.py`."""

from importlib import import_module
from typing import Any, Protocol, cast

from glowwood.games import AnyGame

# The most work that one replay may ask of the server. Its length is limited in `core.replay`.
MAX_LEVELS = 500
MAX_TICKS = 1_000_000


class Ranking(Protocol):
    LEVEL_NAME: str
    CLOCK_NAME: str
    # One sentence for the board's page.
    RANKED_BY: str
    # The highest score that is believed, if the game has one.
    GUARD: int | None

    def ticks_in(self, action: Any) -> int:
        """The most ticks that a typed action can take; 0 for anything but a tick."""

    def is_skip(self, action: Any) -> bool:
        """Whether a typed action leaves a level unplayed. A run is ranked up to its first skip."""

    def position(self, state: Any) -> tuple[object, ...]:
        """The clock, and all that a player's decisions change.

        Stored fingerprints are made from this, so it must stay the same within a ladder.
        """

    def finale(self, state: Any, action: Any) -> Any:
        """For an action that leaves a level: the level as it finished, or `None` to show none."""


def ranking_of(game: AnyGame) -> Ranking:
    return cast(Ranking, import_module(f"glowwood.games.{game.slug}.ranking"))
