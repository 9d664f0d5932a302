"""Layouts of tents and trees that obey the rules, and small random changes to them."""

from functools import lru_cache
from math import floor

from glowwood.core.rng import Rng
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import Grid
from glowwood.games.tentwood.solver.position import Position

BLIND_THROWS = range(12)


class Layout:
    """A solution in the making. `tree_of` maps each planted tent to its tree, as single bits."""

    __slots__ = ("grid", "tents", "tree_of", "trees")

    def __init__(self, grid: Grid, tents: int = 0, trees: int = 0) -> None:
        self.grid = grid
        self.tents = tents
        self.trees = trees
        self.tree_of: dict[int, int] = {}

    def without(self, tent: int) -> "Layout":
        rest = Layout(self.grid, self.tents ^ tent, self.trees ^ self.tree_of[tent])
        rest.tree_of = self.tree_of.copy()
        del rest.tree_of[tent]
        return rest

    def plant(self, rng: Rng, count: int, clumping: float, spread: bool = False) -> None:
        """Add pairs at random until there are `count`, or no tent fits.

        `clumping` is the chance that a tree with a choice stands against another one.
        `spread` fills empty rows and columns first: a clue of 0 gives a lot away.
        """
        grid, tree_of, tents = self.grid, self.tree_of, self.tents
        everywhere, fraction = grid.everywhere, rng.fraction
        neighbourhoods = _neighbourhoods(grid)
        free = everywhere & ~(grid.around(tents) | tents)
        bare, shaded = everywhere ^ self.trees, grid.beside(self.trees)
        empty_rows = empty_cols = everywhere if spread else 0
        count -= tents.bit_count()
        while free and count:
            wanted = free & empty_rows & empty_cols or free & (empty_rows | empty_cols) or free
            tent = any_of(rng, wanted)
            beside, clear, other_rows, other_cols = neighbourhoods[tent.bit_length()]
            if not (sites := beside & bare):
                free ^= tent
                continue
            if (crowded := sites & shaded) and crowded != sites:
                sites = crowded if fraction() < clumping else sites ^ crowded
            skip = fraction() * sites.bit_count()
            while skip >= 1:
                sites &= sites - 1
                skip -= 1
            tree_of[tent] = tree = sites & -sites
            tents |= tent
            bare ^= tree
            shaded |= neighbourhoods[tree.bit_length()][0]
            free &= clear
            empty_rows &= other_rows
            empty_cols &= other_cols
            count -= 1
        self.tents, self.trees = tents, everywhere ^ bare

    def opening(self) -> Position:
        grid, tents = self.grid, self.tents
        rows = [(line, (line & tents).bit_count()) for line in grid.row_masks]
        cols = [(line, (line & tents).bit_count()) for line in grid.col_masks]
        return Position(grid, self.trees, rows, cols)

    def puzzle(self) -> Puzzle:
        grid, tents = self.grid, self.tents
        rows = tuple([(line & tents).bit_count() for line in grid.row_masks])
        cols = tuple([(line & tents).bit_count() for line in grid.col_masks])
        return Puzzle(grid.rows, grid.cols, grid.cells(self.trees), rows, cols)


@lru_cache(maxsize=32)
def _neighbourhoods(grid: Grid) -> dict[int, tuple[int, int, int, int]]:
    """By a cell's bit length: the cells beside it, clear of it, off its row, and off its column."""
    everywhere = grid.everywhere
    return {
        (cell := row & col).bit_length(): (
            everywhere & grid.beside(cell),
            everywhere & ~(grid.around(cell) | cell),
            everywhere ^ row,
            everywhere ^ col,
        )
        for row in grid.row_masks
        for col in grid.col_masks
    }


def any_of(rng: Rng, mask: int) -> int:
    """One set bit, each as likely as the next. A few blind throws usually find one."""
    fraction, length = rng.fraction, mask.bit_length()
    for _ in BLIND_THROWS:
        if bit := 1 << floor(fraction() * length) & mask:
            return bit
    for _ in range(floor(fraction() * mask.bit_count())):
        mask &= mask - 1
    return mask & -mask
