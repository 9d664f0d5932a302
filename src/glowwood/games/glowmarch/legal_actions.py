"""The list of legal actions."""

from functools import lru_cache
from itertools import islice

from glowwood.games.glowmarch import marks, rules
from glowwood.games.glowmarch.actions import (
    Advance,
    AnyAction,
    EndRun,
    Place,
    Reclaim,
    Release,
    Retry,
    SetPace,
    Start,
    Tick,
    Undo,
)
from glowwood.games.glowmarch.constants import ABILITIES, LISTED_PLACEMENTS
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import CELLS, position

STANDING = (
    Start(),
    Tick(),
    Undo(),
    SetPace("normal"),
    SetPace("steady"),
    Advance(),
    Retry(),
    EndRun(),
)


def commands(state: State) -> list[AnyAction]:
    """Every legal action but the placements."""
    candidates: list[AnyAction] = [
        *STANDING,
        *[Reclaim(*position(cell)) for cell, _ in state.sigils],
        *[Release(*position(c.cell)) for c in state.chalkbacks if c.mode == "curled"],
    ]
    return [action for action in candidates if rules.check(state, action).ok]


def placements(state: State) -> tuple[Place, ...]:
    """The first legal placements, by cell and then by ability."""
    if state.phase not in rules.PHASES[Place]:
        return ()
    return _first_placements(*[marks.open_cells(state, ability) for ability in ABILITIES])


# The open cells stay the same from one tick to the next until the terrain or a mark changes.
@lru_cache(maxsize=256)
def _first_placements(*open_cells: int) -> tuple[Place, ...]:
    every = (
        Place(ability, *position(cell))
        for cell in range(CELLS)
        for ability, cells in zip(ABILITIES, open_cells, strict=True)
        if cells >> cell & 1
    )
    return tuple(islice(every, LISTED_PLACEMENTS))
