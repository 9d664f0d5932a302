"""The grid and what its cells are made of. Terrain is a string with a character a cell."""

from glowwood.games.glowmarch.constants import Facing

WIDTH = 18
HEIGHT = 20
CELLS = WIDTH * HEIGHT

AIR, BLIGHT, PUFFCAP, HAVEN = ".", "x", "*", "H"
SPOUT_RIGHT, SPOUT_LEFT = ">", "<"
BASALT, LOAM, CRUST, SHELF = "#", "o", "~", "="

LEGEND = {
    AIR: "air",
    BLIGHT: "blight",
    PUFFCAP: "puffcap",
    SPOUT_RIGHT: "Spout facing right",
    SPOUT_LEFT: "Spout facing left",
    HAVEN: "Haven",
    BASALT: "basalt",
    LOAM: "loam",
    CRUST: "crust",
    SHELF: "shelf",
}
DIGGABLE = frozenset({LOAM, CRUST, SHELF})
SOLID = DIGGABLE | {BASALT}
SPOUTS: dict[str, Facing] = {SPOUT_RIGHT: 1, SPOUT_LEFT: -1}

# One cell past the grid stands for everything outside it. `walled` makes that cell basalt,
# so the tables of neighbours below need no bounds checks.
OUTSIDE = CELLS


def walled(terrain: str) -> str:
    return terrain + BASALT


def in_bounds(x: int, y: int) -> bool:
    return 0 <= x < WIDTH and 0 <= y < HEIGHT


def cell_at(x: int, y: int) -> int:
    return x + y * WIDTH


def position(cell: int) -> tuple[int, int]:
    return cell % WIDTH, cell // WIDTH


def _neighbours(dx: int, dy: int) -> tuple[int, ...]:
    moved = ((x + dx, y + dy) for x, y in map(position, range(CELLS)))
    return (*(cell_at(x, y) if in_bounds(x, y) else OUTSIDE for x, y in moved), OUTSIDE)


ABOVE = _neighbours(0, -1)
BELOW = _neighbours(0, 1)
# By facing: 1 is rightward and -1 leftward.
AHEAD = {1: _neighbours(1, 0), -1: _neighbours(-1, 0)}


def with_cell(terrain: str, cell: int, kind: str) -> str:
    return terrain[:cell] + kind + terrain[cell + 1 :]


def to_rows(cells: str) -> list[str]:
    return [cells[start : start + WIDTH] for start in range(0, CELLS, WIDTH)]


def spouts(terrain: str) -> list[tuple[int, Facing]]:
    """The cell and facing of each Spout, by cell."""
    found = []
    for kind, facing in SPOUTS.items():
        cell = terrain.find(kind)
        while cell >= 0:
            found.append((cell, facing))
            cell = terrain.find(kind, cell + 1)
    return sorted(found)
