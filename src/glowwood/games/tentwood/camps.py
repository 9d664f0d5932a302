"""The ladder of camps."""

from glowwood.core.rng import Rng
from glowwood.games.tentwood.grid import grid_of, singles
from glowwood.games.tentwood.position import Position
from glowwood.games.tentwood.puzzle import Puzzle


def generate(seed: int, camp: int) -> Puzzle:
    side = min(12, 5 + camp // 2)
    grid = grid_of(side, side)
    rng = Rng("tentwood", seed, camp)
    while True:
        tents = trees = 0
        for tent in rng.shuffled(singles(grid.everywhere)):
            if tents.bit_count() < side * side // 5 and not tent & (grid.around(tents) | tents):
                if sites := singles(grid.beside(tent) & grid.everywhere & ~trees):
                    tents |= tent
                    trees |= rng.choice(sites)
        rows = tuple((tents & line).bit_count() for line in grid.row_masks)
        cols = tuple((tents & line).bit_count() for line in grid.col_masks)
        puzzle = Puzzle(side, side, grid.cells(trees), rows, cols)
        position = Position.opening(puzzle)
        position.settle(min(3, camp))
        if not position.undecided:
            return puzzle
