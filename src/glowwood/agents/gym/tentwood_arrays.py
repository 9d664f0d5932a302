"""Tentwood as arrays: the action indices, the observation and the mask."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from glowwood.agents.gym.course import MAX_LEVELS
from glowwood.agents.gym.env import Arrays, Mask
from glowwood.core.game import MAX_START
from glowwood.games.tentwood import camps, rules, scoring
from glowwood.games.tentwood.actions import AnyAction, Hint, SetMark, Sweep
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.state import GRASS, TENT, State

STEP_TICKS = scoring.TICKS_PER_SECOND
# The shaped reward lends this for each tent, or docks it if the tent breaks a visible rule.
TENT_CREDIT = 10

# Every camp lies in the top left corner of one square of spots.
SIDE = camps.MAX_SIDE
SPOTS = SIDE * SIDE
# Two commands, then a plane of spots for each mark.
SWEEP, HINT = range(2)
FIRST_PLANE = 2
MARKS: Final = (0, 1, 2)
ACTION_COUNT = FIRST_PLANE + len(MARKS) * SPOTS

BOARD, TREES, TENTS, GRASSES = PLANES = range(4)
ROW_CLUES, COL_CLUES, ROW_COUNTS, COL_COUNTS = LINES = range(4)
# The highest value of each counter. Every conflict costs daylight, which bounds them too.
COUNTERS = {
    "clock_running": 1,
    "camp": MAX_START + MAX_LEVELS,
    "levels_left": MAX_LEVELS,
    "camps_solved": MAX_LEVELS,
    "flawless": 1,
    "rows": SIDE,
    "cols": SIDE,
    "daylight_ticks": scoring.MAX_DAYLIGHT_TICKS,
    "conflicts": scoring.MAX_DAYLIGHT_TICKS,
    "hints_left": scoring.HINTS_PER_CAMP,
}

_HINT = Hint()


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        grid=spaces.Box(0, 1, (len(PLANES), SIDE, SIDE), np.uint8),
        lines=spaces.Box(0, SIDE, (len(LINES), SIDE), np.uint8),
        counters=spaces.Box(0, np.array(list(COUNTERS.values())), dtype=np.int32),
    )


@cache
def spots(rows: int, cols: int) -> tuple[int, ...]:
    """The spot of each cell."""
    return tuple(row * SIDE + col for row in range(rows) for col in range(cols))


@cache
def actions(rows: int, cols: int) -> tuple[AnyAction, ...]:
    """The action for each index. A spot beyond the camp stands for a cell off the board."""
    cells = {spot: cell for cell, spot in enumerate(spots(rows, cols))}
    marks = (SetMark(cells.get(spot, -1), mark) for mark in MARKS for spot in range(SPOTS))
    return (Sweep(), _HINT, *marks)


def encode(state: State, levels_left: int) -> Arrays:
    puzzle, marks = state.puzzle, state.marks
    grid, lines = map(bytearray, _bare_camp(puzzle))
    for spot, mark in zip(spots(puzzle.rows, puzzle.cols), marks, strict=True):
        if mark == GRASS:
            grid[GRASSES * SPOTS + spot] = 1
        elif mark == TENT:
            grid[TENTS * SPOTS + spot] = 1
            lines[ROW_COUNTS * SIDE + spot // SIDE] += 1
            lines[COL_COUNTS * SIDE + spot % SIDE] += 1
    counters = (
        int(state.status != "waiting"),
        state.camp,
        levels_left,
        state.camps_solved,
        int(state.flawless),
        puzzle.rows,
        puzzle.cols,
        state.daylight_ticks,
        state.conflicts,
        scoring.HINTS_PER_CAMP - state.hints_used,
    )
    return {
        "grid": np.ndarray((len(PLANES), SIDE, SIDE), np.uint8, grid),
        "lines": np.ndarray((len(LINES), SIDE), np.uint8, lines),
        "counters": np.array(counters, np.int32),
    }


def mask(state: State) -> Mask:
    """The legal actions, in a run that is not over."""
    legal = _mask_without_hint(state.puzzle).copy()
    legal[HINT] = rules.check(state, _HINT).ok
    return legal


def plane_of(puzzle: Puzzle, cells: Sequence[int]) -> NDArray[np.uint8]:
    """Some cells of a camp, as a flat plane of spots."""
    plane = np.zeros(SPOTS, np.uint8)
    plane[np.take(spots(puzzle.rows, puzzle.cols), cells)] = 1
    return plane


@lru_cache(maxsize=1024)
def _bare_camp(puzzle: Puzzle) -> tuple[bytes, bytes]:
    """The grid and the lines of a camp with no marks."""
    grid, lines = np.zeros((len(PLANES), SPOTS), np.uint8), np.zeros((len(LINES), SIDE), np.uint8)
    grid[BOARD] = plane_of(puzzle, range(puzzle.rows * puzzle.cols))
    grid[TREES] = plane_of(puzzle, puzzle.trees)
    lines[ROW_CLUES, : puzzle.rows] = np.array(puzzle.row_clues)
    lines[COL_CLUES, : puzzle.cols] = np.array(puzzle.col_clues)
    return grid.tobytes(), lines.tobytes()


@lru_cache(maxsize=1024)
def _mask_without_hint(puzzle: Puzzle) -> Mask:
    grid = np.frombuffer(_bare_camp(puzzle)[0], np.int8).reshape(len(PLANES), SPOTS)
    legal = np.zeros(ACTION_COUNT, np.int8)
    legal[SWEEP] = 1
    legal[FIRST_PLANE:] = np.tile(grid[BOARD] - grid[TREES], len(MARKS))
    return legal
