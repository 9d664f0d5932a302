"""The puzzles that practice offers."""

from typing import Any

import msgspec

from glowwood.core.data import check_range
from glowwood.core.errors import InputError
from glowwood.core.game import MAX_START
from glowwood.games.tentwood import camps, formats
from glowwood.games.tentwood.tiers import TIER_NAMES
from glowwood.play.call import NoArguments
from glowwood.play.daily import refuse_practice
from glowwood.play.tentwood.moves import GAME, position

# A smaller grid may not reach every tier, and a larger one takes too long to make for one reply.
MIN_SIDE, MAX_SIDE = 5, 20


class Order(msgspec.Struct):
    """A pasted `puzzle`, one made to a size and `tier`, or else a camp of the seed's ladder."""

    today: int
    seed: int = 0
    level: int = 1
    rows: int = 0
    cols: int = 0
    tier: int | None = None
    # Text in any format that the game reads, or a level as plain data.
    puzzle: str | dict[str, Any] | None = None


def choices(_: NoArguments) -> dict[str, Any]:
    return {"tiers": list(TIER_NAMES.values()), "minSide": MIN_SIDE, "maxSide": MAX_SIDE}


def begin(order: Order) -> dict[str, Any]:
    refuse_practice(order.seed, order.today)
    check_range("the camp", order.level, 1, MAX_START)
    level = None
    if order.puzzle is not None:
        level = msgspec.to_builtins(formats.read_level(order.puzzle))
    elif order.tier is not None:
        if not (MIN_SIDE <= order.rows <= MAX_SIDE and MIN_SIDE <= order.cols <= MAX_SIDE):
            raise InputError(f"choose from {MIN_SIDE} to {MAX_SIDE} rows, and as many columns")
        level = msgspec.to_builtins(camps.make(order.rows, order.cols, order.tier, order.seed))
    state = GAME.init(order.seed, level=level, start_at=order.level)
    return position(state) | {"seed": state.seed, "ladder": state.ladder, "level": level}
