"""Turning a bare route into a cavern: dead ends, vaults, grottoes, stalactites and veins of loam.

Nothing here touches the rock that the stream relies on, or joins one room to another. So the
route stays as it was laid, and gains no shortcut.
"""

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.caverns.masks import (
    GRID,
    INTERIOR,
    beside,
    down,
    flood,
    oval,
    parts,
    place_of,
    spots,
    spread,
    surround,
    up,
)
from glowwood.games.glowmarch.caverns.passages import DEAD_END
from glowwood.games.glowmarch.caverns.route import FACINGS, Route
from glowwood.games.glowmarch.terrain import AIR, BASALT, BLIGHT, CRUST, HEIGHT, LOAM, WIDTH


def weather(rng: Rng, route: Route, dead_ends: int) -> tuple[str, ...]:
    """The rows of a cavern around this route."""
    rock = Rock(rng, route)
    for _ in range(dead_ends):
        rock.add_dead_end()
    rock.thicken_floors()
    rock.raise_vaults()
    rock.hollow_grottoes()
    rock.hang_stalactites()
    rock.fill_basins()
    rock.swell_loam()
    rock.run_veins()
    return rock.rows()


class Rock:
    """A cavern being shaped. A room is open space with at most one obstacle in it."""

    def __init__(self, rng: Rng, route: Route) -> None:
        self.rng = rng
        self.layers = dict.fromkeys((AIR, LOAM, BLIGHT, CRUST), 0)
        self.bearing = route.rock
        self.soft = 0
        self.rooms: list[int] = []
        crowded: list[bool] = []
        for _, shape, shift in route.laid:
            self._paint(shape.layers, shift)
            walled = LOAM in shape.layers
            obstacle = bool(shape.marks) and not walled
            for part in parts((shape.soft & ~shape.layers.get(LOAM, 0)) << shift):
                near = next((i for i, room in enumerate(self.rooms) if room & spread(part)), None)
                if near is None or (obstacle and crowded[near]):
                    self.rooms.append(part)
                    crowded.append(obstacle)
                else:
                    self.rooms[near] |= part
                    crowded[near] |= obstacle
        self.drawn = self.soft
        self.footpath = self.layers[AIR] & up(self.bearing)

    def _paint(self, layers: dict[str, int], shift: int = 0) -> None:
        for kind, cells in layers.items():
            self.layers[kind] = self.layers.get(kind, 0) | cells << shift
            self.soft |= cells << shift

    def _carvable(self, room: int) -> int:
        """The rock that a room may grow into."""
        lined = self.layers[LOAM] | self.layers[BLIGHT] | self.layers[CRUST]
        others = self.soft & ~room & ~lined
        return INTERIOR & ~(self.soft | self.bearing | surround(others) | spread(lined))

    def _carve(self, index: int, cells: int) -> None:
        room = self.rooms[index]
        self.rooms[index] = flood(room, cells & self._carvable(room))
        self._paint({AIR: self.rooms[index] & ~room})

    def add_dead_end(self) -> None:
        starts = spots(self.footpath)
        for _ in range(60):
            start = self.rng.choice(starts)
            shape = DEAD_END.draw(self.rng, self.rng.choice(FACINGS))
            shift = start - (shape.entry.at - shape.entry.facing)
            if shift < 0:
                continue
            loam, soft = shape.layers[LOAM] << shift, shape.soft << shift
            pocket = soft ^ loam
            room = next(room for room in self.rooms if room >> start & 1)
            if (
                soft & (self.soft | ~INTERIOR)
                or pocket & self.bearing
                or (spread(pocket) | shape.rock << shift) & self.soft
                or spread(loam) & self.soft & ~(room & self.layers[AIR])
            ):
                continue
            self._paint(shape.layers, shift)
            self.bearing |= shape.rock << shift
            self.drawn |= soft
            self.rooms.append(pocket)
            return

    def thicken_floors(self) -> None:
        """Keep a tapering keel of rock under some floors, so that not all wear to thin ribs."""
        rng = self.rng
        for _ in range(5):
            keel = self.bearing & oval(rng, rng.choice(spots(self.footpath)), 4, 2)
            while keel := down(keel & keel << 1 & keel >> 1) & ~self.soft:
                self.bearing |= keel

    def raise_vaults(self) -> None:
        rng = self.rng
        for at in rng.shuffled(spots(self.layers[AIR] & down(~self.soft)))[:22]:
            index = next(i for i, room in enumerate(self.rooms) if room >> at & 1)
            self._carve(index, oval(rng, at, rng.between(2, 4), rng.between(1, 3)))

    def hollow_grottoes(self) -> None:
        """Open up what thick rock is left: as a wing of a room if one is near, or else sealed."""
        rng = self.rng
        for _ in range(4):
            free = self._carvable(0)
            if not (deep := spots(free & ~spread(~free & GRID))):
                return
            at = rng.choice(deep)
            hollow = oval(rng, at, rng.between(3, 4), rng.between(1, 2))
            near = [i for i, room in enumerate(self.rooms) if room & spread(hollow)]
            if near:
                self._carve(rng.choice(near), hollow)
            if not self.soft >> at & 1 and self._carvable(0) >> at & 1:
                self._paint({AIR: 1 << at})
                self.rooms.append(1 << at)
                self._carve(-1, hollow)

    def hang_stalactites(self) -> None:
        for at in self.rng.shuffled(spots(self.layers[AIR] & down(~self.soft)))[:16]:
            tip = 1 << at
            for _ in range(self.rng.between(1, 2)):
                below = down(tip)
                if tip & self.drawn or (beside(tip | below) | below) & ~self.layers[AIR]:
                    break
                self.layers[AIR] ^= tip
                self.soft ^= tip
                tip = below

    def fill_basins(self) -> None:
        """Blight gathers in the hollows that lie off the route."""
        loose = self.layers[AIR] & ~self.drawn
        for _ in range(2):
            floors = loose & self.layers[AIR] & up(~self.soft | self.layers[BLIGHT])
            for basin in parts(floors & down(self.layers[AIR])):
                if not beside(basin) & ~basin & self.soft and self.rng.chance(0.7):
                    self.layers[AIR] ^= basin
                    self.layers[BLIGHT] |= basin

    def swell_loam(self) -> None:
        """Spread each mass of loam into the rock behind it, where no Chalkback can reach."""
        rng = self.rng
        for mass in parts(self.layers[LOAM]):
            free = GRID & ~(self.bearing | spread(self.soft & ~mass))
            swelling = oval(rng, rng.choice(spots(mass)), rng.between(2, 4), 2)
            self._paint({LOAM: flood(mass, swelling & free)})

    def run_veins(self) -> None:
        """Loam that touches one room at most, and so leads nowhere."""
        rng = self.rng
        for at in rng.shuffled(spots(GRID & ~self.soft))[:12]:
            room = next((room for room in self.rooms if room & surround(1 << at)), 0)
            free = GRID & ~(self.soft | spread(self.soft & ~(room & self.layers[AIR])))
            if free >> at & 1:
                vein = flood(1 << at, oval(rng, at, rng.between(2, 4), rng.between(1, 2)) & free)
                if vein.bit_count() >= 5:
                    self._paint({LOAM: vein})

    def rows(self) -> tuple[str, ...]:
        grid = [[BASALT] * WIDTH for _ in range(HEIGHT)]
        for kind, cells in self.layers.items():
            for x, y in map(place_of, spots(cells)):
                grid[y][x] = kind
        return tuple(map("".join, grid))
