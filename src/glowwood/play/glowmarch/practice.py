"""Beginning an unranked run."""

from typing import Any

import msgspec

from glowwood.core.data import check_range
from glowwood.core.game import MAX_START
from glowwood.play.daily import refuse_practice
from glowwood.play.glowmarch.moments import GAME


class Start(msgspec.Struct, frozen=True, rename="camel"):
    today: int
    seed: int
    start_at: int = 1
    level: Any = None


def begin(start: Start) -> dict[str, Any]:
    refuse_practice(start.seed, start.today)
    check_range("the stage", start.start_at, 1, MAX_START)
    state = GAME.init(start.seed, level=start.level, start_at=start.start_at)
    return {"seed": state.seed, "ladder": state.ladder, "state": state}
