"""One tick of Glowmarch. It mirrors the engine's `stream` and `bodies`."""

from glowwood.agents.gym.vector import glowmarch_record as g
from glowwood.agents.gym.vector.compiling import inlined_kernel, kernel
from glowwood.agents.gym.vector.glowmarch_marks import age_works, settle_work
from glowwood.agents.gym.vector.records import Record
from glowwood.games.glowmarch import scoring
from glowwood.games.glowmarch.constants import CRUST_STEPS, SAFE_FALL
from glowwood.games.glowmarch.terrain import OUTSIDE

multiplier = kernel(scoring.multiplier)


@kernel
def tick(game: Record, run: Record) -> None:
    game.clock_ticks -= 1
    if game.flow_ticks:
        game.flow_ticks -= 1
    else:
        game.flowing, game.chain = False, 0
    age_works(game)
    bodies, stirred, count = game.bodies, game.stirred, 0
    # Listing the bodies that are due takes no branch, which the processor would often misjudge.
    for i in range(game.body_count):
        bodies[i].ticks_left -= 1
        stirred[count] = i
        count += bodies[i].ticks_left == 0
    for i in range(count):
        _move(game, run, bodies[stirred[i]])
    if game.spawn_ticks:
        game.spawn_ticks -= 1
        if not game.spawn_ticks:
            _spawn(game)
    # On ground that has not moved, only a body that stirred can have a new footing.
    for i in range(game.body_count if game.all_unsure else count):
        _find_footing(game, bodies[i if game.all_unsure else stirred[i]])
    game.all_unsure = False
    if game.body_count > game.spawned - game.homed - game.drifted:
        _close_ranks(game)


@kernel
def _close_ranks(game: Record) -> None:
    """Drop the bodies that are gone, and keep the rest in order of id."""
    count, game.body_count = game.body_count, 0
    for i in range(count):
        if game.bodies[i].mode != g.GONE:
            game.bodies[game.body_count] = game.bodies[i]
            game.body_count += 1


@kernel
def _spawn(game: Record) -> None:
    for i in range(min(game.spout_count, game.cohort - game.spawned)):
        game.bodies[game.body_count] = game.spouts[i]
        game.body_count += 1
        game.spawned += 1
    game.all_unsure = True
    game.spawn_ticks = game.cadence if game.spawned < game.cohort else 0


@inlined_kernel
def _move(game: Record, run: Record, body: Record) -> None:
    if body.mode == g.WALKING:
        _walk(game, run, body)
    elif body.mode == g.FALLING:
        if not _is_solid(game, g.BELOW[body.cell]):
            body.fallen += 1
            _enter(game, run, body, g.BELOW[body.cell])
    elif body.mode == g.CURLED:
        game.curled[body.cell] = False
        body.mode = g.WALKING
    else:
        target = _dig_target(game, body)
        if target != OUTSIDE:
            _clear(game, target)
            body.cell = target
            body.cells_left -= 1
        _keep_digging_or_walk(game, body)
    body.ticks_left = g.MOVE_TICKS[body.mode]


@inlined_kernel
def _walk(game: Record, run: Record, body: Record) -> None:
    target = g.AHEAD[body.rightward, body.cell]
    if _is_solid(game, target) and not _is_solid(game, g.ABOVE[body.cell]):
        target = g.ABOVE[target]
    if _is_solid(game, target) or game.curled[target]:
        body.rightward = 1 - body.rightward
        return
    ground = g.BELOW[body.cell]
    if game.terrain[ground] == g.CRUST:
        game.wear[ground] += 1
        if game.wear[ground] >= CRUST_STEPS:
            _clear(game, ground)
    _enter(game, run, body, target)
    if game.sigils[target] and body.mode != g.GONE and _is_solid(game, g.BELOW[target]):
        body.mode = g.ROLES[game.sigils[target]]
        game.sigils[target] = 0
        if body.mode == g.CURLED:
            game.curled[target] = True
        else:
            body.cells_left = g.DIG_CELLS[body.mode]
            _keep_digging_or_walk(game, body)


@inlined_kernel
def _enter(game: Record, run: Record, body: Record, cell: int) -> None:
    body.cell = cell
    kind = game.terrain[cell]
    if kind == g.BLIGHT:
        game.drifted += 1
        body.mode = g.GONE
    elif kind == g.HAVEN:
        game.chain += game.flowing
        game.flowing, game.flow_ticks = True, scoring.FLOW_TICKS
        run.score += scoring.ARRIVAL_POINTS * multiplier(game.chain)
        game.homed += 1
        body.mode = g.GONE
    elif kind == g.PUFFCAP:
        body.fallen = 0
        settle_work(game, cell)


@inlined_kernel
def _find_footing(game: Record, body: Record) -> None:
    if body.mode == g.GONE:
        return
    ground = g.BELOW[body.cell]
    if not _is_solid(game, ground):
        if body.mode == g.CURLED:
            game.curled[body.cell] = False
        if body.mode != g.FALLING:
            body.mode, body.ticks_left, body.cells_left = g.FALLING, g.MOVE_TICKS[g.FALLING], 0
        return
    if game.terrain[ground] == g.SHELF:
        settle_work(game, ground)
    if body.mode == g.FALLING and body.fallen > SAFE_FALL:
        game.drifted += 1
        body.mode = g.GONE
    elif body.mode == g.FALLING:
        body.mode, body.ticks_left, body.fallen = g.WALKING, g.MOVE_TICKS[g.WALKING], 0


@kernel
def _dig_target(game: Record, body: Record) -> int:
    """The cell that a digger takes next, or `OUTSIDE` if its role is over."""
    target = g.AHEAD[body.rightward, body.cell] if body.mode == g.GNAWING else g.BELOW[body.cell]
    return int(target) if body.cells_left and g.DIGGABLE[game.terrain[target]] else OUTSIDE


@kernel
def _keep_digging_or_walk(game: Record, body: Record) -> None:
    if _dig_target(game, body) == OUTSIDE:
        body.mode, body.cells_left = g.WALKING, 0


@kernel
def _clear(game: Record, cell: int) -> None:
    game.terrain[cell], game.wear[cell] = g.AIR, 0
    game.all_unsure = True
    settle_work(game, cell)


@kernel
def _is_solid(game: Record, cell: int) -> bool:
    return bool(game.terrain[cell] >= g.FIRST_SOLID)
