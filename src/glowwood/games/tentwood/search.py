"""Counting a puzzle's solutions, within a budget that is the same on every machine.

The ladder never calls this, so the searches are free to improve. But a puzzle that once came
within the budget must stay within it, or stored replays of it would no longer open.
"""

from glowwood.core.errors import InputError
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.border_search import search_borders
from glowwood.games.tentwood.solver.cell_search import CellSearch

__all__ = ["BUDGET", "solutions", "totals_fault"]

BUDGET = 80_000
# A position of the border search costs a node for every so many trees.
TREES_PER_NODE = 20


def solutions(puzzle: Puzzle, budget: int = BUDGET) -> list[tuple[int, ...]]:
    """No set of tents, the only one, or two of several. Raises `InputError` past the budget."""
    if totals_fault(puzzle):
        return []
    # The cell search is the quicker on everyday puzzles, and the border search by far on deep ones.
    cells = CellSearch(puzzle)
    found = cells.run(budget // 100)
    if found is None:
        found = search_borders(puzzle, positions_within(budget, len(puzzle.trees))).solutions
    if found is None:
        found = cells.run(budget)
    if found is None:
        raise InputError(f"this puzzle needs more than {budget:,} search nodes")
    return found


def positions_within(budget: int, trees: int) -> int:
    """How many positions the border search may visit."""
    return budget // (1 + trees // TREES_PER_NODE)


def totals_fault(puzzle: Puzzle) -> str | None:
    """Why the clues cannot add up to one tent a tree. Search would be slow to see it."""
    trees = len(puzzle.trees)
    for line, clues in (("row", puzzle.row_clues), ("column", puzzle.col_clues)):
        total = sum(filter(None, clues))
        if total > trees or (total < trees and None not in clues):
            return f"the {line} clues add up to {total}, but the trees number {trees}"
    return None
