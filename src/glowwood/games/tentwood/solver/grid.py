"""Sets of cells as big integers, so that one shift moves a whole board.

Bit `row * stride + col` stands for a cell. The stride is one more than the number of columns: the
spare bit keeps the end of a row from touching the start of the next.
"""

from collections.abc import Iterable
from functools import lru_cache


class Grid:
    __slots__ = ("col_masks", "cols", "everywhere", "row_masks", "rows", "stride")

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.stride = stride = cols + 1
        self.row_masks = [((1 << cols) - 1) << row * stride for row in range(rows)]
        first_col = sum(1 << row * stride for row in range(rows))
        self.col_masks = [first_col << col for col in range(cols)]
        self.everywhere = sum(self.row_masks)

    def mask(self, cells: Iterable[int]) -> int:
        cols = self.cols
        mask = 0
        for cell in cells:
            mask |= 1 << cell + cell // cols
        return mask

    def cells(self, mask: int) -> tuple[int, ...]:
        stride = self.stride
        return tuple([at - at // stride for at in indexes(mask)])

    def beside(self, mask: int) -> int:
        """What shares an edge with `mask`. Like `around`, it may spill off the grid."""
        stride = self.stride
        return mask << 1 | mask >> 1 | mask << stride | mask >> stride

    def around(self, mask: int) -> int:
        """What shares an edge or a corner with `mask`."""
        sides = mask << 1 | mask >> 1
        wide = sides | mask
        return sides | wide << self.stride | wide >> self.stride

    def options(self, seekers: int, partners: int) -> dict[int, list[int]]:
        """For each of `seekers`, the `partners` beside it, all as bit indexes."""
        present = set(indexes(partners))
        steps = (-self.stride, -1, 1, self.stride)
        return {
            at: [at + step for step in steps if at + step in present] for at in indexes(seekers)
        }


grid_of = lru_cache(maxsize=64)(Grid)


def indexes(mask: int) -> list[int]:
    """Where the set bits are, lowest first."""
    found = []
    while mask:
        at = mask.bit_length() - 1
        found.append(at)
        mask ^= 1 << at
    found.reverse()
    return found


def singles(mask: int) -> list[int]:
    """Each set bit as a mask of its own, lowest first."""
    return [1 << at for at in indexes(mask)]


def packed_low(room: int, step: int) -> int:
    """The most tents that fit each run of `room` along `step`, pushed to the run's low end."""
    inner = room & room << step
    reachable = inner & inner << step
    packed = front = room ^ inner
    while front := front << 2 * step & reachable:
        packed |= front
    return packed


def packed_high(room: int, step: int) -> int:
    """As `packed_low`, pushed to the high end. The two agree on runs of odd length alone."""
    inner = room & room >> step
    reachable = inner & inner >> step
    packed = front = room ^ inner
    while front := front >> 2 * step & reachable:
        packed |= front
    return packed
