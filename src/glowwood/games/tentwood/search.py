"""Counting a puzzle's solutions: deduce what can be deduced, then try a cell both ways.

The ladder never calls this, so the order of the search is free to improve.
"""

from glowwood.core.errors import InputError
from glowwood.games.tentwood.pairing import pair_up
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.position import ContradictionError, Position
from glowwood.games.tentwood.tiers import NEIGHBOURS

__all__ = ["BUDGET", "solutions", "totals_fault"]

# A node is one pass of the techniques over up to this many rows and columns.
LINES_PER_NODE = 12
BUDGET = 80_000
TROUBLE_REMEMBERED = 16


def solutions(puzzle: Puzzle, budget: int = BUDGET) -> list[tuple[int, ...]]:
    """No set of tents, the only one, or two of several. Raises `InputError` past the budget."""
    if totals_fault(puzzle):
        return []
    return _Search(puzzle, budget).run()


def totals_fault(puzzle: Puzzle) -> str | None:
    """Why the clues cannot add up to one tent a tree. Search would be slow to see it."""
    trees = len(puzzle.trees)
    for line, clues in (("row", puzzle.row_clues), ("column", puzzle.col_clues)):
        total = sum(filter(None, clues))
        if total > trees or (total < trees and None not in clues):
            return f"the {line} clues add up to {total}, but the trees number {trees}"
    return None


class _Search:
    def __init__(self, puzzle: Puzzle, budget: int) -> None:
        self.opening = Position.opening(puzzle)
        self.budget = budget
        self.spent = 0
        self.nodes_per_pass = -(-(puzzle.rows + puzzle.cols) // LINES_PER_NODE)
        # Cells that lately led to a dead end, latest first. Trying them first finds the wrong
        # turn sooner than wandering through a part of the board that has nothing to do with it.
        self.trouble: list[int] = []

    def run(self) -> list[tuple[int, ...]]:
        found: list[tuple[int, ...]] = []
        stack = [(self.opening, 0)]
        while stack and len(found) < 2:
            position, guess = stack.pop()
            if not self._survives(position):
                others = [cell for cell in self.trouble if cell != guess]
                self.trouble = [guess, *others[: TROUBLE_REMEMBERED - 1]]
            elif undecided := position.undecided:
                cell = next(filter(undecided.__and__, self.trouble), undecided & -undecided)
                stack.append((position.supposing(grass=cell), cell))
                stack.append((position.supposing(tents=cell), cell))
            else:
                found.append(position.grid.cells(position.tents))
        return sorted(found)

    def _survives(self, position: Position) -> bool:
        try:
            self._spend(self.nodes_per_pass)
            while position.advance(NEIGHBOURS):
                self._spend(self.nodes_per_pass)
        except ContradictionError:
            return False
        return bool(position.undecided) or self._pairs_off(position)

    def _pairs_off(self, position: Position) -> bool:
        """Trees and tents that stand in rings are still unpaired when every cell is settled."""
        loose, count = position.tents ^ position.taken, position.waiting.bit_count()
        if loose.bit_count() != count:
            return False
        if not count:
            return True
        self._spend(count + count**2 // 32)  # the matching's worst case
        return pair_up(position.grid.options(position.waiting, loose)) is not None

    def _spend(self, nodes: int) -> None:
        self.spent += nodes
        if self.spent > self.budget:
            raise InputError(f"this puzzle needs more than {self.budget:,} search nodes")
