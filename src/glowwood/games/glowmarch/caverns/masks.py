"""Sets of cells as integers, a bit for each, with a margin so that shifts never wrap."""

from collections.abc import Iterator

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

ROW = WIDTH + 2
_ORIGIN = 2 * ROW + 1


def spot(x: int, y: int) -> int:
    """The number of a cell's bit."""
    return _ORIGIN + x + y * ROW


def place_of(at: int) -> tuple[int, int]:
    y, x = divmod(at - _ORIGIN, ROW)
    return x, y


def box(left: int, top: int, right: int, bottom: int) -> int:
    line = (1 << right - left + 1) - 1
    return sum(line << spot(left, y) for y in range(top, bottom + 1))


GRID = box(0, 0, WIDTH - 1, HEIGHT - 1)
# A rim of rock frames every cavern.
INTERIOR = box(1, 1, WIDTH - 2, HEIGHT - 2)


def up(cells: int) -> int:
    return cells >> ROW


def down(cells: int) -> int:
    return cells << ROW


def beside(cells: int) -> int:
    return cells << 1 | cells >> 1


def spread(cells: int) -> int:
    """The cells, and all that share an edge with one."""
    return cells | cells << 1 | cells >> 1 | cells << ROW | cells >> ROW


def surround(cells: int) -> int:
    """The cells, and all that share an edge or a corner with one."""
    cells |= cells << 1 | cells >> 1
    return cells | cells << ROW | cells >> ROW


def flood(start: int, within: int) -> int:
    """`start`, and all of `within` that can be reached from it."""
    while (wider := start | spread(start) & within) != start:
        start = wider
    return start


def parts(cells: int) -> Iterator[int]:
    """The connected parts, from the top."""
    while cells:
        part = flood(cells & -cells, cells)
        cells ^= part
        yield part


def spots(cells: int) -> list[int]:
    found = []
    while cells:
        lowest = cells & -cells
        found.append(lowest.bit_length() - 1)
        cells ^= lowest
    return found


def oval(rng: Rng, centre: int, half_width: int, half_height: int) -> int:
    """A rough oval, cut to the grid."""
    x, y = place_of(centre)
    cells = 0
    for row in range(max(0, y - half_height), min(HEIGHT - 1, y + half_height) + 1):
        reach = half_width - half_width * (row - y) ** 2 // (half_height**2 + half_height + 1)
        left = max(0, x - reach + rng.below(2))
        right = min(WIDTH - 1, x + reach - rng.below(2))
        if left <= right:
            cells |= box(left, row, right, row)
    return cells
