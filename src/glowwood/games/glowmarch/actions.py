"""The ten actions. These types feed the decoder, the action grammar and OpenAPI."""

from typing import Annotated

from msgspec import Meta

from glowwood.core.actions import Action
from glowwood.games.glowmarch.constants import MAX_TICK_COUNT, Ability, Pace
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

# The bounds are for the schema alone: to the engine, a cell off the grid is `out_of_bounds`.
X = Annotated[int, Meta(extra_json_schema={"minimum": 0, "maximum": WIDTH - 1})]
Y = Annotated[int, Meta(extra_json_schema={"minimum": 0, "maximum": HEIGHT - 1})]
Count = Annotated[int, Meta(description=f"Clamped to 1..{MAX_TICK_COUNT}.")]


class Start(Action, frozen=True, tag="start"):
    """Open the Spouts and start the clock."""


class Tick(Action, frozen=True, tag="tick"):
    """Let time pass."""

    count: Count = 1


class Place(Action, frozen=True, tag="place"):
    """Spend a charge to write a mark on a cell."""

    ability: Ability
    x: X
    y: Y


class Reclaim(Action, frozen=True, tag="reclaim"):
    """Pick up a sigil that nobody has taken, and get its charge back."""

    x: X
    y: Y


class Release(Action, frozen=True, tag="release"):
    """Wake a curled Chalkback."""

    x: X
    y: Y


class Undo(Action, frozen=True, tag="undo"):
    """Take back the newest work that can still be undone."""


class SetPace(Action, frozen=True, tag="setPace"):
    """Turn Steady on or off."""

    pace: Pace


class Advance(Action, frozen=True, tag="advance"):
    """Clear the stage now, with the quota met."""


class Retry(Action, frozen=True, tag="retry"):
    """Give up this attempt and its points, and begin the same cavern again."""


class EndRun(Action, frozen=True, tag="endRun"):
    """Stop, and keep the score."""


AnyAction = Start | Tick | Place | Reclaim | Release | Undo | SetPace | Advance | Retry | EndRun
