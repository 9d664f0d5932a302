"""The linear relaxation: the puzzle with fractions of tents allowed. It needs highspy.

Every counting argument adds up clues, trees and blocks of 2x2 cells, and so holds for fractions
too. If fractions give a second answer, no such argument can single out the solution.
"""

from collections import defaultdict
from collections.abc import Collection

from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import grid_of, indexes

# Slack is rounded to this many decimal places, far above the solver's error on any machine.
PLACES = 3


def slack(puzzle: Puzzle, solution: Collection[int]) -> float:
    """How many tents' worth can be moved off the solution. At 0, counting alone solves it."""
    import highspy

    grid = grid_of(puzzle.rows, puzzle.cols)
    trees, tents, stride = grid.mask(puzzle.trees), grid.mask(solution), grid.stride
    model = highspy.Highs()  # type: ignore[no-untyped-call]
    model.setOptionValue("output_flag", False)
    model.setOptionValue("threads", 1)

    def bound(least: int, most: int, shares: list[int]) -> None:
        model.addRow(least, most, len(shares), shares, [1.0] * len(shares))

    # One variable for each tree and cell beside it: the share of that tree's tent in that cell.
    shares_at: dict[int, list[int]] = defaultdict(list)
    for spots in grid.options(trees, grid.everywhere ^ trees).values():
        first = model.getNumCol()
        for share, spot in enumerate(spots, first):
            model.addCol(tents >> spot & 1, 0, 1, 0, [], [])
            shares_at[spot].append(share)
        bound(1, 1, list(range(first, first + len(spots))))
    lines, clues = grid.row_masks + grid.col_masks, puzzle.row_clues + puzzle.col_clues
    for line, clue in zip(lines, clues, strict=True):
        if clue is not None:
            bound(clue, clue, [share for at in indexes(line) for share in shares_at[at]])
    for corner in indexes(grid.everywhere):
        block = (corner, corner + 1, corner + stride, corner + stride + 1)
        bound(0, 1, [share for at in block for share in shares_at[at]])
    model.run()
    return abs(round(len(solution) - model.getInfo().objective_function_value, PLACES))
