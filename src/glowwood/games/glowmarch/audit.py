"""Checks on a state that came from a client."""

from glowwood.core.data import MAX_SAFE_INTEGER, check_range
from glowwood.core.errors import InputError
from glowwood.games.glowmarch import constants as c
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import check_cavern, check_terrain
from glowwood.games.glowmarch.marks import FLOORABLE
from glowwood.games.glowmarch.scoring import FLOW_TICKS
from glowwood.games.glowmarch.state import State

WORK_TERRAIN = {"shelf": t.SHELF, "puffcap": t.PUFFCAP}
MAX_DIG = max(c.DIG_CELLS.values())


def audit(state: State) -> None:
    check_cavern(state.cavern)
    if len(state.terrain) != t.CELLS:
        raise InputError(f"the terrain has {len(state.terrain)} cells, not {t.CELLS}")
    check_terrain(state.terrain)
    _audit_counts(state)
    _audit_clocks(state)
    _audit_chalkbacks(state)
    _audit_cells(state)
    _audit_works(state)
    _audit_charges(state)


def _audit_counts(state: State) -> None:
    check_range("spawned", state.spawned, 0, state.cavern.cohort)
    check_range("homed", state.homed, 0, state.spawned)
    check_range("drifted", state.drifted, 0, state.spawned)
    if state.homed + state.drifted + len(state.chalkbacks) != state.spawned:
        raise InputError("the Chalkbacks home, drifted and in the cavern are not those spawned")
    check_range("totalHomed", state.total_homed, state.homed, MAX_SAFE_INTEGER)
    check_range("stageScore", state.stage_score, 0, state.score)
    check_range("chain", state.chain, 0, max(0, state.homed - 1))


def _audit_clocks(state: State) -> None:
    cavern = state.cavern
    resolved = state.phase in ("stageClear", "done")
    check_range("clockTicks", state.clock_ticks, 0 if resolved else 1, cavern.clock_ticks)
    least_steady = 1 if state.pace == "steady" else 0
    check_range("steadyTicks", state.steady_ticks, least_steady, cavern.steady_ticks)
    check_range("flowTicks", state.flow_ticks, 0, FLOW_TICKS if state.homed else 0)
    beat = (1, c.BEAT_TICKS) if state.phase in c.BEATS else (0, 0)
    check_range("beatTicks", state.beat_ticks, *beat)
    spawn = (1, cavern.cadence) if state.spawned < cavern.cohort else (0, 0)
    check_range("spawnTicks", state.spawn_ticks, *spawn)


def _audit_chalkbacks(state: State) -> None:
    terrain, last_id = state.terrain, -1
    for body in state.chalkbacks:
        if not last_id < body.id < state.spawned:
            raise InputError("the Chalkbacks' ids must rise, and stay under the number spawned")
        last_id = body.id
        if not 0 <= body.cell < t.CELLS:
            raise InputError(f"Chalkback {body.id} is off the grid")
        if terrain[body.cell] in t.SOLID:
            raise InputError(f"Chalkback {body.id} is inside rock")
        if not (
            0 < body.ticks_left <= c.MOVE_TICKS[body.mode]
            and 0 <= body.fallen < t.HEIGHT
            and 0 <= body.cells_left <= MAX_DIG
        ):
            raise InputError(f"Chalkback {body.id} has a counter out of range")


def _audit_cells(state: State) -> None:
    for name, pairs in (("wear", state.wear), ("sigils", state.sigils)):
        last = -1
        for cell, _ in pairs:
            if not last < cell < t.CELLS:
                raise InputError(f"the cells of {name} must rise, and lie on the grid")
            last = cell
    for cell, wear in state.wear:
        if state.terrain[cell] != t.CRUST or not 0 < wear < c.CRUST_STEPS:
            raise InputError(f"the wear at {t.position(cell)} is not that of standing crust")
    for cell, _ in state.sigils:
        if state.terrain[cell] in t.SOLID:
            raise InputError(f"the sigil at {t.position(cell)} is inside rock")


def _audit_works(state: State) -> None:
    for work in state.works:
        check_range("a work's ticks left", work.ticks_left, 0, c.UNDO_TICKS)
        if len(work.cells) != len(work.covered) or len(work.cells) > 3:
            raise InputError("a work has the wrong number of cells")
        for cell, covered in zip(work.cells, work.covered, strict=True):
            built = 0 <= cell < t.CELLS and state.terrain[cell] == WORK_TERRAIN[work.ability]
            if not built or covered not in FLOORABLE:
                raise InputError(f"a {work.ability} does not match the terrain")


def _audit_charges(state: State) -> None:
    """Whatever is held or can be refunded was among the stage's charges."""
    refundable = [sigil for _, sigil in state.sigils] + [work.ability for work in state.works]
    for ability in c.ABILITIES:
        most = state.cavern.charges[ability] - refundable.count(ability)
        if not 0 <= state.charges[ability] <= most:
            raise InputError(f"the {ability} charges and marks are not those that the stage gave")
