"""Small changes to a cavern's terrain, and a measure of litter that keeps it looking built."""

import math
from collections.abc import Sequence
from functools import lru_cache

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.deep.rooms import Room

W = t.WIDTH
EVERYWHERE = (1 << t.CELLS) - 1
# A flaw counts as this many corners.
FLAW = 12
MOST_NEW_LITTER = 4
EDIT_DRAWS = 30
FIXTURES = (t.HAVEN, *t.SPOUTS)
# Boxes to paint: a kind, a width and a height.
BLOCKS = (
    *((t.AIR, w, h) for w, h in ((1, 1), (1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (1, 3))),
    *((t.BASALT, w, h) for w, h in ((1, 1), (1, 1), (2, 1), (3, 1), (1, 2), (1, 3))),
    *((t.LOAM, w, h) for w, h in ((1, 1), (2, 1), (1, 2), (2, 2), (1, 3))),
    *((t.CRUST, w, 1) for w in (1, 2, 2, 3, 4)),
    *((t.BLIGHT, w, 1) for w in (1, 2, 3)),
)


def _table(kinds: str) -> bytes:
    digits = "".join("1" if kind in kinds else "0" for kind in t.LEGEND)
    return bytes.maketrans("".join(t.LEGEND).encode(), digits.encode())


_TABLES = [_table(kinds) for kinds in (t.BASALT, t.LOAM, t.CRUST, t.BLIGHT, *FIXTURES)]


@lru_cache(maxsize=256)
def litter(terrain: str, limit: float = math.inf) -> int:
    """The corners of rock and loam, and more for each flaw, such as a leaking pool or loose rock.

    A count that is over `limit` may be incomplete.
    """
    backwards = terrain[::-1].encode()
    basalt, loam, crust, blight, haven, right, left = (
        int(backwards.translate(to), 2) for to in _TABLES
    )
    fixtures = haven | right | left
    firm = basalt | loam
    solid = firm | crust
    clear, basin = EVERYWHERE ^ solid, firm | blight
    flaws = (
        blight & ~(basin << 1 & basin >> 1 & basin >> W & ~solid << W),
        blight & ~(blight << 1 | blight >> 1),
        crust & (solid << W | solid >> W),
        crust & ~(crust << 1 | crust >> 1),
        loam & ~_around(loam),
        basalt & ~_around(basalt),
        clear & solid << 1 & solid >> 1 & (solid >> W | solid << W),
        fixtures & ~(firm >> W),
        fixtures & _around(fixtures),
        right & ~solid << 1 | left & ~solid >> 1,
        # Two cells that touch only at a corner.
        (solid ^ solid >> 1) & (solid ^ solid >> W) & ~(solid ^ solid >> W + 1),
    )
    corners = _corners(solid) + _corners(loam) + _corners(crust | blight) // 4
    count = corners + FLAW * sum(map(int.bit_count, flaws))
    return count if count > limit else count + FLAW * (solid ^ _attached(solid)).bit_count()


def _around(cells: int) -> int:
    return cells << 1 | cells >> 1 | cells << W | cells >> W


def _corners(cells: int) -> int:
    return (cells ^ cells >> 1 ^ cells >> W ^ cells >> W + 1).bit_count()


def _attached(solid: int) -> int:
    """The rock that is joined to the cavern's outer wall."""
    joined = 1
    while (grown := joined | _around(joined) & solid) != joined:
        joined = grown
    return joined


def tidily_altered(rng: Rng, terrain: str, near: Sequence[int], bounds: Room) -> str:
    """The terrain with a change near these cells that adds little litter, if one is found."""
    limit = litter(terrain) + MOST_NEW_LITTER
    for _ in range(EDIT_DRAWS if near else 0):
        edited = _altered(rng, terrain, near, bounds)
        if edited != terrain and litter(edited, limit) <= limit:
            return edited
    return terrain


def _altered(rng: Rng, terrain: str, near: Sequence[int], bounds: Room) -> str:
    """The terrain with one change beside one of these cells. It may well be an ugly one."""
    cell = rng.choice(near)
    draw = rng.fraction()
    if draw < 0.03:
        return _move_spout(rng, terrain)
    x, y = t.position(cell)
    x, y = x + rng.between(-1, 1), y + rng.choice((-1, 0, 0, 1, 1, 1))
    if draw < 0.1:
        return _recast(rng, terrain, t.cell_at(x, y)) if t.in_bounds(x, y) else terrain
    kind, width, height = rng.choice(BLOCKS)
    left, top = x - rng.below(width), y - rng.below(height)
    right, bottom = min(bounds.right, left + width), min(bounds.bottom, top + height)
    left, top = max(bounds.left, left), max(bounds.top, top)
    if left >= right:
        return terrain
    painted = terrain
    for row in range(top, bottom):
        painted = _painted(painted, t.cell_at(left, row), kind * (right - left))
    if kind == t.CRUST and bottom < bounds.bottom and rng.chance(0.5):
        under = rng.choice((t.AIR, t.AIR, t.BLIGHT))
        painted = _painted(painted, t.cell_at(left, bottom), under * (right - left))
    return painted if all(painted.count(f) == terrain.count(f) for f in FIXTURES) else terrain


def _painted(terrain: str, first: int, kinds: str) -> str:
    return terrain[:first] + kinds + terrain[first + len(kinds) :]


def _recast(rng: Rng, terrain: str, cell: int) -> str:
    """Turn a whole bed of loam, bridge of crust or pool into something else."""
    old = terrain[cell]
    if old not in (t.LOAM, t.CRUST, t.BLIGHT):
        return terrain
    new, cells, edge = rng.choice((t.BASALT, t.BASALT, t.AIR, t.LOAM)), list(terrain), [cell]
    while edge and new != old:
        if cells[cell := edge.pop()] == old:
            cells[cell] = new
            edge += (cell - 1, cell + 1, cell - W, cell + W)
    return "".join(cells)


def _move_spout(rng: Rng, terrain: str) -> str:
    cell, _ = rng.choice(t.spouts(terrain))
    target = rng.choice(floor_cells(terrain))
    spout, facing = rng.choice(list(t.SPOUTS.items()))
    emptied = t.with_cell(terrain, cell, t.AIR)
    if emptied[target] != t.AIR or emptied[target + facing] != t.AIR:
        return terrain
    return t.with_cell(emptied, target, spout)


def floor_cells(terrain: str) -> list[int]:
    """The air cells with firm ground beneath."""
    return [
        cell
        for cell in range(t.CELLS - W)
        if terrain[cell] == t.AIR and terrain[cell + W] in (t.BASALT, t.LOAM)
    ]


def with_haven(terrain: str, cell: int) -> str:
    return t.with_cell(terrain.replace(t.HAVEN, t.AIR), cell, t.HAVEN)
