"""What is known of a puzzle, and the techniques of tiers 1 to 3 applied to a whole board at once.

Every technique is monotone: knowing more never takes a conclusion away. So the position that a
tier ends in depends on the techniques alone, not on the order in which they are tried.
"""

from collections.abc import Sequence

from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import Grid, grid_of, packed_high, packed_low
from glowwood.games.tentwood.tiers import COUNTING, NEIGHBOURS

Line = tuple[int, int]  # its cells and its clue


class ContradictionError(Exception):
    """No solution agrees with the position."""


class Position:
    """`room` is every cell that is, or may yet be, a tent. `waiting` is the trees not yet paired
    with a tent, and `taken` the tents that are paired with a tree.
    """

    __slots__ = ("cols", "counted", "grid", "room", "rows", "taken", "tents", "waiting")

    def __init__(self, grid: Grid, trees: int, rows: Sequence[Line], cols: Sequence[Line]) -> None:
        self.grid = grid
        self.rows = rows
        self.cols = cols
        self.waiting = trees
        self.room = grid.beside(trees) & (grid.everywhere ^ trees)
        self.tents = self.taken = 0
        # The undecided cells when the lines were last counted: an unchanged line has no news.
        self.counted = -1

    @classmethod
    def opening(cls, puzzle: Puzzle) -> "Position":
        grid = grid_of(puzzle.rows, puzzle.cols)
        rows = _clued(grid.row_masks, puzzle.row_clues)
        return cls(grid, grid.mask(puzzle.trees), rows, _clued(grid.col_masks, puzzle.col_clues))

    @property
    def undecided(self) -> int:
        return self.room ^ self.tents

    def supposing(self, tents: int = 0, grass: int = 0) -> "Position":
        """A copy with these marks added."""
        copy = Position.__new__(Position)
        copy.grid, copy.rows, copy.cols = self.grid, self.rows, self.cols
        copy.waiting, copy.taken, copy.counted = self.waiting, self.taken, self.counted
        copy.tents = self.tents | tents
        copy.room = self.room ^ (self.room & grass)
        return copy

    def recount(self) -> None:
        """Have the next pass look at every line, as it must after a change of tier."""
        self.counted = -1

    def settle(self, tier: int) -> None:
        """Advance until nothing is new. A board that ends up full is not checked again."""
        while self.room != self.tents and self.advance(tier):
            pass

    def advance(self, tier: int) -> bool:
        """Make one pass with the techniques up to `tier`, and say whether it found anything."""
        tents, room, waiting = self.tents, self.room, self.waiting
        self.clear_around_tents()
        if tier < COUNTING:
            self._read_lines()
            self.tents |= self.grid.beside(self.with_one(waiting, self.room)) & self.room
        else:
            self.count_lines(tier >= NEIGHBOURS)
            self.pair_trees()
            self.pair_tents()
            if tier >= NEIGHBOURS:
                self.room &= ~self.corners()
        if self.tents & self.room != self.tents:
            raise ContradictionError
        return tents != self.tents or room != self.room or waiting != self.waiting

    def clear_around_tents(self) -> None:
        touching = self.grid.around(self.tents) & self.room
        if touching & self.tents:
            raise ContradictionError
        self.room ^= touching

    def with_one(self, seekers: int, partners: int) -> int:
        """Those of `seekers` with just one of `partners` beside them. Each must have some."""
        stride = self.grid.stride
        left, right = partners << 1 & seekers, partners >> 1 & seekers
        above, below = partners << stride & seekers, partners >> stride & seekers
        across, upright = left | right, above | below
        if across | upright != seekers:
            raise ContradictionError
        return seekers ^ (left & right | above & below | across & upright)

    def pair_trees(self) -> None:
        """A waiting tree with one spot left has its tent there."""
        spots = self.room ^ self.taken
        if trees := self.with_one(self.waiting, spots):
            self._pair(trees, self.grid.beside(trees) & spots)

    def pair_tents(self) -> None:
        """A tent with one waiting tree beside it is that tree's; other tents need other trees."""
        loose = self.tents ^ self.taken
        if loose and (tents := self.with_one(loose, self.waiting)):
            self._pair(self.grid.beside(tents) & self.waiting, tents)
        self.room &= self.grid.beside(self.waiting) | self.taken

    def _pair(self, trees: int, tents: int) -> None:
        if trees.bit_count() != tents.bit_count():
            raise ContradictionError
        self.waiting ^= trees
        self.taken |= tents
        self.tents |= tents

    def corners(self) -> int:
        """Cells that touch every spot of some waiting tree."""
        stride, waiting, spots = self.grid.stride, self.waiting, self.room ^ self.taken
        no_left, no_right = waiting ^ (waiting & spots << 1), waiting ^ (waiting & spots >> 1)
        above, below = ~(spots << stride), ~(spots >> stride)
        down = (no_left & above) << 1 | (no_right & above) >> 1
        up = (no_left & below) << 1 | (no_right & below) >> 1
        return down << stride | up >> stride

    def _read_lines(self) -> None:
        tents, room = self.tents, self.room
        for lines in (self.rows, self.cols):
            undecided = room ^ tents
            for line, clue in lines:
                if cells := undecided & line:
                    if (tents & line).bit_count() == clue:
                        room ^= cells
                    elif (room & line).bit_count() == clue:
                        tents |= cells
        self.tents, self.room = tents, room

    def count_lines(self, neighbours: bool) -> None:
        undecided = self.room ^ self.tents
        changed = undecided ^ self.counted if self.counted >= 0 else self.grid.everywhere
        if not changed:
            return
        self.counted = undecided
        stride, tents, room = self.grid.stride, self.tents, self.room
        self._count(self.rows, changed, tents, room, 1, stride if neighbours else 0)
        self._count(self.cols, changed, tents, room, stride, 1 if neighbours else 0)

    def _count(
        self, lines: Sequence[Line], changed: int, tents: int, room: int, step: int, aside: int
    ) -> None:
        """Compare each clue with the most tents that its line can hold.

        With none to spare, runs of odd length are fixed, and a tent next to any run would spoil
        it. With one to spare, a tent next door may not cost the line two.
        """
        packed = packed_low(room, step)
        full = tight = snug = 0
        for line, clue in lines:
            if line & changed:
                spare = (packed & line).bit_count() - clue
                missing = clue - (tents & line).bit_count()
                if spare < 0 or missing < 0:
                    raise ContradictionError
                if not missing:
                    full |= line
                elif not spare:
                    tight |= line
                elif spare == 1:
                    snug |= line
        grass = full & (room ^ tents)
        if tight or (snug and aside):
            fixed = packed & packed_high(room, step)
            self.tents |= fixed & tight
            if aside:
                needed = room & tight | fixed << step & fixed >> step & snug
                grass |= needed << aside | needed >> aside
        self.room ^= self.room & grass


def _clued(masks: Sequence[int], clues: Sequence[int | None]) -> list[Line]:
    return [(line, clue) for line, clue in zip(masks, clues, strict=True) if clue is not None]
