"""What a player sees of a state."""

from typing import TypedDict

import msgspec

from glowwood.games.tentwood.scoring import HINTS_PER_CAMP
from glowwood.games.tentwood.state import EMPTY, GRASS, TENT, State, Status, points_if_solved

TREE = "T"
LEGEND = {TREE: "tree", "A": "tent", "-": "grass", ".": "empty"}

_DIGITS = (EMPTY + TENT + GRASS).encode()
_DRAWN = bytes.maketrans(_DIGITS, b".A-")
_NUMBERED = bytes.maketrans(_DIGITS, bytes(map(int, EMPTY + TENT + GRASS)))


class SeenLastCamp(TypedDict):
    camp: int
    solved: bool
    hintsUsed: int
    points: dict[str, int]
    daylightTicks: int


class Observation(TypedDict):
    status: Status
    camp: int
    score: int
    campsSolved: int
    campsSkipped: int
    daylightTicks: int
    conflicts: int
    hintsLeft: int
    campValue: int
    hintPrice: int
    lastCamp: SeenLastCamp | None
    rows: int
    cols: int
    trees: list[int]
    marks: list[int]
    rowClues: list[int | None]
    colClues: list[int | None]
    rowCounts: list[int]
    colCounts: list[int]
    board: list[str]
    legend: dict[str, str]


def observe(state: State) -> Observation:
    puzzle, marks, cols = state.puzzle, state.marks, state.puzzle.cols
    drawn = bytearray(marks.encode().translate(_DRAWN))
    for tree in puzzle.trees:
        drawn[tree] = ord(TREE)
    board = drawn.decode()
    row_starts = range(0, len(marks), cols)
    value = points_if_solved(state).total()
    return {
        "status": state.status,
        "camp": state.camp,
        "score": state.score,
        "campsSolved": state.camps_solved,
        "campsSkipped": state.camps_skipped,
        "daylightTicks": state.daylight_ticks,
        "conflicts": state.conflicts,
        "hintsLeft": HINTS_PER_CAMP - state.hints_used,
        "campValue": value,
        "hintPrice": value - points_if_solved(state, more_hints=1).total(),
        "lastCamp": msgspec.to_builtins(state.last_camp),
        "rows": puzzle.rows,
        "cols": cols,
        "trees": list(puzzle.trees),
        "marks": list(marks.encode().translate(_NUMBERED)),
        "rowClues": list(puzzle.row_clues),
        "colClues": list(puzzle.col_clues),
        "rowCounts": [marks.count(TENT, start, start + cols) for start in row_starts],
        "colCounts": [marks[col::cols].count(TENT) for col in range(cols)],
        "board": [board[start : start + cols] for start in row_starts],
        "legend": dict(LEGEND),
    }


def cells_of(seen: Observation, kinds: str) -> list[int]:
    """The cells whose character on the board is one of `kinds`."""
    return [cell for cell, kind in enumerate("".join(seen["board"])) if kind in kinds]
