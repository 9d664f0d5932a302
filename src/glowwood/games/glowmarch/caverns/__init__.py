"""The ladder of caverns."""

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH


def generate(seed: int, stage: int) -> Cavern:
    """The cavern at this stage of a seed's ladder: galleries joined by loam to burrow through."""
    rng = Rng("glowmarch", seed, stage)
    grid = [["#"] * WIDTH for _ in range(HEIGHT)]
    floors = min(3, 1 + stage // 4)
    for level in range(floors + 1):
        top = 2 + 4 * level
        for y in (top, top + 1):
            grid[y][1:-1] = "." * (WIDTH - 2)
        if level < floors:
            x = rng.between(5, 11)
            for y in (top + 2, top + 3):
                grid[y][x : x + 2] = "oo"
    grid[3][1] = ">"
    grid[3 + 4 * floors][rng.choice((1, 16))] = "H"
    rows = tuple("".join(row) for row in grid)
    return Cavern(rows, 8, 5, 60, 2400, 300, Charges(burrow=floors, shelf=1))
