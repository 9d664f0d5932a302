"""A stage played under a timed plan. A test holds it to the engine, move for move."""

import numpy as np

from glowwood.games.glowmarch.constants import CRUST_STEPS, DIG_CELLS, SAFE_FALL
from glowwood.games.glowmarch.deep.compiled.compiling import compiled, inlined
from glowwood.games.glowmarch.deep.compiled.options import note_move
from glowwood.games.glowmarch.deep.compiled.records import (
    ABOVE,
    AHEAD,
    AIR,
    BASALT,
    BELOW,
    BLIGHT,
    CAP,
    CELLS,
    CRUST,
    CURL,
    CURLED,
    FALLING,
    GNAWING,
    HAVEN,
    KIND,
    LAY,
    LOAM,
    MOST_BODIES,
    PUFFCAP,
    RELEASE,
    SHELF,
    SLOTS,
    SPOUT_RIGHT,
    TICK,
    TICKS,
    UNDO,
    WALKING,
    Record,
)

GNAW_CELLS, BURROW_CELLS = DIG_CELLS["gnawing"], DIG_CELLS["burrowing"]
# The first 36 powers of two differ modulo 37, so this table finds a bit's place.
PLACES = np.zeros(37, np.int64)
PLACES[[(1 << place) % 37 for place in range(MOST_BODIES)]] = range(MOST_BODIES)


