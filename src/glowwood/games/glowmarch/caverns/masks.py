"""Sets of cells as integers, a bit for each, with a margin so that shifts never wrap."""

from collections.abc import Iterator
from functools import cache
from itertools import compress

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

ROW = WIDTH + 2
_ORIGIN = 2 * ROW + 1
_ZERO_AND_ONE = bytes.maketrans(b"01", bytes([0, 1]))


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
    """The numbers of the cells' bits, in rising order."""
    digits = f"{cells:b}"[::-1].encode().translate(_ZERO_AND_ONE)
    return list(compress(range(len(digits)), digits))


def oval(rng: Rng, centre: int, half_width: int, half_height: int) -> int:
    """A rough oval, cut to the grid."""
    x, y = place_of(centre)
    cells, fraction = 0, rng.fraction
    for dy, reach in _oval_rows(half_width, half_height):
        if 0 <= y + dy < HEIGHT:
            # Each end of a row falls a cell short half of the time.
            left, right = x - reach + (fraction() >= 0.5), x + reach - (fraction() >= 0.5)
            cells |= _top_row(left, right) << (y + dy) * ROW
    return cells


@cache
def _oval_rows(half_width: int, half_height: int) -> list[tuple[int, int]]:
    """Each row of a true oval, counted from its centre, and how far it reaches to each side."""
    scale = half_height**2 + half_height + 1
    rows = range(-half_height, half_height + 1)
    return [(dy, half_width - half_width * dy**2 // scale) for dy in rows]


@cache
def _top_row(left: int, right: int) -> int:
    left, right = max(0, left), min(WIDTH - 1, right)
    return box(left, 0, right, 0) if left <= right else 0
