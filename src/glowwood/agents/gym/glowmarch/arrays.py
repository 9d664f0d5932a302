"""Glowmarch as arrays: the action indices, the observation and the mask."""

import struct
from functools import lru_cache

import numpy as np
from gymnasium import spaces

from glowwood.agents.gym.config import MAX_LEVELS
from glowwood.agents.gym.stepping import Arrays, Mask, fraction
from glowwood.core.game import MAX_START
from glowwood.games.glowmarch import caverns, marks, rules
from glowwood.games.glowmarch.actions import Advance, AnyAction, Place, Reclaim, Release, Undo
from glowwood.games.glowmarch.cavern import MAX_CHARGES, MAX_COHORT, MAX_TICKS
from glowwood.games.glowmarch.constants import ABILITIES, CRUST_STEPS, MOVE_TICKS, ROLES, UNDO_TICKS
from glowwood.games.glowmarch.scoring import FLOW_TICKS
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import CELLS, HAVEN, HEIGHT, LEGEND, SOLID, WIDTH, position

LARGEST_COHORT = caverns.LARGEST_COHORT
STEP_TICKS = MOVE_TICKS["walking"]

# Three commands, then a plane of cells for each ability, for `reclaim` and for `release`.
WAIT, UNDO, ADVANCE = range(3)
FIRST_PLANE = 3
RECLAIM, RELEASE = len(ABILITIES), len(ABILITIES) + 1
ACTION_COUNT = FIRST_PLANE + (RELEASE + 1) * CELLS
# The actions after `WAIT`, which is `start` or `tick` as the phase demands.
MOVES: tuple[AnyAction, ...] = (
    Undo(),
    Advance(),
    *(Place(ability, *position(cell)) for ability in ABILITIES for cell in range(CELLS)),
    *(verb(*position(cell)) for verb in (Reclaim, Release) for cell in range(CELLS)),
)

# Terrain by code. The solid kinds come last, so that one comparison tells them.
KINDS = "".join(sorted(LEGEND, key=SOLID.__contains__))
# Sigils and modes count from 1, which leaves 0 for none.
SIGIL_CODES = {sigil: 1 + ABILITIES.index(sigil) for sigil in ROLES}
MODE_CODES = {mode: code for code, mode in enumerate(MOVE_TICKS, 1)}

TERRAIN, WEAR, SIGILS, LEFTWARD, RIGHTWARD = range(5)
# The highest value of each plane, each column of the Chalkbacks' table, and each counter.
PLANES = (len(KINDS) - 1, CRUST_STEPS - 1, len(ROLES), MAX_COHORT, MAX_COHORT)
COLUMNS = {
    "mode": len(MODE_CODES),
    "x": WIDTH - 1,
    "y": HEIGHT - 1,
    "rightward": 1,
    "ticks_left": max(MOVE_TICKS.values()),
    "fallen": HEIGHT,
    "cells_left": HEIGHT,
}
COUNTERS: dict[str, int] = {
    "at_banner": 1,
    "stage": MAX_START + MAX_LEVELS,
    "levels_left": MAX_LEVELS,
    **dict.fromkeys(("need", "cohort", "spawned", "homed", "drifted", "chain"), MAX_COHORT),
    **dict.fromkeys(("cadence", "spawn_ticks", "clock_ticks", "steady_ticks"), MAX_TICKS),
    "flow_ticks": FLOW_TICKS,
    "undo_ticks": UNDO_TICKS,
    **dict.fromkeys(map(str, ABILITIES), MAX_CHARGES),
}
# What `scale` turns into 1, where that is less than the highest value: about the ladder's most.
USUAL = {
    "stage": 40,
    "levels_left": 10,
    **dict.fromkeys(("need", "cohort", "spawned", "homed", "drifted", "chain"), LARGEST_COHORT),
    **dict.fromkeys(("cadence", "spawn_ticks"), 50),
    "clock_ticks": 2400,
    "steady_ticks": 600,
    **dict.fromkeys(map(str, ABILITIES), 4),
}
USUAL_CROWD = 4
BANNERS = ("waiting", "stageIntro")

_CODES = bytes.maketrans(KINDS.encode(), bytes(range(len(KINDS))))
_EMPTY_PLANES = bytes((len(PLANES) - 1) * CELLS)


