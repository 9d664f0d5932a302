"""Checks on a state that came from a client."""

from glowwood.core.data import MAX_SAFE_INTEGER, check_range
from glowwood.core.errors import InputError
from glowwood.games.tentwood.puzzle import check_shape
from glowwood.games.tentwood.scoring import HINTS_PER_CAMP, MAX_DAYLIGHT_TICKS
from glowwood.games.tentwood.state import EMPTY, GRASS, TENT, State


def audit(state: State) -> None:
    puzzle, marks = state.puzzle, state.marks
    check_shape(puzzle)
    if len(marks) != puzzle.rows * puzzle.cols:
        raise InputError(f"there are {len(marks)} marks for {puzzle.rows * puzzle.cols} cells")
    if marks.strip(EMPTY + TENT + GRASS):
        raise InputError(f"a mark is {EMPTY}, {TENT} or {GRASS}")
    for tree in puzzle.trees:
        if marks[tree] != EMPTY:
            raise InputError(f"the tree in cell {tree} is marked")
    least_daylight = 0 if state.status == "done" else 1
    check_range("daylightTicks", state.daylight_ticks, least_daylight, MAX_DAYLIGHT_TICKS)
    check_range("hintsUsed", state.hints_used, 0, HINTS_PER_CAMP)
    check_range("conflicts", state.conflicts, 0, MAX_SAFE_INTEGER)
    if state.last_camp:
        check_range("the last camp", state.last_camp.camp, state.camp - 1, state.camp - 1)
    check_range("campsSolved", state.camps_solved, 0, state.camp - 1)
    check_range("campsSkipped", state.camps_skipped, 0, state.camp - 1 - state.camps_solved)
