"""The list of legal actions."""

from functools import cache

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
from glowwood.games.glowmarch.constants import ABILITIES, LISTED_PLACEMENTS, Ability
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


def placements(state: State) -> list[Place]:
    """The first legal placements, by cell and then by ability."""
    if state.phase not in rules.PHASES[Place]:
        return []
    choices = [
        (cells, _placements_of(ability))
        for ability in ABILITIES
        if (cells := marks.open_cells(state, ability))
    ]
    remaining = 0
    for cells, _ in choices:
        remaining |= cells
    found: list[Place] = []
    while remaining and len(found) < LISTED_PLACEMENTS:
        lowest = remaining & -remaining
        remaining ^= lowest
        cell = lowest.bit_length() - 1
        for cells, by_cell in choices:
            if cells & lowest:
                found.append(by_cell[cell])
    return found[:LISTED_PLACEMENTS]


@cache
def _placements_of(ability: Ability) -> list[Place]:
    return [Place(ability, *position(cell)) for cell in range(CELLS)]
