"""Tier 4: pairing arguments over groups of trees."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from glowwood.games.tentwood.pairing import pair_up, without_slack
from glowwood.games.tentwood.solver.position import ContradictionError, Line, Position


class Grove(NamedTuple):
    """A group of waiting trees, the cells they are weighed against, and what that settles."""

    technique: str
    trees: int
    cells: int
    tents: int = 0
    grass: int = 0


def line_groves(position: Position) -> Iterator[Grove]:
    """Weigh the trees about a line, or two lines side by side, against the tents still due."""
    beside, waiting, taken = position.grid.beside, position.waiting, position.taken
    spots = position.room ^ taken
    for band, clue in _bands(position, spots):
        due = clue - (taken & band).bit_count()
        inside = spots & band
        outside = spots ^ inside
        near = beside(inside) & waiting
        penned = near ^ (near & beside(outside))
        if not penned.bit_count() <= due <= near.bit_count():
            raise ContradictionError
        if penned.bit_count() == due and (grass := inside & ~beside(penned)):
            yield Grove("penned-trees", penned, band, grass=grass)
        if near.bit_count() == due and (grass := outside & ~beside(waiting ^ near)):
            yield Grove("needed-trees", near, band, grass=grass)


def _bands(position: Position, spots: int) -> list[Line]:
    rows = [line for line in position.rows if line[0] & spots]
    cols = [line for line in position.cols if line[0] & spots]
    return rows + cols + _side_by_side(rows, position.grid.stride) + _side_by_side(cols, 1)


def _side_by_side(lines: Sequence[Line], step: int) -> list[Line]:
    return [
        (first | second, first_clue + second_clue)
        for (first, first_clue), (second, second_clue) in pairwise(lines)
        if first << step == second
    ]


def closed_groves(position: Position) -> Iterator[Grove]:
    """Hall's argument: n trees with only n spots between them need every one.

    Its mirror image, n tents that use up n trees, never has news: such trees stand between two
    tents each, which touch all their other spots.
    """
    grid, spots = position.grid, position.room ^ position.taken
    options = grid.options(position.waiting, spots)
    holder = pair_up(options)
    if holder is None:
        raise ContradictionError
    trees = sum(1 << at for at in without_slack(options, holder))
    if tents := grid.beside(trees) & position.undecided:
        yield Grove("closed-grove", trees, grid.beside(trees) & spots, tents=tents)
