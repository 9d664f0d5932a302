"""The Glowmarch vector env: a step, a stage's end, and what each game then shows."""

from glowwood.agents.gym.glowmarch import arrays
from glowwood.agents.gym.glowmarch import records as g
from glowwood.agents.gym.glowmarch.env import GlowmarchEnv
from glowwood.agents.gym.glowmarch.marks import mark, undo, write_plane
from glowwood.agents.gym.glowmarch.ticks import play
from glowwood.agents.gym.kernels.compiling import batch_kernel, clear, copy, kernel, prange
from glowwood.agents.gym.kernels.instructions import Span, row_span
from glowwood.agents.gym.kernels.records import Array, Record
from glowwood.agents.gym.vector_env import BEGIN, LOOK, LadderVectorEnv, Shown
from glowwood.games.glowmarch import scoring
from glowwood.games.glowmarch.constants import TICKS_PER_SECOND
from glowwood.games.glowmarch.terrain import CELLS, HEIGHT, WIDTH


@batch_kernel
def step_all(games: Array, runs: Array, pool: Array, actions: Array, shown: Shown) -> None:
    grids, tables, counters, masks = shown
    for i in prange(len(games)):
        game, run, action = games[i], runs[i], actions[i]
        upcoming = (
            row_span(grids, i),
            row_span(tables, i),
            row_span(masks, i),
            row_span(games, i + 1),
        )
        if action == BEGIN:
            run.cleared, run.score, run.terminated = 0, 0, False
        if action == BEGIN or (action != LOOK and _step(game, run, action, masks[i], upcoming)):
            _begin_stage(game, run, pool[run.episode, run.cleared])
            game.levels_left = pool.shape[1] - run.cleared
        _observe(game, run, grids[i], tables[i], counters[i])
        _write_mask(game, run, masks[i])


class GlowmarchVectorEnv(LadderVectorEnv):
    stepping = GlowmarchEnv.stepping
    _game_type = g.GAME
    _step_all = staticmethod(step_all)


@kernel
def _begin_stage(game: Record, run: Record, level: Record) -> None:
    copy(level.counters, game.counters)
    copy(level.terrain, game.terrain)
    clear(game.wear)
    clear(game.sigils)
    clear(game.curled)
    clear(game.nearness)
    game.flowing = game.all_unsure = False
    game.body_count = game.work_count = game.spout_count = 0
    for cell in range(CELLS):
        kind = game.terrain[cell]
        if kind == g.HAVEN and run.shaped:
            _add_haven(game, cell)
        # Spouts beyond the cohort's size release nobody.
        elif kind in (g.SPOUT_LEFT, g.SPOUT_RIGHT) and game.spout_count < game.cohort:
            spout = game.spouts[game.spout_count]
            spout.mode, spout.cell, spout.rightward = g.WALKING, cell, kind == g.SPOUT_RIGHT
            game.spout_count += 1


@kernel
def _add_haven(game: Record, haven: int) -> None:
    for y in range(HEIGHT):
        for x in range(WIDTH):
            nearness = WIDTH + HEIGHT - abs(x - haven % WIDTH) - abs(y - haven // WIDTH)
            game.nearness[y * WIDTH + x] = max(game.nearness[y * WIDTH + x], nearness)


@kernel
def _step(
    game: Record, run: Record, action: int, scratch: Array, upcoming: tuple[Span, ...]
) -> bool:
    """Play an action if it is legal, and then its ticks. True if the next stage is due."""
    if action == arrays.WAIT:
        game.at_banner = False
    elif action == arrays.ADVANCE:
        return bool(game.homed >= game.need) and _resolve(game, run)
    elif action == arrays.UNDO:
        if not game.work_count:
            return False
        undo(game)
    else:
        plane, cell = divmod(action - arrays.FIRST_PLANE, CELLS)
        write_plane(game, plane, scratch[:CELLS])
        if not scratch[cell]:
            return False
        mark(game, plane, cell)
    return not game.at_banner and play(game, run, upcoming) and _resolve(game, run)


@kernel
def _resolve(game: Record, run: Record) -> bool:
    """End the stage. True if it is cleared and the episode has another."""
    if game.homed >= game.need:
        charges = game.curl + game.gnaw + game.burrow + game.shelf + game.puffcap
        run.score += (
            scoring.CLEAR_POINTS
            + scoring.STAGE_POINTS * game.stage
            + scoring.CHARGE_POINTS * charges
            + scoring.ALL_HOME_POINTS * (game.homed == game.cohort)
            + scoring.CLOCK_SECOND_POINTS * (game.clock_ticks // TICKS_PER_SECOND)
            + scoring.STEADY_SECOND_POINTS * (game.steady_ticks // TICKS_PER_SECOND)
        )
        run.cleared += 1
        game.levels_left -= 1
    run.terminated = game.homed < game.need or not game.levels_left
    return not run.terminated


@kernel
def _observe(game: Record, run: Record, grid: Array, table: Array, counters: Array) -> None:
    game.undo_ticks = game.works[game.work_count - 1].ticks_left if game.work_count else 0
    copy(game.counters, counters)
    copy(game.terrain, grid[arrays.TERRAIN])
    copy(game.wear, grid[arrays.WEAR])
    copy(game.sigils, grid[arrays.SIGILS])
    clear(grid[arrays.LEFTWARD])
    clear(grid[arrays.RIGHTWARD])
    clear(table.ravel())
    for i in range(game.body_count):
        body, row = game.bodies[i], table[i]
        grid[arrays.LEFTWARD + body.rightward, body.cell] += 1
        row[0], row[1], row[2] = body.mode, body.cell % WIDTH, body.cell // WIDTH
        row[3], row[4] = body.rightward, body.ticks_left
        row[5], row[6] = body.fallen, body.cells_left
    run.potential = 0
    if run.shaped and not run.terminated:
        for i in range(game.body_count):
            run.potential += game.nearness[game.bodies[i].cell]


@kernel
def _write_mask(game: Record, run: Record, mask: Array) -> None:
    if run.terminated:
        clear(mask)
    else:
        mask[arrays.UNDO] = game.work_count > 0
        mask[arrays.ADVANCE] = game.homed >= game.need
        for plane in range(arrays.RELEASE + 1):
            start = arrays.FIRST_PLANE + plane * CELLS
            write_plane(game, plane, mask[start : start + CELLS])
    mask[arrays.WAIT] = True
