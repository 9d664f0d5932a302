"""Which actions are legal, and what each does."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from glowwood.core.actions import ACCEPTED, Verdict, refusal
from glowwood.core.errors import InputError
from glowwood.games.tentwood import camps, scoring, search
from glowwood.games.tentwood.actions import (
    AnyAction,
    BreakCamp,
    Cycle,
    EndRun,
    Hint,
    SetMark,
    Sweep,
    Tick,
)
from glowwood.games.tentwood.puzzle import Puzzle, is_solution
from glowwood.games.tentwood.state import (
    EMPTY,
    GRASS,
    TENT,
    LastCamp,
    State,
    blank_marks,
    points_if_solved,
    tents,
)

Fault = Literal["touching", "rowOver", "colOver", "noTree"]

NEXT_MARK = {EMPTY: TENT, TENT: GRASS, GRASS: EMPTY}

GAME_OVER = refusal("game_over", "the run is over: begin a new one with init")
NO_HINTS_LEFT = refusal(
    "no_hints_left", f"all {scoring.HINTS_PER_CAMP} hints are used; the next camp brings new ones"
)
CLOCK_NOT_RUNNING = refusal(
    "clock_not_running", "daylight stands still until a cycle, setMark or hint changes a cell"
)


def check(state: State, action: AnyAction) -> Verdict:
    if state.status == "done":
        return GAME_OVER
    match action:
        case Cycle(cell) | SetMark(cell):
            return _check_cell(state.puzzle, cell)
        case Hint() if state.hints_used >= scoring.HINTS_PER_CAMP:
            return NO_HINTS_LEFT
        case Tick() if state.status == "waiting":
            return CLOCK_NOT_RUNNING
    return ACCEPTED


def _check_cell(puzzle: Puzzle, cell: int) -> Verdict:
    cells = puzzle.rows * puzzle.cols
    if not 0 <= cell < cells:
        bounds = f"cells run from 0 to {cells - 1}, as row * {puzzle.cols} + col"
        return refusal("out_of_bounds", f"that cell is off the board: {bounds}")
    if cell in puzzle.trees:
        row, col = divmod(cell, puzzle.cols)
        where = f"cell {cell} (row {row}, col {col})"
        return refusal("tree_cell", f"{where} is a tree: a tent goes beside a tree, not on it")
    return ACCEPTED


def apply(state: State, action: AnyAction) -> State:
    state = play(state, action)
    if not is_left(state):
        return state
    return next_camp(state, camps.generate(state.seed, state.camp + 1, state.ladder))


def is_left(state: State) -> bool:
    """Whether the camp on the board has just been solved or skipped."""
    return state.last_camp is not None and state.last_camp.camp == state.camp


def next_camp(state: State, puzzle: Puzzle) -> State:
    marks = blank_marks(puzzle)
    return replace(
        state, camp=state.camp + 1, puzzle=puzzle, marks=marks, conflicts=0, hints_used=0
    )


def play(state: State, action: AnyAction) -> State:
    """Carry out a legal action, but stay in the camp even if the action ends it."""
    match action:
        case Cycle() | SetMark():
            return _mark(state, action.cell, mark_left_by(state, action))
        case Tick():
            left = max(0, state.daylight_ticks - action.count)
            return replace(state, daylight_ticks=left, status="playing" if left else "done")
        case Hint():
            return _hint(state)
        case Sweep():
            return replace(state, marks=blank_marks(state.puzzle))
        case BreakCamp():
            skipped = LastCamp(state.camp, False, state.hints_used, scoring.Points(), 0)
            return replace(state, camps_skipped=state.camps_skipped + 1, last_camp=skipped)
        case EndRun():
            return replace(state, status="done")


def mark_left_by(state: State, action: Cycle | SetMark) -> str:
    return NEXT_MARK[state.marks[action.cell]] if isinstance(action, Cycle) else str(action.mark)


def faults(state: State) -> dict[int, list[Fault]]:
    """The visible rules that each tent breaks, for the tents that break any."""
    return {cell: broken for cell in tents(state) if (broken := _faults_of(state, cell))}


def _faults_of(state: State, tent: int) -> list[Fault]:
    puzzle, marks, cols = state.puzzle, state.marks, state.puzzle.cols
    row, col = divmod(tent, cols)
    left, right = max(0, col - 1), min(cols, col + 2)
    near_rows = range(max(0, row - 1), min(puzzle.rows, row + 2))
    beside = [r * cols + col for r in near_rows] + [row * cols + c for c in range(left, right)]
    broken: dict[Fault, bool] = {
        "touching": sum(marks.count(TENT, r * cols + left, r * cols + right) for r in near_rows)
        > 1,
        "rowOver": _overfills(marks[row * cols : (row + 1) * cols], puzzle.row_clues[row]),
        "colOver": _overfills(marks[col::cols], puzzle.col_clues[col]),
        "noTree": not any(cell in puzzle.trees for cell in beside),
    }
    return [fault for fault, is_broken in broken.items() if is_broken]


def _overfills(line: str, clue: int | None) -> bool:
    return clue is not None and line.count(TENT) > clue


def _mark(state: State, cell: int, mark: str, *, may_conflict: bool = True) -> State:
    old = state.marks[cell]
    if mark == old:
        return state
    marks = state.marks[:cell] + mark + state.marks[cell + 1 :]
    state = replace(state, status="playing", marks=marks)
    if mark == TENT and may_conflict and _faults_of(state, cell):
        state = replace(state, conflicts=state.conflicts + 1)
    return _bank(state) if TENT in (old, mark) and _is_solved(state) else state


def _is_solved(state: State) -> bool:
    enough = state.marks.count(TENT) == len(state.puzzle.trees)
    return enough and is_solution(state.puzzle, tents(state))


def _hint(state: State) -> State:
    placed, answer = set(tents(state)), _answer(state.puzzle)
    if answer is None or answer == placed:
        # Only a forged state gets here.
        return state
    wrong = placed - answer
    cell, mark = (min(wrong), GRASS) if wrong else (min(answer - placed), TENT)
    state = replace(state, hints_used=state.hints_used + 1)
    return _mark(state, cell, mark, may_conflict=False)


@lru_cache(maxsize=16)
def _answer(puzzle: Puzzle) -> frozenset[int] | None:
    """A state never holds its solution, so a hint has to find it."""
    try:
        found = search.solutions(puzzle)
    except InputError:
        return None
    return frozenset(found[0]) if found else None


def _bank(state: State) -> State:
    points = points_if_solved(state)
    room = scoring.MAX_DAYLIGHT_TICKS - state.daylight_ticks
    daylight = min(room, scoring.daylight_ticks(state.camp))
    return replace(
        state,
        score=state.score + points.total(),
        camps_solved=state.camps_solved + 1,
        daylight_ticks=state.daylight_ticks + daylight,
        flawless=state.flawless and not state.hints_used and not state.conflicts,
        last_camp=LastCamp(state.camp, True, state.hints_used, points, daylight),
    )
