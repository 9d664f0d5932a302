"""The Tentwood vector env. Its kernels mirror the engine's `rules`.

A camp has one solution, so the kernels need no pairing check: they compare the tents with it.
"""

from glowwood.agents.gym.kernels.compiling import batch_kernel, clear, copy, kernel, prange
from glowwood.agents.gym.kernels.records import Array, Record
from glowwood.agents.gym.tentwood import arrays, records
from glowwood.agents.gym.tentwood.arrays import SIDE, SPOTS
from glowwood.agents.gym.tentwood.env import TentwoodEnv
from glowwood.agents.gym.vector_env import BEGIN, LOOK, LadderVectorEnv, Shown
from glowwood.games.tentwood import scoring, state

TENT, GRASS = int(state.TENT), int(state.GRASS)


@batch_kernel
def step_all(games: Array, runs: Array, pool: Array, actions: Array, shown: Shown) -> None:
    grids, lines, counters, masks = shown
    for i in prange(len(games)):
        run = runs[i]
        if actions[i] == BEGIN:
            run.cleared, run.score, run.terminated = 0, 0, False
            games[i] = pool[run.episode, 0]
            games[i].levels_left = pool.shape[1]
        elif actions[i] != LOOK and _act(games[i], actions[i]):
            _after_action(games, i, run, pool[run.episode])
        _observe(games[i], run, grids[i], lines[i], counters[i])
        _write_mask(games[i], run, masks[i])


class TentwoodVectorEnv(LadderVectorEnv):
    stepping = TentwoodEnv.stepping
    _game_type = records.GAME
    _step_all = staticmethod(step_all)


@kernel
def _act(game: Record, action: int) -> bool:
    """Carry out an action. False if it is refused."""
    if action == arrays.SWEEP:
        for spot in range(SPOTS):
            _set_mark(game, spot, 0)
    elif action == arrays.HINT:
        if not game.hints_left:
            return False
        _hint(game)
    else:
        mark, spot = divmod(action - arrays.FIRST_PLANE, SPOTS)
        if not _is_open(game, spot):
            return False
        if _set_mark(game, spot, mark):
            game.clock_running = True
            game.conflicts += mark == TENT and _breaks_a_rule(game, spot)
    return True


@kernel
def _set_mark(game: Record, spot: int, mark: int) -> bool:
    """True if the spot changes."""
    tents, grasses = game.grid[arrays.TENTS], game.grid[arrays.GRASSES]
    if mark == TENT * tents[spot] + GRASS * grasses[spot]:
        return False
    gained = int(mark == TENT) - int(tents[spot] != 0)
    game.lines[arrays.ROW_COUNTS, spot // SIDE] += gained
    game.lines[arrays.COL_COUNTS, spot % SIDE] += gained
    tents[spot], grasses[spot] = mark == TENT, mark == GRASS
    return True


@kernel
def _hint(game: Record) -> None:
    game.hints_left -= 1
    game.clock_running = True
    for mark, is_tent in ((GRASS, 1), (TENT, 0)):
        for spot in range(SPOTS):
            if game.grid[arrays.TENTS, spot] == is_tent != game.answer[spot]:
                _set_mark(game, spot, mark)
                return


@kernel
def _breaks_a_rule(game: Record, tent: int) -> bool:
    row, col = divmod(tent, SIDE)
    tents = trees = 0
    for r in range(max(0, row - 1), min(SIDE, row + 2)):
        for c in range(max(0, col - 1), min(SIDE, col + 2)):
            tents += game.grid[arrays.TENTS, r * SIDE + c]
            trees += game.grid[arrays.TREES, r * SIDE + c] * (r == row or c == col)
    row_over = game.lines[arrays.ROW_COUNTS, row] > game.lines[arrays.ROW_CLUES, row]
    col_over = game.lines[arrays.COL_COUNTS, col] > game.lines[arrays.COL_CLUES, col]
    return bool(tents > 1 or row_over or col_over or not trees)


@kernel
def _after_action(games: Array, i: int, run: Record, ladder: Array) -> None:
    """Bank a solved camp and move on, and then spend the action's daylight."""
    game, misplaced = games[i], 0
    for spot in range(SPOTS):
        misplaced |= game.grid[arrays.TENTS, spot] ^ game.answer[spot]
    if not misplaced:
        _bank(game, run)
        if game.levels_left:
            daylight, flawless = game.daylight_ticks, game.flawless
            games[i] = ladder[run.cleared]
            game.daylight_ticks, game.flawless = daylight, flawless
            game.clock_running, game.camps_solved = True, run.cleared
            game.levels_left = len(ladder) - run.cleared
    if game.clock_running:
        game.daylight_ticks = max(0, game.daylight_ticks - arrays.STEP_TICKS)
    run.terminated = not game.levels_left or not game.daylight_ticks


@kernel
def _bank(game: Record, run: Record) -> None:
    base, hints = game.base_points, scoring.HINTS_PER_CAMP - game.hints_left
    run.score += max(base - scoring.HINT_POINTS * hints, base * scoring.HINT_FLOOR_PERCENT // 100)
    if not hints:
        run.score += max(0, scoring.TIDY_POINTS - scoring.CONFLICT_POINTS * game.conflicts)
    if hints or game.conflicts:
        game.flawless = False
    run.cleared += 1
    game.camps_solved += 1
    game.levels_left -= 1
    if game.camp == game.camps_solved == scoring.OPENING_CAMPS:
        run.score += scoring.FULL_CAMP_POINTS + scoring.STARRY_NIGHT_POINTS * game.flawless
    game.daylight_ticks = min(
        game.daylight_ticks + game.daylight_reward, scoring.MAX_DAYLIGHT_TICKS
    )


@kernel
def _observe(game: Record, run: Record, grid: Array, lines: Array, counters: Array) -> None:
    copy(game.counters, counters)
    for plane in range(len(grid)):
        copy(game.grid[plane], grid[plane])
    for line in range(len(lines)):
        copy(game.lines[line], lines[line])
    run.potential = 0
    if run.shaped and not run.terminated:
        for spot in range(SPOTS):
            if game.grid[arrays.TENTS, spot]:
                run.potential += arrays.TENT_CREDIT * (1 - 2 * _breaks_a_rule(game, spot))


@kernel
def _write_mask(game: Record, run: Record, mask: Array) -> None:
    if run.terminated:
        clear(mask)
    else:
        mask[arrays.HINT] = game.hints_left > 0
        for start in range(arrays.FIRST_PLANE, len(mask), SPOTS):
            legal = mask[start : start + SPOTS]
            for spot in range(SPOTS):
                legal[spot] = _is_open(game, spot)
    mask[arrays.SWEEP] = True


@kernel
def _is_open(game: Record, spot: int) -> bool:
    return bool(game.grid[arrays.BOARD, spot] > game.grid[arrays.TREES, spot])
