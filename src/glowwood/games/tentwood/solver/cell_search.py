"""Search over cells: deduce with tiers 1 to 3, then try a cell both ways. Clues may be missing."""

from glowwood.games.tentwood.pairing import pair_up
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.position import ContradictionError, Position
from glowwood.games.tentwood.tiers import NEIGHBOURS

# A node is one pass of the techniques over up to this many rows and columns.
LINES_PER_NODE = 12
FAILURES_REMEMBERED = 16


class CellSearch:
    def __init__(self, puzzle: Puzzle) -> None:
        self.stack = [(Position.opening(puzzle), 0)]
        self.found: list[tuple[int, ...]] = []
        self.spent = 0
        self.nodes_per_pass = -(-(puzzle.rows + puzzle.cols) // LINES_PER_NODE)
        # Cells that lately led to a dead end, latest first. Trying them first finds the wrong
        # turn sooner than wandering through a part of the board that has nothing to do with it.
        self.failed: list[int] = []

    def run(self, budget: int) -> list[tuple[int, ...]] | None:
        """Up to two solutions, or `None` past `budget` nodes in all. A later call carries on."""
        stack, found = self.stack, self.found
        while stack and len(found) < 2:
            if self.spent >= budget:
                return None
            position, guess = stack.pop()
            if not self._survives(position):
                others = [cell for cell in self.failed if cell != guess]
                self.failed = [guess, *others[: FAILURES_REMEMBERED - 1]]
            elif undecided := position.undecided:
                cell = next(filter(undecided.__and__, self.failed), undecided & -undecided)
                stack.append((position.supposing(grass=cell), cell))
                stack.append((position.supposing(tents=cell), cell))
            else:
                found.append(position.grid.cells(position.tents))
        return sorted(found)

    def _survives(self, position: Position) -> bool:
        try:
            self.spent += self.nodes_per_pass
            while position.advance(NEIGHBOURS):
                self.spent += self.nodes_per_pass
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
        self.spent += count + count**2 // 32  # the matching's worst case
        return pair_up(position.grid.options(position.waiting, loose)) is not None
