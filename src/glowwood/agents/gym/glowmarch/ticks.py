"""The ticks of a Glowmarch step. They mirror the engine's `ticks` and `bodies`."""

from glowwood.agents.gym.glowmarch import records as g
from glowwood.agents.gym.glowmarch.arrays import STEP_TICKS
from glowwood.agents.gym.glowmarch.marks import age_works, settle_work
from glowwood.agents.gym.kernels.compiling import clear, inlined_kernel, kernel
from glowwood.agents.gym.kernels.instructions import Span, prefetch_part, trailing_zeros
from glowwood.agents.gym.kernels.records import Record
from glowwood.games.glowmarch import scoring
from glowwood.games.glowmarch.constants import CRUST_STEPS, SAFE_FALL
from glowwood.games.glowmarch.terrain import OUTSIDE

multiplier = kernel(scoring.multiplier)


@kernel
def play(game: Record, run: Record, upcoming: tuple[Span, ...]) -> bool:
    """Play a step's ticks. True if the stage resolves, which cuts them short.

    Meanwhile every body keeps its place, and its `ticks_left` counts from the step's start.
    The `upcoming` memory is fetched meanwhile too: waiting for it takes as long as the ticks.
    """
    clear(game.agenda)
    for i in range(game.body_count):
        _schedule(game, i, game.bodies[i].ticks_left)
    now, resolved = 0, False
    while now < STEP_TICKS and not resolved:
        prefetch_part(upcoming, now, STEP_TICKS)
        now += 1
        _tick(game, run, now)
        resolved = not game.clock_ticks or game.homed + game.drifted == game.cohort
    count, game.body_count = game.body_count, 0
    for i in range(count):
        if game.bodies[i].mode != g.GONE:
            game.bodies[i].ticks_left -= now
            game.bodies[game.body_count] = game.bodies[i]
            game.body_count += 1
    return resolved


@inlined_kernel
def _tick(game: Record, run: Record, now: int) -> None:
    game.clock_ticks -= 1
    if game.flow_ticks:
        game.flow_ticks -= 1
    else:
        game.flowing, game.chain = False, 0
    age_works(game)
    due = stirred = game.agenda[now]
    while due:
        i, due = trailing_zeros(due), due & (due - 1)
        body = game.bodies[i]
        if body.ticks_left == now and body.mode != g.GONE:
            _move(game, run, body)
            _schedule(game, i, now + g.MOVE_TICKS[body.mode])
    if game.spawn_ticks:
        game.spawn_ticks -= 1
        if not game.spawn_ticks:
            _spawn(game, now)
    # On ground that has not moved, only a body that stirred can have a new footing.
    if game.all_unsure:
        stirred, game.all_unsure = (1 << game.body_count) - 1, False
    while stirred:
        i, stirred = trailing_zeros(stirred), stirred & (stirred - 1)
        if _find_footing(game, game.bodies[i]):
            _schedule(game, i, now + g.MOVE_TICKS[game.bodies[i].mode])


@inlined_kernel
def _schedule(game: Record, index: int, due: int) -> None:
    game.bodies[index].ticks_left = due
    game.agenda[min(due, STEP_TICKS + 1)] |= 1 << index


@kernel
def _spawn(game: Record, now: int) -> None:
    for i in range(min(game.spout_count, game.cohort - game.spawned)):
        game.bodies[game.body_count] = game.spouts[i]
        _schedule(game, game.body_count, now + g.MOVE_TICKS[g.WALKING])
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
def _find_footing(game: Record, body: Record) -> bool:
    """Start or end a fall, as the ground demands. True if the body takes up a new mode."""
    ground, mode = g.BELOW[body.cell], body.mode
    if mode == g.GONE:
        return False
    if not _is_solid(game, ground):
        if mode == g.CURLED:
            game.curled[body.cell] = False
        body.mode, body.cells_left = g.FALLING, 0
        return bool(mode != g.FALLING)
    if game.terrain[ground] == g.SHELF:
        settle_work(game, ground)
    if mode != g.FALLING:
        return False
    lost = body.fallen > SAFE_FALL
    game.drifted += lost
    body.mode, body.fallen = g.GONE if lost else g.WALKING, 0
    return True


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


@inlined_kernel
def _is_solid(game: Record, cell: int) -> bool:
    return bool(game.terrain[cell] >= g.FIRST_SOLID)
