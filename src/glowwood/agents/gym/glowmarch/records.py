"""One game of Glowmarch as a record, and the engine's constants in forms that Numba takes."""

import numpy as np

from glowwood.agents.gym.glowmarch import arrays
from glowwood.agents.gym.kernels.records import Record, record_type
from glowwood.agents.gym.pools import LevelFormat
from glowwood.games.glowmarch import constants, terrain
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import CELLS, WIDTH

code = arrays.KINDS.index
AIR, BLIGHT, PUFFCAP = code(terrain.AIR), code(terrain.BLIGHT), code(terrain.PUFFCAP)
HAVEN, CRUST, SHELF = code(terrain.HAVEN), code(terrain.CRUST), code(terrain.SHELF)
SPOUT_LEFT, SPOUT_RIGHT = code(terrain.SPOUT_LEFT), code(terrain.SPOUT_RIGHT)
FIRST_SOLID = min(map(code, terrain.SOLID))
DIGGABLE = np.array([kind in terrain.DIGGABLE for kind in arrays.KINDS])

# Cells are unsigned, which spares Numba its test for an index from the end.
ABOVE, BELOW = np.array(terrain.ABOVE, np.uint16), np.array(terrain.BELOW, np.uint16)
# By `rightward`, and then by cell.
AHEAD = np.array([terrain.AHEAD[-1], terrain.AHEAD[1]], np.uint16)

mode = arrays.MODE_CODES
GONE, WALKING, FALLING = 0, mode["walking"], mode["falling"]
GNAWING, CURLED = mode["gnawing"], mode["curled"]
# By mode, and for `ROLES` by sigil.
MOVE_TICKS = np.array([0, *(constants.MOVE_TICKS[name] for name in mode)])
DIG_CELLS = np.array([0, *(constants.DIG_CELLS.get(name, 0) for name in mode)])
ROLES = np.array([0, *(mode[constants.ROLES[sigil]] for sigil in arrays.SIGIL_CODES)])

SHELVING, CAPPING = constants.ABILITIES.index("shelf"), constants.ABILITIES.index("puffcap")
# Where the charges begin among the counters.
CHARGES = list(arrays.COUNTERS).index(constants.ABILITIES[0])

# The most shelf and puffcap charges that a level may have, since all can be undone at the banner.
MAX_WORKS = 32
# A row of basalt follows the grid. It begins at `OUTSIDE`, and lies under the bottom row.
TERRAIN = (np.uint8, CELLS + WIDTH)

BODY = np.dtype(
    [
        (name, np.uint16)
        for name in ("mode", "cell", "rightward", "ticks_left", "fallen", "cells_left")
    ]
)
# A work has room for three cells. Those that it did not cover are `OUTSIDE`.
WORK = np.dtype(
    [
        ("ability", np.int16),
        ("ticks_left", np.int16),
        ("cells", np.int16, 3),
        ("covered", np.int16, 3),
    ]
)
GAME = record_type(
    arrays.COUNTERS,
    # Whether an arrival on this tick would add to the chain.
    flowing=np.bool_,
    # Whether every body's footing must be judged: the ground has moved, or a body is new.
    all_unsure=np.bool_,
    body_count=np.int32,
    work_count=np.int32,
    spout_count=np.int32,
    terrain=TERRAIN,
    wear=(np.uint8, CELLS),
    sigils=(np.uint8, CELLS),
    curled=(np.uint8, CELLS),
    nearness=(np.uint8, CELLS),
    # The body that each Spout releases, before its first move is scheduled.
    spouts=(BODY, arrays.LARGEST_COHORT),
    bodies=(BODY, arrays.LARGEST_COHORT),
    # For each tick of a step, and one for all later ticks: a bit for each body that is due.
    agenda=(np.int64, arrays.STEP_TICKS + 2),
    works=(WORK, MAX_WORKS),
)


# A stage at its banner, as a pool holds it.
LEVEL = record_type(arrays.COUNTERS, terrain=TERRAIN)


def write_level(level: Record, state: State) -> None:
    seen = arrays.encode(state, levels_left=1)
    level["counters"] = seen["counters"]
    level["terrain"] = code(terrain.BASALT)
    level["terrain"][:CELLS] = seen["grid"][arrays.TERRAIN].ravel()


def misfit(state: State) -> str | None:
    cavern = state.cavern
    if cavern.cohort > arrays.LARGEST_COHORT:
        return f"its cohort is {cavern.cohort}, and the env shows at most {arrays.LARGEST_COHORT}"
    if (works := cavern.charges.shelf + cavern.charges.puffcap) > MAX_WORKS:
        return f"it has {works} shelves and puffcaps, and the env holds at most {MAX_WORKS}"
    return None if terrain.HAVEN in state.terrain else "it has no Haven"


LAYOUT = LevelFormat("glowmarch", LEVEL, write_level, misfit)
