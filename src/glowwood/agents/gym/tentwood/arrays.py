"""Tentwood as arrays: the action indices, the observation and the mask."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Final

import msgspec
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from glowwood.agents.gym.config import MAX_LEVELS
from glowwood.agents.gym.stepping import Arrays, Mask, fraction
from glowwood.core.game import MAX_START
from glowwood.games.tentwood import camps, rules, scoring
from glowwood.games.tentwood.actions import AnyAction, Hint, SetMark, Sweep, Tick
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.state import GRASS, TENT, State

# What each accepted action costs, as in every other kind of episode.
TIME_CHARGE = msgspec.convert(Tentwood.episode_rules.time_charge(), Tick)
STEP_TICKS = TIME_CHARGE.count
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
# No line has room for this many tents, so it can stand for a hidden clue.
NO_CLUE = SIDE
# What `scale` turns into 1, where that is less than the highest value.
USUAL = {"camp": 20, "levels_left": 10, "camps_solved": 10, "conflicts": 10}

_HINT = Hint()
_IS_TENT, _IS_GRASS = (bytes(code == ord(mark) for code in range(256)) for mark in (TENT, GRASS))
_LINES_OF = itemgetter(
    *(slice(row * SIDE, (row + 1) * SIDE) for row in range(SIDE)),
    *(slice(col, None, SIDE) for col in range(SIDE)),
)


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        grid=spaces.Box(0, 1, (len(PLANES), SIDE, SIDE), np.uint8),
        lines=spaces.Box(0, SIDE, (len(LINES), SIDE), np.uint8),
        counters=spaces.Box(0, np.array(list(COUNTERS.values())), dtype=np.int32),
        sort_keys=False,
    )


@cache
def actions(rows: int, cols: int) -> tuple[AnyAction, ...]:
    """The action for each index. A spot beyond the camp stands for a cell off the board."""
    cells = {row * SIDE + col: row * cols + col for row in range(rows) for col in range(cols)}
    marks = (SetMark(cells.get(spot, -1), mark) for mark in MARKS for spot in range(SPOTS))
    return (Sweep(), _HINT, *marks)


def encode(state: State, levels_left: int) -> Arrays:
    puzzle = state.puzzle
    scenery, clues = _bare_camp(puzzle)
    marks = _rows_of(puzzle.rows, puzzle.cols)(state.marks.encode())
    spread = bytes(SIDE - puzzle.cols).join(marks).ljust(SPOTS, b"\0")
    tents = spread.translate(_IS_TENT)
    grid = bytearray(scenery + tents + spread.translate(_IS_GRASS))
    lines = bytearray(clues + bytes([line.count(1) for line in _LINES_OF(tents)]))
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


def index_of(puzzle: Puzzle, action: SetMark) -> int:
    row, col = divmod(action.cell, puzzle.cols)
    return FIRST_PLANE + action.mark * SPOTS + row * SIDE + col


def scale(observation: Arrays) -> Arrays:
    return {
        "grid": observation["grid"].astype(np.float32),
        "lines": fraction(observation["lines"], SIDE),
        "counters": fraction(observation["counters"], list((COUNTERS | USUAL).values())),
    }


def mask(state: State) -> Mask:
    """The legal actions, in a run that is not over."""
    legal = _mask_without_hint(state.puzzle).copy()
    legal[HINT] = rules.check(state, _HINT).ok
    return legal


def plane_of(puzzle: Puzzle, cells: Sequence[int]) -> NDArray[np.uint8]:
    """Some cells of a camp, as a flat plane of spots."""
    plane = np.zeros(SPOTS, np.uint8)
    rows, cols = np.divmod(cells, puzzle.cols)
    plane[rows * SIDE + cols] = 1
    return plane


@cache
def _rows_of(rows: int, cols: int) -> Callable[[bytes], tuple[bytes, ...]]:
    return itemgetter(*(slice(row * cols, (row + 1) * cols) for row in range(rows)))


@lru_cache(maxsize=1024)
def _bare_camp(puzzle: Puzzle) -> tuple[bytes, bytes]:
    """The planes and the lines that no mark changes: the board and trees, and the clues."""
    board, trees = (
        plane_of(puzzle, range(puzzle.rows * puzzle.cols)),
        plane_of(puzzle, puzzle.trees),
    )
    clues = np.zeros((2, SIDE), np.uint8)
    for line, given in ((ROW_CLUES, puzzle.row_clues), (COL_CLUES, puzzle.col_clues)):
        clues[line, : len(given)] = [NO_CLUE if clue is None else clue for clue in given]
    return board.tobytes() + trees.tobytes(), clues.tobytes()


@lru_cache(maxsize=1024)
def _mask_without_hint(puzzle: Puzzle) -> Mask:
    grid = np.frombuffer(_bare_camp(puzzle)[0], np.int8).reshape(-1, SPOTS)
    legal = np.zeros(ACTION_COUNT, np.int8)
    legal[SWEEP] = 1
    legal[FIRST_PLANE:] = np.tile(grid[BOARD] - grid[TREES], len(MARKS))
    return legal
