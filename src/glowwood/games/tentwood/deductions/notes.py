"""A player's marks, read afresh: the position, and which tent is known to be which tree's."""

import copy
from functools import cached_property
from typing import NamedTuple

from glowwood.games.tentwood.deductions.wording import Words, counted
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.bands import edge_bands
from glowwood.games.tentwood.solver.grid import packed_high, packed_low, singles
from glowwood.games.tentwood.solver.position import Line, Position


class Strip(NamedTuple):
    """A row or column with a clue. `step` moves along it, and `aside` to the line next door."""

    cells: int
    clue: int
    step: int
    aside: int


class Finding(NamedTuple):
    """A step whose cells are still bitboards."""

    technique: str
    sentence: str
    because: int
    tents: int = 0
    grass: int = 0
    chain: tuple["Finding", ...] = ()


class Notes:
    def __init__(self, puzzle: Puzzle, tents: int, grass: int) -> None:
        self.puzzle = puzzle
        self.position = position = Position.opening(puzzle)
        self.grid = grid = position.grid
        self.words = Words(grid)
        self.trees = position.waiting
        position.room = grid.everywhere & ~self.trees & ~(grass & ~tents)
        position.tents = tents & position.room
        self.strips = [Strip(*line, 1, grid.stride) for line in position.rows]
        self.strips += [Strip(*line, grid.stride, 1) for line in position.cols]
        self.tent_of: dict[int, int] = {}
        self.pair_off()

    @cached_property
    def bands(self) -> list[Line]:
        return edge_bands(self.position)

    def copy(self) -> "Notes":
        other = copy.copy(self)
        other.position = self.position.supposing()
        other.tent_of = self.tent_of.copy()
        return other

    def pair_off(self) -> None:
        """Pair each pitched tent whose tree is beyond doubt. This changes no mark."""
        position, beside = self.position, self.grid.beside
        paired = -1
        while paired != position.taken:
            paired = position.taken
            for tent in singles(position.tents ^ position.taken):
                trees = singles(beside(tent) & position.waiting)
                if len(trees) > 1:
                    trees = [tree for tree in trees if self.spots(tree) == tent]
                if trees:
                    self.tent_of[trees[0]] = tent
                    position.waiting ^= trees[0]
                    position.taken |= tent

    def pitch(self, tents: int, spendable: int) -> None:
        """Add tents and the grass that follows: around them, on full lines, and by used-up trees.

        Only the trees in `spendable` count as used up.
        """
        position, grid = self.position, self.grid
        position.tents |= tents
        grass = grid.around(tents)
        for strip in self.strips:
            if strip.cells & tents and not self.missing(strip):
                grass |= strip.cells
        while True:
            position.room ^= grass & position.undecided
            self.pair_off()
            grass = position.undecided & grid.beside(spendable) & ~grid.beside(position.waiting)
            if not grass:
                return

    def spots(self, trees: int) -> int:
        """Where the tents of these waiting trees may be."""
        return self.grid.beside(trees) & (self.position.room ^ self.position.taken)

    def with_one_spot(self) -> int:
        position = self.position
        spots = position.room ^ position.taken
        return position.with_one(position.waiting & self.grid.beside(spots), spots)

    def owners(self, tents: int) -> int:
        return sum(tree for tree, tent in self.tent_of.items() if tent & tents)

    def lit(self, lines: int) -> int:
        """The cells to light for whole lines. A tree is lit only if the sentence speaks of it."""
        return lines & ~self.trees

    def name(self, strip: Strip) -> str:
        return self.words.lines(strip.cells, upright=strip.step != 1)

    def band_name(self, band: int) -> str:
        upright = not any(row & band == row for row in self.grid.row_masks)
        return self.words.lines(band, upright)

    def due(self, band: int, count: int) -> str:
        """Such as "rows 3 and 4 between them need 2 more tents"."""
        lines = self.band_name(band)
        verb = "between them need" if lines.startswith(("rows", "columns")) else "needs"
        tents = counted(count, "more tent") if count else "no more tents"
        return f"{lines} {verb} {tents}{self.unpaired_in(band)}"

    def unpaired_in(self, band: int) -> str:
        """A remark on the band's tents that are pitched, yet counted among those still due."""
        loose = band & (self.position.tents ^ self.position.taken)
        return f" (counting {self.words.the('tent', loose)}, not yet paired)" if loose else ""

    def missing(self, strip: Strip) -> int:
        return strip.clue - (self.position.tents & strip.cells).bit_count()

    def spare(self, strip: Strip) -> int:
        """How many more tents would fit the line than its clue asks for."""
        return packed_low(self.position.room & strip.cells, strip.step).bit_count() - strip.clue

    def fixed(self, strip: Strip) -> int:
        """The open cells that every fullest packing of the line uses."""
        cells = self.position.undecided & strip.cells
        return packed_low(cells, strip.step) & packed_high(cells, strip.step)
