"""The Glowmarch vector env: a step, a stage's end, and what each game then shows."""

from typing import Any

from glowwood.agents.gym import glowmarch_arrays as arrays
from glowwood.agents.gym.vector import glowmarch_record as g
from glowwood.agents.gym.vector.compiling import batch_kernel, clear, copy, kernel, prange
from glowwood.agents.gym.vector.env import BEGIN, LOOK, LadderVectorEnv, Shown
from glowwood.agents.gym.vector.glowmarch_marks import mark, undo, write_plane
from glowwood.agents.gym.vector.glowmarch_stream import play
from glowwood.agents.gym.vector.records import Array, Record
from glowwood.games.glowmarch import caverns, scoring
from glowwood.games.glowmarch.constants import TICKS_PER_SECOND
from glowwood.games.glowmarch.terrain import CELLS, WIDTH


class GlowmarchVectorEnv(LadderVectorEnv):
    _game_type = g.GAME
    _space = staticmethod(arrays.observation_space)
    _action_count = arrays.ACTION_COUNT

    def _pack(self, game: Record, seed: int, number: int, levels_left: int) -> None:
        g.pack(game, caverns.generate(seed, number), number, levels_left)

    def _step_all(self, *arguments: Any) -> None:
        step_all(*arguments)


@batch_kernel
def step_all(games: Array, runs: Array, pool: Array, actions: Array, shown: Shown) -> None:
    grids, tables, counters, masks = shown
    for i in prange(len(games)):
        run = runs[i]
        if actions[i] == BEGIN:
            run.cleared, run.score, run.terminated = 0, 0, False
            games[i] = pool[run.ladder, 0]
        elif actions[i] != LOOK and _step(games[i], run, actions[i], masks[i]):
            games[i] = pool[run.ladder, run.cleared]
        _observe(games[i], run, grids[i], tables[i], counters[i])
        _write_mask(games[i], run, masks[i])


@kernel
def _step(game: Record, run: Record, action: int, scratch: Array) -> bool:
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
    return not game.at_banner and play(game, run) and _resolve(game, run)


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
    potential = 0
    for i in range(game.body_count):
        body, row = game.bodies[i], table[i]
        grid[arrays.LEFTWARD + body.rightward, body.cell] += 1
        row[0], row[1], row[2] = body.mode, body.cell % WIDTH, body.cell // WIDTH
        row[3], row[4] = body.rightward, body.ticks_left
        row[5], row[6] = body.fallen, body.cells_left
        potential += game.nearness[body.cell]
    run.potential = potential if run.shaped and not run.terminated else 0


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
