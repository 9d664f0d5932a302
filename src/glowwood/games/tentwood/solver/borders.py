"""A puzzle as one choice for each tree, counted across the borders between its lines.

An *option* is a tree together with a cell beside it, and a set of options is a big integer. Every
option crosses one border: that between the tree's row or column and the cell's. The rows above a
border hold a known number of trees and, by their clues, of tents. So the options taken that cross
it downwards outnumber those that cross it upwards by a known amount. That equation involves two
rows of trees, and says far more than a single clue. Columns work in the same way.
"""

from itertools import accumulate
from typing import NamedTuple

from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import indexes


class Border(NamedTuple):
    """Of the `options` across it, `target` must be either forward and taken, or back and not."""

    options: int
    target: int


class DeadEndError(Exception):
    """No solution is left. `options` are those of the tree or border that failed."""

    def __init__(self, options: int) -> None:
        self.options = options


class Options:
    """The options of a puzzle that has every clue, and whose clues add up to its trees."""

    def __init__(self, puzzle: Puzzle) -> None:
        rows, cols, trees = puzzle.rows, puzzle.cols, set(puzzle.trees)
        # Each of these lists has an item for each option.
        self.cell: list[int] = []
        self.tree: list[int] = []
        crossed = []
        self.forward = 0
        self.of_tree = [0] * len(trees)
        across = [0] * (rows + cols)
        for number, tree in enumerate(puzzle.trees):
            row, col = divmod(tree, cols)
            for cell, on_grid, border in (
                (tree - cols, row > 0, row - 1),
                (tree + cols, row < rows - 1, row),
                (tree - 1, col > 0, rows + col - 1),
                (tree + 1, col < cols - 1, rows + col),
            ):
                if on_grid and cell not in trees:
                    option = 1 << len(self.cell)
                    self.cell.append(cell)
                    self.tree.append(number)
                    crossed.append(border)
                    self.of_tree[number] |= option
                    across[border] |= option
                    self.forward |= option * (cell > tree)
        self.everything = sum(self.of_tree)
        self.back = self.everything ^ self.forward
        self.borders = [
            Border(options, surplus + (options & self.back).bit_count())
            for options, surplus in zip(across, _surpluses(puzzle), strict=True)
        ]
        self._border = [self.borders[border] for border in crossed]
        self._siblings = [self.of_tree[tree] for tree in self.tree]
        self._clashes = self._find_clashes(cols)
        self._barred: dict[int, int] = {}

    def _find_clashes(self, cols: int) -> list[int]:
        """For each option, the options of other trees that use its cell or touch it."""
        stride = cols + 1
        places = [cell + cell // cols for cell in self.cell]
        in_threes: dict[int, int] = {}
        for index, place in enumerate(places):
            for middle in (place - 1, place, place + 1):
                in_threes[middle] = in_threes.get(middle, 0) | 1 << index
        near = in_threes.get
        return [
            (near(place - stride, 0) | near(place, 0) | near(place + stride, 0)) & ~siblings
            for place, siblings in zip(places, self._siblings, strict=True)
        ]

    def is_plainly_impossible(self) -> bool:
        """`narrow` looks only at trees and borders that have options."""
        return 0 in self.of_tree or any(target and not options for options, target in self.borders)

    def narrow(self, left: int, taken: int, gone: int) -> tuple[int, int]:
        """The options `left` and `taken` once all that follows from losing `gone` is settled."""
        siblings, barred_by = self._siblings, self._barred
        changed = 0
        while gone:
            while gone:
                tree = siblings[gone.bit_length() - 1]
                changed |= gone
                gone &= ~tree
                own = left & tree
                if not own:
                    raise DeadEndError(tree)
                barred = barred_by.get(own)
                if barred is None:
                    barred = self._bar(own)
                barred &= left
                left ^= barred
                gone |= barred
                if not own & own - 1:
                    taken |= own
                    changed |= own
            gone = self._count(left, taken, changed)
            left ^= gone
            changed = 0
        return left, taken

    def _bar(self, own: int) -> int:
        """What clashes with every one of a tree's options."""
        barred = self.everything
        for index in indexes(own):
            barred &= self._clashes[index]
        self._barred[own] = barred
        return barred

    def _count(self, left: int, taken: int, changed: int) -> int:
        """The options ruled out by those borders that have changed and have nothing to spare."""
        undecided = left ^ taken
        counted = taken & self.forward | self.back & ~left
        gone = 0
        while changed:
            options, target = self._border[changed.bit_length() - 1]
            changed &= ~options
            unsure = undecided & options
            due, most = target - (counted & options).bit_count(), unsure.bit_count()
            if 0 < due < most:
                continue
            if not 0 <= due <= most:
                raise DeadEndError(options)
            forced = unsure & (self.forward if due else self.back)
            gone |= unsure ^ forced
            while forced:
                index = forced.bit_length() - 1
                forced ^= 1 << index
                gone |= self._siblings[index] ^ 1 << index
        return gone & left


def _surpluses(puzzle: Puzzle) -> list[int]:
    """For the border after each row, then each column: the trees before it, less the tents."""
    surplus = [-(clue or 0) for clue in puzzle.row_clues + puzzle.col_clues]
    for tree in puzzle.trees:
        surplus[tree // puzzle.cols] += 1
        surplus[puzzle.rows + tree % puzzle.cols] += 1
    return list(accumulate(surplus))
