"""The records that the compiled code works on, and the numbers that stand for names in them."""

from typing import Any

import numpy as np

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.constants import ABILITIES, MOVE_TICKS

Record = Any

# Terrain is numbered as in its legend: basalt and above is solid, and loam and above diggable.
AIR, BLIGHT, PUFFCAP, SPOUT_RIGHT, SPOUT_LEFT, HAVEN, BASALT, LOAM, CRUST, SHELF = range(10)
_CODES = bytes.maketrans("".join(t.LEGEND).encode(), bytes(range(len(t.LEGEND))))
_LETTERS = bytes.maketrans(bytes(range(len(t.LEGEND))), "".join(t.LEGEND).encode())
KINDS = (*ABILITIES, "release", "undo")
CURL, GNAW, BURROW, LAY, CAP, RELEASE, UNDO, WALL = range(8)
WALKING, FALLING, GNAWING, BURROWING, CURLED = range(5)
TICKS = np.array(list(MOVE_TICKS.values()))
STEP = MOVE_TICKS["walking"]

ABOVE, BELOW = np.array(t.ABOVE), np.array(t.BELOW)
# By facing: here 0 is leftward and 1 rightward.
AHEAD = np.array([t.AHEAD[-1], t.AHEAD[1]])
CELLS = t.CELLS + 1

MOST_BODIES = 32
MOST_STEPS = 14
MOST_OPTIONS = 4_000
# Bodies are filed under the tick of their next move, modulo this.
SLOTS = 16
# A plan is its length and then its steps, each `tick * TICK + kind * KIND + cell`.
KIND, TICK = 1 << 9, 1 << 12

RUN = np.dtype(
    [
        # The level.
        *((name, "i8") for name in ("cohort", "need", "cadence", "clock", "undo_ticks", "spouts")),
        ("hand", "i8", len(ABILITIES)),
        ("spout_cells", "i8", MOST_BODIES),
        # The run. `alive`, `circling` and `home` have a bit for each body.
        *((name, "i8") for name in ("now", "spawned", "homed", "drifted", "last_arrival", "moves")),
        *((name, "i8") for name in ("alive", "circling", "home", "stirred_at", "ground_moved")),
        ("charges", "i8", len(ABILITIES)),
        ("agenda", "i8", SLOTS),
        *((name, "i8", MOST_BODIES) for name in ("cell", "facing", "mode", "due", "fallen", "dig")),
        *((name, "i8", 2 * MOST_BODIES) for name in ("turn_cell", "turn_tick")),
        # By body, a hash of its Spout and of where it has landed.
        ("route", "i8", MOST_BODIES),
        # By step of the plan, from 1: the last tick on which its work can be undone.
        ("open_until", "i8", MOST_STEPS + 1),
        # By area and facing, a bit for each body that has walked there.
        ("visitors", "u4", 2 * CELLS),
        # The options noted, and their running total of weight.
        *((name, "i8") for name in ("noting", "narrowest", "options", "undone")),
        ("spare", "i8", len(ABILITIES)),
        *((name, "i8", MOST_OPTIONS) for name in ("option", "weight")),
        *((name, "i8", CELLS) for name in ("entered", "left", "changed")),
        ("areas", "i2", CELLS),
        ("passes", "i2", 2 * CELLS),
        *((name, "i1", CELLS) for name in ("banner", "terrain", "covered")),
        *((name, "i1", CELLS) for name in ("wear", "sigil", "curled", "work", "visited")),
    ],
    align=True,
)


def encoded(terrain: str) -> Record:
    return np.frombuffer(t.walled(terrain).encode().translate(_CODES), np.int8)


def decoded(codes: Record) -> str:
    return str(codes[: t.CELLS].tobytes().translate(_LETTERS).decode())
