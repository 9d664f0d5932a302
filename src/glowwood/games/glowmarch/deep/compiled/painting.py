"""Small changes to a cavern's terrain, and a measure of litter that keeps it looking built."""

import numpy as np

from glowwood.games.glowmarch.deep.compiled.compiling import compiled, entry_point
from glowwood.games.glowmarch.deep.compiled.draws import below
from glowwood.games.glowmarch.deep.compiled.records import (
    AIR,
    BASALT,
    BLIGHT,
    CELLS,
    CRUST,
    HAVEN,
    LOAM,
    SHELF,
    SPOUT_LEFT,
    SPOUT_RIGHT,
    Record,
)
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

# A flaw counts as this many corners.
FLAW = 12
MOST_NEW_LITTER = 4
EDIT_DRAWS = 30
# Boxes to paint: a kind, a width and a height.
BOXES = np.array(
    [
        *((AIR, w, h) for w, h in ((1, 1), (1, 1), (2, 1), (3, 1), (1, 2), (2, 2), (1, 3))),
        *((BASALT, w, h) for w, h in ((1, 1), (1, 1), (2, 1), (3, 1), (1, 2), (1, 3))),
        *((LOAM, w, h) for w, h in ((1, 1), (2, 1), (1, 2), (2, 2), (1, 3))),
        *((CRUST, w, 1) for w in (1, 2, 2, 3, 4)),
        *((BLIGHT, w, 1) for w in (1, 2, 2, 3)),
    ]
)
NEIGHBOURS = np.array([-1, 1, -WIDTH, WIDTH])
# A row is a number with a bit for each column. These are the columns inside the outer wall.
INNER = (1 << WIDTH - 1) - 2
SOLID, ATTACHED = SHELF + 1, SHELF + 2

SITE = np.dtype(
    [
        *((name, "i8") for name in ("random", "left", "top", "right", "bottom")),
        # Whether crust belongs in thick beds, and not only in floors one cell deep.
        ("has_beds", "i8"),
        # By kind of terrain, its rows.
        ("rows", "i8", (ATTACHED + 1, HEIGHT)),
        ("stack", "i8", CELLS),
        *((name, "i1", CELLS) for name in ("terrain", "edited")),
    ],
    align=True,
)


@entry_point
def litter_of(sites: Record) -> int:
    return litter(sites[0], sites[0].terrain, 1 << 30)


@entry_point
def edit_tidily(sites: Record, near: Record) -> bool:
    """Put in `edited` a change near these cells that adds little litter, if one is found."""
    site = sites[0]
    limit = litter(site, site.terrain, 1 << 30) + MOST_NEW_LITTER
    for _ in range(EDIT_DRAWS):
        if edit(site, near[below(site, len(near))]) and litter(site, site.edited, limit) <= limit:
            return True
    return False


@compiled
def litter(site: Record, terrain: Record, limit: int) -> int:
    """The corners of rock and loam, and more for each flaw, such as a leaking pool or loose rock.

    A count that is over `limit` may be incomplete.
    """
    rows = site.rows
    for y in range(HEIGHT):
        for kind in range(SOLID):
            rows[kind, y] = 0
        for x in range(WIDTH):
            rows[terrain[y * WIDTH + x], y] |= 1 << x
        rows[SOLID, y] = rows[BASALT, y] | rows[LOAM, y] | rows[CRUST, y]
    count = thin_corners = 0
    for y in range(1, HEIGHT):
        count += _corners(rows[SOLID, y - 1], rows[SOLID, y])
        count += _corners(rows[LOAM, y - 1], rows[LOAM, y])
        thin_corners += _corners(0, rows[BLIGHT, y])
        if site.has_beds:
            count += _corners(rows[CRUST, y - 1], rows[CRUST, y])
        else:
            thin_corners += _corners(0, rows[CRUST, y])
        if y < HEIGHT - 1:
            count += FLAW * _flaws(rows, y, site.has_beds)
    count += thin_corners // 2
    return count if count > limit else count + FLAW * _loose(rows)


