"""Layouts of tents and trees that obey the rules, and small random changes to them."""

from glowwood.core.rng import Rng
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import Grid, indexes
from glowwood.games.tentwood.solver.position import Position


class Layout:
    """A solution in the making. `tree_of` maps each tent to its tree, both as single bits."""

    __slots__ = ("grid", "tents", "tree_of", "trees")

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.tents = self.trees = 0
        self.tree_of: dict[int, int] = {}

    def without(self, tent: int) -> "Layout":
        rest = Layout(self.grid)
        rest.tree_of = self.tree_of.copy()
        rest.tents = self.tents ^ tent
        rest.trees = self.trees ^ rest.tree_of.pop(tent)
        return rest

    def plant(self, rng: Rng, count: int, clumping: float, spread: bool = False) -> None:
        """Add pairs at random until there are `count`, or no tent fits.

        `clumping` is the chance that a tree which could stand against another, or apart, does the
        first. `spread` fills empty rows and columns first: a clue of 0 gives a lot away.
        """
        grid, tree_of, tents, trees = self.grid, self.tree_of, self.tents, self.trees
        stride, everywhere = grid.stride, grid.everywhere
        free = everywhere & ~(grid.around(tents) | tents)
        empty_rows = empty_cols = everywhere if spread else 0
        while free and len(tree_of) < count:
            wanted = free & empty_rows & empty_cols or free & (empty_rows | empty_cols) or free
            tent = any_of(rng, wanted)
            free ^= tent
            if not (sites := grid.beside(tent) & (everywhere ^ trees)):
                continue
            if (crowded := sites & grid.beside(trees)) not in (0, sites):
                sites = crowded if rng.chance(clumping) else sites ^ crowded
            steps = (tent >> stride, tent >> 1, tent << 1, tent << stride)
            tree_of[tent] = tree = rng.choice([site for site in steps if site & sites])
            trees |= tree
            tents |= tent
            free &= ~grid.around(tent)
            if empty_rows or empty_cols:
                row, col = divmod(tent.bit_length() - 1, stride)
                empty_rows &= ~grid.row_masks[row]
                empty_cols &= ~grid.col_masks[col]
        self.tents, self.trees = tents, trees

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


def any_of(rng: Rng, mask: int) -> int:
    """One set bit, each as likely as the next. A few blind throws usually save listing them."""
    fraction, length = rng.fraction, mask.bit_length()
    for _ in range(12):
        if bit := 1 << int(fraction() * length) & mask:
            return bit
    return 1 << rng.choice(indexes(mask))
