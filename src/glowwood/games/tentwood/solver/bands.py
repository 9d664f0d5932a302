"""Tier 6: tier 4's counting of trees, over a band of any width that starts at an edge.

A band in the middle has nothing to spare only if the bands that end at its two borders have none.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glowwood.games.tentwood.solver.groves import Grove
from glowwood.games.tentwood.solver.position import ContradictionError, Line, Position


class Tally(NamedTuple):
    """A band, its tents still due, and the waiting trees that must, and that can, pitch in it."""

    band: int
    due: int
    penned: int
    near: int

    @property
    def is_broken(self) -> bool:
        return not self.penned.bit_count() <= self.due <= self.near.bit_count()


def edge_bands(position: Position) -> list[Line]:
    """For each border between lines, the narrower side of it whose clues are all given."""
    bands = []
    for lines, clues in (
        (position.grid.row_masks, dict(position.rows)),
        (position.grid.col_masks, dict(position.cols)),
    ):
        first, last = _growing(lines, clues), _growing(lines[::-1], clues)
        for width in range(1, len(lines)):
            rest = len(lines) - width
            sides = first[width - 1 : width] + last[rest - 1 : rest]
            bands += sides[:1] if width <= rest else sides[-1:]
    return bands


def _growing(lines: Sequence[int], clues: dict[int, int]) -> list[Line]:
    """The first line, the first two, and so on up to one that has no clue."""
    bands, band, total = [], 0, 0
    for line in lines:
        if line not in clues:
            break
        band, total = band | line, total + clues[line]
        bands.append((band, total))
    return bands


def tight_bands(position: Position, bands: Sequence[Line]) -> Iterator[Tally]:
    """The bands that are broken, or that leave some tree no choice of side."""
    beside, waiting, taken = position.grid.beside, position.waiting, position.taken
    spots = position.room ^ taken
    for band, clue in bands:
        inside = spots & band
        near = beside(inside) & waiting
        penned = near ^ (near & beside(spots ^ inside))
        due = clue - (taken & band).bit_count()
        least, most = penned.bit_count(), near.bit_count()
        if not (least < due < most or least == due == most):
            yield Tally(band, due, penned, near)


def band_groves(position: Position, bands: Sequence[Line]) -> Iterator[Grove]:
    """What follows when the trees that could pitch on either side must all take the same one."""
    beside, undecided = position.grid.beside, position.undecided
    spots = position.room ^ position.taken
    for tally in tight_bands(position, bands):
        if tally.is_broken:
            raise ContradictionError
        band, due, penned, near = tally
        if due == penned.bit_count():
            technique, trees, side = "penned-band", penned, spots & ~band
        else:
            technique, trees, side = "needed-band", near, spots & band
        movers = near ^ penned
        tents = beside(position.with_one(movers, side)) & side & undecided
        grass = undecided & beside(movers) & ~side & ~beside(position.waiting ^ movers)
        if tents or grass:
            yield Grove(technique, trees, band, tents, grass)
