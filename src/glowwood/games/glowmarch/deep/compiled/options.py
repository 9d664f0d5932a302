"""Noting, as a run is played, the steps that would change it. Plain ones weigh more."""

from glowwood.games.glowmarch.constants import SAFE_FALL
from glowwood.games.glowmarch.deep.compiled.compiling import compiled
from glowwood.games.glowmarch.deep.compiled.records import (
    ABOVE,
    AHEAD,
    AIR,
    BASALT,
    BELOW,
    BLIGHT,
    BURROW,
    CAP,
    CURL,
    CURLED,
    GNAW,
    KIND,
    LAY,
    LOAM,
    MOST_OPTIONS,
    RELEASE,
    STEP,
    TICK,
    WALKING,
    WALL,
    Record,
)

# A mark goes down this long before the move that it is meant for, if there is room.
LEAD = STEP + 4
# Of the moves into a cell, only so many are tried for a mark. A dig may wait for a pen to fill.
MOST_PASSES, MOST_DIG_PASSES = 12, 80


@compiled
def note_move(run: Record, body: int, before: int, mode: int) -> None:
    """`body` has just walked or fallen out of the cell `before`."""
    cell, facing = run.cell[body], run.facing[body]
    passes = run.passes[2 * cell + facing]
    run.passes[2 * cell + facing] += 1
    weight = (1 if passes else 5) * (1 if run.drifted > run.cohort - run.need else 3)
    if run.mode[body] == CURLED:
        _add(run, run.now * TICK + RELEASE * KIND + cell, 20 * weight)
    if passes < MOST_PASSES and mode == WALKING:
        _note_step(run, before, cell, facing, weight)
    elif passes < MOST_PASSES:
        _note_shelves(run, before, cell, facing, weight * (4 if run.fallen[body] < 2 else 2), 0)
        is_landing = run.terrain[BELOW[cell]] >= BASALT and run.terrain[cell] == AIR
        if is_landing and run.fallen[body] > SAFE_FALL:
            _offer(run, CAP, cell, run.changed[cell], 20 * weight)
    elif passes < MOST_DIG_PASSES and mode == WALKING and run.terrain[BELOW[cell]] >= BASALT:
        _note_digs(run, cell, facing, 1, 1)
    run.entered[cell] = run.left[before] = run.now


@compiled
def _note_step(run: Record, before: int, cell: int, facing: int, weight: int) -> None:
    if run.terrain[BELOW[cell]] >= BASALT:
        _note_digs(run, cell, facing, 20 * weight, 6 * weight)
        _offer(run, CURL, cell, _free_since(run, cell), 3 * weight)
    climbed = cell != AHEAD[facing, before]
    is_low = max(run.terrain[ABOVE[before]], run.terrain[ABOVE[cell]]) >= BASALT
    if climbed:
        _note_shelves(run, before, ABOVE[before], facing, weight, weight)
    _note_shelves(run, before, cell, facing, 2 * weight, weight * (climbed or is_low))
    # A shelf laid around a body is shorter. It takes exact timing, so it is never fair.
    if not run.narrowest and run.charges[LAY] and weight > 1:
        for centre in (AHEAD[0, cell], cell, AHEAD[1, cell]):
            if run.terrain[centre] <= BLIGHT:
                _add(run, run.now * TICK + (LAY if run.spare[LAY] else WALL) * KIND + centre, 1)


@compiled
def _note_digs(run: Record, cell: int, facing: int, gnaw_weight: int, burrow_weight: int) -> None:
    if run.terrain[AHEAD[facing, cell]] >= LOAM:
        _offer(run, GNAW, cell, _free_since(run, cell), gnaw_weight)
    if run.terrain[BELOW[cell]] >= LOAM:
        _offer(run, BURROW, cell, _free_since(run, cell), burrow_weight)


@compiled
def _free_since(run: Record, cell: int) -> int:
    """The tick from which a sigil could have lain untaken in a cell."""
    return int(max(run.entered[cell], run.changed[cell], run.changed[BELOW[cell]]))


@compiled
def _note_shelves(
    run: Record, before: int, cell: int, facing: int, weight: int, wall_weight: int
) -> None:
    """Each shelf that would fill a cell. With a `wall_weight`, it would turn the body."""
    ahead = AHEAD[facing, cell]
    for centre in (ahead, cell, AHEAD[1 - facing, cell]):
        left, right = AHEAD[0, centre], AHEAD[1, centre]
        is_behind = abs(before - centre) < 2 and run.terrain[ahead] <= BLIGHT
        if is_behind or max(run.terrain[centre], run.terrain[cell]) > BLIGHT:
            continue
        changed = max(run.changed[left], run.changed[centre], run.changed[right])
        since = max(changed, run.left[left], run.left[centre], run.left[right])
        _offer(run, LAY, centre, since, weight)
        if wall_weight and run.charges[LAY] and run.now - since > run.narrowest:
            _add(run, _tick_after(run, since) * TICK + WALL * KIND + centre, wall_weight)


@compiled
def _offer(run: Record, kind: int, cell: int, since: int, weight: int) -> None:
    """A mark that must go down on or after tick `since`, and before this one."""
    if run.spare[kind] > 0 and (not since or run.now - since > run.narrowest):
        # A shelf that has been a wall could not have been laid here at the banner too.
        waits = since > 0 or not run.charges[kind] or (kind == LAY and run.undone > 0)
        tick = _tick_after(run, since) if waits else 0
        _add(run, tick * TICK + kind * KIND + cell, weight)


@compiled
def _tick_after(run: Record, since: int) -> int:
    return int(max((since + run.now - 1) // 2, run.now - 1 - LEAD))


@compiled
def _add(run: Record, step: int, weight: int) -> None:
    count = run.options
    if count < MOST_OPTIONS:
        run.option[count] = step
        run.weight[count] = weight + (run.weight[count - 1] if count else 0)
        run.options += 1
