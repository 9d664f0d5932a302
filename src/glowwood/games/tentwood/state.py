"""The state of a Tentwood run."""

from typing import Final, Literal

import msgspec

from glowwood.core.game import GameState
from glowwood.core.versions import LADDER, VERSION
from glowwood.games.tentwood import scoring
from glowwood.games.tentwood.puzzle import Puzzle

Status = Literal["waiting", "playing", "done"]

# A state's marks are a string with one of these digits for each cell.
EMPTY: Final = "0"
TENT: Final = "1"
GRASS: Final = "2"


class LastCamp(msgspec.Struct, frozen=True, rename="camel"):
    """How the camp before this one ended. `daylight_ticks` is what the bank really gained."""

    camp: int
    solved: bool
    hints_used: int
    points: scoring.Points
    daylight_ticks: int


class State(GameState, frozen=True, kw_only=True, tag="tentwood"):
    status: Status
    camp: int
    camps_solved: int
    camps_skipped: int
    daylight_ticks: int
    # No camp solved so far had a hint or a conflict.
    flawless: bool
    last_camp: LastCamp | None
    puzzle: Puzzle
    marks: str
    conflicts: int
    hints_used: int


def first_camp(puzzle: Puzzle, *, seed: int = 0, camp: int = 1, ladder: int = LADDER) -> State:
    return State(
        version=VERSION,
        ladder=ladder,
        seed=seed,
        score=0,
        status="waiting",
        camp=camp,
        camps_solved=0,
        camps_skipped=0,
        daylight_ticks=scoring.FIRST_DAYLIGHT_TICKS,
        flawless=True,
        last_camp=None,
        puzzle=puzzle,
        marks=blank_marks(puzzle),
        conflicts=0,
        hints_used=0,
    )


def blank_marks(puzzle: Puzzle) -> str:
    return EMPTY * (puzzle.rows * puzzle.cols)


def tents(state: State) -> list[int]:
    return [cell for cell, mark in enumerate(state.marks) if mark == TENT]


def points_if_solved(state: State, *, more_hints: int = 0) -> scoring.Points:
    return scoring.points(
        state.camp,
        hints=state.hints_used + more_hints,
        conflicts=state.conflicts,
        solved_before=state.camps_solved,
        flawless=state.flawless,
    )
