"""Counting a puzzle's solutions by search, within a budget."""

from glowwood.core.errors import InputError
from glowwood.games.tentwood.pairing import pair_up
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.position import ContradictionError, Position
from glowwood.games.tentwood.tiers import NEIGHBOURS

BUDGET = 40_000


def solutions(puzzle: Puzzle, budget: int = BUDGET) -> list[tuple[int, ...]]:
    """No tent set, the only one, or two of several."""
    found: list[tuple[int, ...]] = []
    stack = [Position.opening(puzzle)]
    weight = 1 + puzzle.rows * puzzle.cols // 600
    spent = 0
    while stack and len(found) < 2:
        position = stack.pop()
        if spent > budget:
            raise InputError(f"this puzzle needs more than the budget of {budget:,} search nodes")
        try:
            position.settle(NEIGHBOURS)
        except ContradictionError:
            continue
        finally:
            spent += position.passes * weight
        grid = position.grid
        if undecided := position.undecided:
            cell = undecided & -undecided
            stack += [position.supposing(grass=cell), position.supposing(tents=cell)]
            continue
        loose = position.tents ^ position.taken
        if loose.bit_count() == position.waiting.bit_count() and (
            pair_up(grid.options(position.waiting, loose)) is not None
        ):
            found.append(grid.cells(position.tents))
    return sorted(found)