def observation_space() -> spaces.Dict:
    grid = np.broadcast_to(np.reshape(PLANES, (-1, 1, 1)), (len(PLANES), HEIGHT, WIDTH))
    chalkbacks = np.tile(list(COLUMNS.values()), (LARGEST_COHORT, 1))
    return spaces.Dict(
        grid=spaces.Box(0, grid, dtype=np.uint8),
        chalkbacks=spaces.Box(0, chalkbacks, dtype=np.int16),
        counters=spaces.Box(0, np.array(list(COUNTERS.values())), dtype=np.int32),
        sort_keys=False,
    )


def encode(state: State, levels_left: int) -> Arrays:
    grid = bytearray(state.terrain.encode().translate(_CODES) + _EMPTY_PLANES)
    for cell, wear in state.wear:
        grid[WEAR * CELLS + cell] = wear
    for cell, sigil in state.sigils:
        grid[SIGILS * CELLS + cell] = SIGIL_CODES[sigil]
    rows: list[int] = []
    for c in state.chalkbacks:
        y, x = divmod(c.cell, WIDTH)
        rightward = c.facing == 1
        grid[(LEFTWARD + rightward) * CELLS + c.cell] += 1
        rows += (MODE_CODES[c.mode], x, y, rightward, c.ticks_left, c.fallen, c.cells_left)
    table = bytearray(2 * LARGEST_COHORT * len(COLUMNS))
    struct.pack_into(f"{len(rows)}h", table, 0, *rows)
    return {
        "grid": np.ndarray((len(PLANES), HEIGHT, WIDTH), np.uint8, grid),
        "chalkbacks": np.ndarray((LARGEST_COHORT, len(COLUMNS)), np.int16, table),
        "counters": np.array(_counters(state, levels_left), np.int32),
    }


def _counters(state: State, levels_left: int) -> tuple[int, ...]:
    cavern, charges = state.cavern, state.charges
    return (
        int(state.phase in BANNERS),
        *(state.stage, levels_left),
        *(cavern.need, cavern.cohort, state.spawned, state.homed, state.drifted, state.chain),
        *(cavern.cadence, state.spawn_ticks, state.clock_ticks, state.steady_ticks),
        *(state.flow_ticks, state.works[-1].ticks_left if state.works else 0),
        *(charges.curl, charges.gnaw, charges.burrow, charges.shelf, charges.puffcap),
    )


def scale(observation: Arrays) -> Arrays:
    """Terrain and sigils get a plane for each kind, since their codes are not quantities."""
    terrain, wear, sigils, crowds = np.split(observation["grid"], [WEAR, SIGILS, LEFTWARD], axis=-3)
    planes = (
        terrain == np.arange(len(KINDS), dtype=np.uint8)[:, None, None],
        fraction(wear, PLANES[WEAR]),
        sigils == np.array(list(SIGIL_CODES.values()), np.uint8)[:, None, None],
        fraction(crowds, USUAL_CROWD),
    )
    return {
        "grid": np.concatenate(planes, axis=-3, dtype=np.float32),
        "chalkbacks": fraction(observation["chalkbacks"], list(COLUMNS.values())),
        "counters": fraction(observation["counters"], list((COUNTERS | USUAL).values())),
    }


def mask(state: State) -> Mask:
    """The legal actions, in a phase that takes marks."""
    bits = 1 << WAIT
    for command in (UNDO, ADVANCE):
        bits |= rules.check(state, MOVES[command - 1]).ok << command
    for plane, ability in enumerate(ABILITIES):
        if state.charges[ability]:
            bits |= marks.open_cells(state, ability) << (FIRST_PLANE + plane * CELLS)
    packed = np.frombuffer(bits.to_bytes(ACTION_COUNT // 8 + 1, "little"), np.uint8)
    legal = np.unpackbits(packed, count=ACTION_COUNT, bitorder="little").view(np.int8)
    for cell, _ in state.sigils:
        legal[FIRST_PLANE + RECLAIM * CELLS + cell] = 1
    for chalkback in state.chalkbacks:
        if chalkback.mode == "curled":
            legal[FIRST_PLANE + RELEASE * CELLS + chalkback.cell] = 1
    return legal


@lru_cache(maxsize=1024)
def nearness(rows: tuple[str, ...]) -> bytes:
    """What the shaped reward lends for a Chalkback in each cell: more, the nearer the Haven."""
    y, x = np.divmod(np.arange(CELLS), WIDTH)
    havens = [position(cell) for cell, kind in enumerate("".join(rows)) if kind == HAVEN]
    distances = np.min([abs(x - haven_x) + abs(y - haven_y) for haven_x, haven_y in havens], axis=0)
    return bytes((WIDTH + HEIGHT - distances).astype(np.uint8))
