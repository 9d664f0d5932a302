"""The smallest puzzles of each tier, for grids so cramped that chance would rarely find one.

Empty lines change no puzzle's tier, so a tier is possible on just those grids that hold one of
these. Listing every layout of the grids a size smaller finds none. Two rows never get past
tier 2: once empty columns are gone, all that can be left is a pair of trees to be read either way.
"""

from glowwood.core.rng import Rng
from glowwood.games.tentwood.camps.crafting import Recipe, left_open
from glowwood.games.tentwood.camps.planting import Layout
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import grid_of
from glowwood.games.tentwood.tiers import COUNTING, GLANCE, GROVES, NEIGHBOURS, WHAT_IF

Drawing = list[str]

# Row by row: T is a tree and A its tent.
MINIMAL_PUZZLES = {
    GLANCE: ("AT ..",),
    COUNTING: ("ATA..TA T..TA..", "A.A TTT .A."),
    NEIGHBOURS: ("A.AT. TT.TA .A...", ".AT. T..A A.TT ..A."),
    GROVES: (
        "AT.A.TA ...T... .TA.AT.",
        ".ATAT. T..... A...TA ..TA..",
        "..A.T T.T.A A.... .T.AT .A...",
    ),
    WHAT_IF: ("A.AT.A.TA TT...T... .A.TA.AT.", "..AT. AT... ...TA .TA.."),
}
ADDITIONS_TRIED = 100


def fitting(rows: int, cols: int, tier: int) -> list[Drawing]:
    """The tier's minimal puzzles that fit the grid, as they are or on their side."""
    drawings = [puzzle.split() for puzzle in MINIMAL_PUZZLES[tier]]
    drawings += [["".join(col) for col in zip(*drawing, strict=True)] for drawing in drawings]
    return [drawing for drawing in drawings if len(drawing) <= rows and len(drawing[0]) <= cols]


def smallest_sizes(tier: int) -> list[str]:
    return [f"{puzzle.count(' ') + 1}x{puzzle.index(' ')}" for puzzle in MINIMAL_PUZZLES[tier]]


def grow(recipe: Recipe, rng: Rng) -> Puzzle:
    """Set a minimal puzzle down anywhere, any way round, and add what pairs keep it at its tier."""
    grid = grid_of(recipe.rows, recipe.cols)
    drawing = rng.choice(fitting(recipe.rows, recipe.cols, recipe.tier))
    down, across = rng.choice((1, -1)), rng.choice((1, -1))
    top = rng.between(0, recipe.rows - len(drawing))
    left = rng.between(0, recipe.cols - len(drawing[0]))
    cells = {
        row * recipe.cols + col: mark
        for row, line in enumerate(drawing[::down], top)
        for col, mark in enumerate(line[::across], left)
    }
    tents, trees = (grid.mask(cell for cell in cells if cells[cell] == mark) for mark in "AT")
    layout = Layout(grid, tents, trees)
    for _ in range(ADDITIONS_TRIED):
        if layout.tents.bit_count() >= recipe.trees:
            break
        larger = Layout(grid, layout.tents, layout.trees)
        larger.plant(rng, layout.tents.bit_count() + 1, recipe.clumping)
        if left_open(larger, recipe.tier) == 0:
            layout = larger
    return layout.puzzle()