@compiled
def play(run: Record, plan: Record, spare: int) -> bool:
    """Play to the end, or until over `spare` have drifted. False if a step is illegal."""
    _reset(run)
    index = next_spawn = 1
    next_step = plan[1] // TICK if plan[0] else -1
    for now in range(run.clock + 1):
        run.now = now
        if run.agenda[now % SLOTS] or now == next_spawn or run.ground_moved:
            stirred = _move_all(run, now)
            if now == next_spawn:
                stirred |= _spawn(run)
                next_spawn = now + run.cadence if run.spawned < run.cohort else -1
            _find_footing(run, run.alive if run.ground_moved else stirred & run.alive)
            if run.drifted > spare:
                break
            if next_spawn < 0 and next_step < 0 and not run.alive & ~run.circling:
                break
        while now == next_step:
            if not _send(run, index, plan[index] % TICK // KIND, plan[index] % KIND):
                return False
            index += 1
            next_step = plan[index] // TICK if index <= plan[0] else -1
    return True


@compiled
def count_routes(run: Record) -> int:
    """How many ways led home, told apart by their Spouts and landings."""
    routes = 0
    for body in range(run.spawned):
        is_new = run.home >> body & 1
        for earlier in range(body):
            if run.home >> earlier & 1 and run.route[earlier] == run.route[body]:
                is_new = 0
        routes += is_new
    return routes


@compiled
def _reset(run: Record) -> None:
    run.spawned = run.homed = run.drifted = run.last_arrival = run.options = run.undone = 0
    run.alive = run.circling = run.home = run.stirred_at = run.ground_moved = 0
    for cell in range(CELLS):
        run.terrain[cell] = run.banner[cell]
        run.wear[cell] = run.sigil[cell] = run.curled[cell] = run.work[cell] = run.visited[cell] = 0
    for place in range(2 * CELLS):
        run.visitors[place] = 0
    for slot in range(SLOTS):
        run.agenda[slot] = 0
    for kind in range(RELEASE):
        run.charges[kind] = run.hand[kind]
    for index in range(len(run.open_until)):
        run.open_until[index] = -1
    if run.noting:
        for cell in range(CELLS):
            run.entered[cell] = run.left[cell] = run.changed[cell] = 0
            run.passes[2 * cell] = run.passes[2 * cell + 1] = 0


@inlined
def _move_all(run: Record, now: int) -> int:
    """Complete the moves that are due, in order of id, and return those who moved."""
    filed, stirred = run.agenda[now % SLOTS] & run.alive, 0
    run.agenda[now % SLOTS] = 0
    while filed:
        bit = filed & -filed
        filed ^= bit
        body = PLACES[bit % 37]
        if run.due[body] == now:
            stirred |= bit
            before, mode = run.cell[body], run.mode[body]
            _move(run, body, before, mode)
            run.due[body] = now + TICKS[run.mode[body]]
            if run.noting and mode <= FALLING and run.cell[body] != before:
                note_move(run, body, before, mode)
        run.agenda[run.due[body] % SLOTS] |= bit
        run.moves += 1
    return stirred


@inlined
def _move(run: Record, body: int, cell: int, mode: int) -> None:
    if mode == WALKING:
        _walk(run, body, cell)
    elif mode == FALLING:
        if run.terrain[BELOW[cell]] < BASALT:
            run.fallen[body] += 1
            _enter(run, body, BELOW[cell])
    elif mode == CURLED:
        run.curled[cell] -= 1
        run.mode[body] = WALKING
        _stir(run)
    else:
        target = _dig_target(run, body)
        if target >= 0:
            _set(run, target, AIR)
            run.open_until[run.work[target]] = -1
            run.cell[body], run.visited[target] = target, 1
            run.dig[body] -= 1
        if _dig_target(run, body) < 0:
            run.mode[body] = WALKING


@inlined
def _walk(run: Record, body: int, cell: int) -> None:
    facing = run.facing[body]
    target = AHEAD[facing, cell]
    if run.terrain[target] >= BASALT and run.terrain[ABOVE[cell]] < BASALT:
        target = ABOVE[target]
    if run.terrain[target] >= BASALT or run.curled[target]:
        run.facing[body] = 1 - facing
        turn = 2 * body + facing
        if run.turn_cell[turn] == cell and run.turn_tick[turn] > run.stirred_at:
            run.circling |= 1 << body
        run.turn_cell[turn], run.turn_tick[turn] = cell, run.now
        return
    ground = BELOW[cell]
    if run.terrain[ground] == CRUST:
        run.wear[ground] += 1
        _stir(run)
        if run.wear[ground] == CRUST_STEPS:
            _set(run, ground, AIR)
    _enter(run, body, target)
    if run.sigil[target] and run.alive >> body & 1 and run.terrain[BELOW[target]] >= BASALT:
        kind = run.sigil[target] - 1
        run.sigil[target] = 0
        _stir(run)
        if kind == CURL:
            run.mode[body] = CURLED
            run.curled[target] += 1
        else:
            run.mode[body] = FALLING + kind
            run.dig[body] = GNAW_CELLS if run.mode[body] == GNAWING else BURROW_CELLS
            if _dig_target(run, body) < 0:
                run.mode[body] = WALKING


@inlined
def _enter(run: Record, body: int, cell: int) -> None:
    run.cell[body], run.visited[cell] = cell, 1
    kind = run.terrain[cell]
    if kind == BLIGHT:
        run.drifted += 1
        run.alive ^= 1 << body
    elif kind == HAVEN:
        run.homed += 1
        run.last_arrival = run.now
        run.alive ^= 1 << body
        run.home |= 1 << body
    elif kind == PUFFCAP:
        run.fallen[body] = 0
        run.open_until[run.work[cell]] = -1


@compiled
def _dig_target(run: Record, body: int) -> int:
    cell = run.cell[body]
    target = AHEAD[run.facing[body], cell] if run.mode[body] == GNAWING else BELOW[cell]
    return int(target) if run.dig[body] and run.terrain[target] >= LOAM else -1


@compiled
def _spawn(run: Record) -> int:
    born = 0
    for spout in range(min(run.spouts, run.cohort - run.spawned)):
        body, cell = run.spawned, run.spout_cells[spout]
        run.cell[body], run.facing[body] = cell, run.banner[cell] == SPOUT_RIGHT
        run.fallen[body] = run.turn_tick[2 * body] = run.turn_tick[2 * body + 1] = 0
        run.route[body], run.visited[cell] = cell, 1
        _take_up(run, body, WALKING)
        run.spawned += 1
        born |= 1 << body
    run.alive |= born
    return born


@inlined
def _find_footing(run: Record, bodies: int) -> None:
    run.ground_moved = 0
    while bodies:
        bit = bodies & -bodies
        bodies ^= bit
        body = PLACES[bit % 37]
        cell, mode = run.cell[body], run.mode[body]
        ground = BELOW[cell]
        if run.terrain[ground] < BASALT:
            if mode != FALLING:
                run.curled[cell] -= mode == CURLED
                _take_up(run, body, FALLING)
            continue
        if run.terrain[ground] == SHELF:
            run.open_until[run.work[ground]] = -1
        if mode == FALLING:
            if run.fallen[body] > SAFE_FALL:
                run.drifted += 1
                run.alive ^= bit
                continue
            run.fallen[body] = 0
            run.route[body] = (run.route[body] * CELLS + cell) % 1_000_000_007
            _take_up(run, body, WALKING)
        run.visitors[2 * run.areas[cell] + run.facing[body]] |= bit


@inlined
def _take_up(run: Record, body: int, mode: int) -> None:
    run.mode[body] = mode
    run.due[body] = run.now + TICKS[mode]
    run.agenda[run.due[body] % SLOTS] |= 1 << body


@compiled
def _set(run: Record, cell: int, kind: int) -> None:
    run.terrain[cell] = kind
    run.changed[cell] = run.now
    run.ground_moved = 1
    _stir(run)


@inlined
def _stir(run: Record) -> None:
    """The cavern has changed, so a body that walked in circles may not go on doing so."""
    run.stirred_at, run.circling = run.now, 0


@compiled
def _send(run: Record, index: int, kind: int, cell: int) -> bool:
    _stir(run)
    if kind == RELEASE:
        return _release(run, cell)
    if kind == UNDO:
        return _undo(run, index, cell)
    if not run.charges[kind]:
        return False
    run.charges[kind] -= 1
    if kind == LAY:
        return _lay_shelf(run, index, cell)
    if kind == CAP:
        is_air = run.terrain[cell] == AIR
        _build(run, index, cell, PUFFCAP)
        return bool(is_air)
    is_open = run.terrain[cell] < BASALT <= run.terrain[BELOW[cell]] and not run.sigil[cell]
    run.sigil[cell] = kind + 1
    return bool(is_open)


@compiled
def _release(run: Record, cell: int) -> bool:
    if not run.curled[cell]:
        return False
    run.curled[cell] = 0
    for body in range(run.spawned):
        if run.cell[body] == cell and run.mode[body] == CURLED:
            _take_up(run, body, WALKING)
    return True


@compiled
def _lay_shelf(run: Record, index: int, centre: int) -> bool:
    if run.terrain[centre] > BLIGHT:
        return False
    for cell in (AHEAD[0, centre], centre, AHEAD[1, centre]):
        is_free = run.terrain[cell] <= BLIGHT
        for body in range(run.spawned):
            is_free &= not (run.cell[body] == cell and run.alive >> body & 1)
        if is_free:
            if run.sigil[cell]:
                return False
            _build(run, index, cell, SHELF)
    return True


@compiled
def _build(run: Record, index: int, cell: int, kind: int) -> None:
    run.covered[cell], run.work[cell] = run.terrain[cell], index
    run.open_until[index] = run.now + run.undo_ticks
    _set(run, cell, kind)


@compiled
def _undo(run: Record, index: int, centre: int) -> bool:
    """Lift the newest open work, which must be the shelf laid at `centre`.

    Given a cell beside the centre, it lifts only part of the shelf, which the engine never does.
    """
    while index and run.open_until[index] < run.now:
        index -= 1
    lifted = False
    for cell in (AHEAD[0, centre], centre, AHEAD[1, centre]):
        if index and run.work[cell] == index and run.terrain[cell] == SHELF:
            _set(run, cell, run.covered[cell])
            lifted = True
    run.open_until[index] = -1
    run.charges[LAY] += 1
    run.undone = run.now
    return lifted