@compiled
def _flaws(rows: Record, y: int, has_beds: int) -> int:
    over, solid, under = rows[SOLID, y - 1], rows[SOLID, y], rows[SOLID, y + 1]
    blight, crust = rows[BLIGHT, y], rows[CRUST, y]
    rim, floor = solid & ~crust | blight, under & ~rows[CRUST, y + 1]
    right, left = rows[SPOUT_RIGHT, y], rows[SPOUT_LEFT, y]
    fixtures = rows[HAVEN, y] | right | left
    count = _bits(blight & ~(rim << 1 & rim >> 1 & (floor | rows[BLIGHT, y + 1]) & ~over))
    count += _bits(blight & ~(blight << 1 | blight >> 1))
    lone_crust = crust & ~(crust << 1 | crust >> 1)
    if has_beds:
        count += _bits(lone_crust & ~(rows[CRUST, y - 1] | rows[CRUST, y + 1]))
    else:
        count += _bits(lone_crust) + _bits(crust & (over | under))
    for kind in (BASALT, LOAM):
        same = rows[kind, y]
        count += _bits(same & ~(same << 1 | same >> 1 | rows[kind, y - 1] | rows[kind, y + 1]))
    # A niche one cell wide.
    count += _bits(~solid & solid << 1 & solid >> 1 & (over | under))
    count += _bits(fixtures & ~floor) + _bits(fixtures & fixtures << 1)
    count += _bits(right & ~solid << 1 | left & ~solid >> 1)
    # Two cells that touch only at a corner.
    return count + _bits((solid ^ solid >> 1) & (solid ^ under) & ~(solid ^ under >> 1) & INNER)


@compiled
def _corners(upper: int, lower: int) -> int:
    return _bits((upper ^ upper >> 1 ^ lower ^ lower >> 1) & (INNER | 1))


@compiled
def _loose(rows: Record) -> int:
    """The cells of rock that are not joined to the outer wall."""
    for y in range(HEIGHT):
        rows[ATTACHED, y] = rows[SOLID, y] & (~INNER if 0 < y < HEIGHT - 1 else -1)
    has_grown, loose = True, 0
    while has_grown:
        has_grown, loose = False, 0
        for y in range(1, HEIGHT - 1):
            old = rows[ATTACHED, y]
            new = old | old << 1 | old >> 1 | rows[ATTACHED, y - 1] | rows[ATTACHED, y + 1]
            rows[ATTACHED, y] = new = new & rows[SOLID, y]
            has_grown |= new != old
            loose += _bits(rows[SOLID, y] ^ new)
    return loose


@compiled
def _bits(row: int) -> int:
    count = 0
    while row:
        row &= row - 1
        count += 1
    return count


@compiled
def edit(site: Record, cell: int) -> bool:
    """Put in `edited` the terrain with one change beside a cell. It may well be an ugly one."""
    for each in range(CELLS):
        site.edited[each] = site.terrain[each]
    x, y = cell % WIDTH + below(site, 3) - 1, cell // WIDTH + min(1, below(site, 5) - 1)
    if not _is_inside(site, x, y):
        return False
    draw = below(site, 20)
    if draw == 0:
        _recast(site, y * WIDTH + x)
    elif draw < 8:
        _move_edge(site, x, y)
    else:
        _paint_box(site, x, y)
    changes = 0
    for each in range(CELLS):
        old, new = site.terrain[each], site.edited[each]
        if old != new:
            if SPOUT_RIGHT <= old <= HAVEN or SPOUT_RIGHT <= new <= HAVEN:
                return False
            changes += 1
    return changes > 0


@compiled
def _paint_box(site: Record, x: int, y: int) -> None:
    box = below(site, len(BOXES))
    kind, width, height = BOXES[box, 0], BOXES[box, 1], BOXES[box, 2]
    left, top = x - below(site, width), y - below(site, height)
    is_hollowed = kind == CRUST and below(site, 2)
    for column in range(left, left + width):
        for row in range(top, top + height):
            _paint(site, column, row, kind)
        if is_hollowed:
            _paint(site, column, top + 1, AIR)


@compiled
def _move_edge(site: Record, x: int, y: int) -> None:
    """Make a short line of cells like the line beside it, which moves a wall or a floor."""
    is_level, length = below(site, 2), 1 + below(site, 5)
    offset, first = NEIGHBOURS[2 * is_level + below(site, 2)], -below(site, length)
    for along in range(first, first + length):
        column, row = x + along * is_level, y + along * (1 - is_level)
        if _is_inside(site, column, row):
            _paint(site, column, row, site.terrain[row * WIDTH + column + offset])


@compiled
def _recast(site: Record, cell: int) -> None:
    """Turn a whole bed of loam, bridge of crust or pool into something else."""
    old, new = site.terrain[cell], (BASALT, BASALT, AIR, LOAM, CRUST)[below(site, 5)]
    if old == new or old not in (LOAM, CRUST, BLIGHT):
        return
    site.stack[0], site.edited[cell], depth = cell, new, 1
    while depth:
        depth -= 1
        cell = site.stack[depth]
        for side in range(len(NEIGHBOURS)):
            beside = cell + NEIGHBOURS[side]
            if site.edited[beside] == old:
                site.stack[depth], site.edited[beside] = beside, new
                depth += 1


@compiled
def _paint(site: Record, x: int, y: int, kind: int) -> None:
    if _is_inside(site, x, y):
        site.edited[y * WIDTH + x] = kind


@compiled
def _is_inside(site: Record, x: int, y: int) -> bool:
    return bool(site.left <= x < site.right and site.top <= y < site.bottom)
