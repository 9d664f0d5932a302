"""Playing the moves that the page has queued."""

from functools import lru_cache
from typing import Annotated, Any

import msgspec

from glowwood.core.errors import InputError
from glowwood.games.tentwood import deductions, rules, scoring, search
from glowwood.games.tentwood.actions import AnyAction, Hint
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.position import Position
from glowwood.games.tentwood.state import State, tents
from glowwood.play.call import INLINE_EFFORT

GAME = Tentwood()
MAX_ACTIONS = 200


class Moves(msgspec.Struct):
    state: Any
    actions: Annotated[list[AnyAction], msgspec.Meta(max_length=MAX_ACTIONS)]


def play_quickly(moves: Moves) -> dict[str, Any] | None:
    return play(moves, INLINE_EFFORT)


def play(moves: Moves, effort: float = float("inf")) -> dict[str, Any] | None:
    """Play up to a refusal, a hint or the camp's end. `None` if that takes over `effort`."""
    state = GAME.load_state(moves.state)
    applied, refusal, hinted, solution, before = 0, None, None, None, state
    for action in moves.actions:
        verdict = GAME.check(state, action)
        if not verdict.ok:
            refusal = verdict.reason
            break
        effort -= GAME.effort(state, action)
        if effort < 0:
            return None
        before, state = state, GAME.apply(state, action)
        applied += 1
        if state.camp != before.camp:
            # The page shows the finished camp, of which the new state keeps nothing.
            solution = solution_of(before) if state.camps_solved > before.camps_solved else None
            break
        if isinstance(action, Hint):
            changed = (cell for cell, mark in enumerate(state.marks) if mark != before.marks[cell])
            hinted = next(changed, None)
            # One search is enough for one reply. The page sends the rest again.
            break
    news = {"applied": applied, "refusal": refusal, "hinted": hinted, "solution": solution}
    # A new camp's state starts counting conflicts again.
    return position(state) | news | {"conflicts": max(before.conflicts, state.conflicts)}


def solution_of(state: State) -> tuple[int, ...]:
    found = search.solutions(state.puzzle)
    if len(found) != 1:
        raise InputError("impossible state: a camp has exactly one solution")
    return found[0]


def position(state: State) -> dict[str, Any]:
    """A state, and all that the page shows of it."""
    return {
        "state": state,
        "observation": GAME.observe(state),
        "faults": rules.faults(state),
        "unpaired": deductions.unpaired(state.puzzle, tents(state)),
        "treeless": _treeless_cells(state.puzzle),
        "starryNight": _starry_night_to_come(state),
    }


@lru_cache(maxsize=16)
def _treeless_cells(puzzle: Puzzle) -> tuple[int, ...]:
    grid = Position.opening(puzzle).grid
    trees = grid.mask(puzzle.trees)
    return grid.cells(grid.everywhere & ~(trees | grid.beside(trees)))


def _starry_night_to_come(state: State) -> int:
    """What a later camp will pay for Starry Night, unless a hint or a conflict forfeits it."""
    camps_to_go = scoring.OPENING_CAMPS - state.camp
    if camps_to_go <= 0:
        return 0
    return scoring.points(
        scoring.OPENING_CAMPS,
        hints=state.hints_used,
        conflicts=state.conflicts,
        solved_before=state.camps_solved + camps_to_go,
        flawless=state.flawless,
    ).starry_night
