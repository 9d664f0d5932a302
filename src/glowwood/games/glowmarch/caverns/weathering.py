"""Turning a bare route into a cavern: dead ends, vaults, grottoes, stalactites and veins of loam.

Nothing here opens the rock that the stream relies on, or joins one room to another. So the
route stays as it was laid, and gains no shortcut.
"""

from itertools import product

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.caverns.masks import (
    GRID,
    INTERIOR,
    beside,
    down,
    flood,
    oval,
    parts,
    spot,
    spots,
    spread,
    surround,
    up,
)
from glowwood.games.glowmarch.caverns.passages import FALSE_FLOOR, FALSE_WALL
from glowwood.games.glowmarch.caverns.pieces import FACINGS
from glowwood.games.glowmarch.caverns.route import EXTERIOR, Route
from glowwood.games.glowmarch.terrain import AIR, BASALT, BLIGHT, CRUST, HEIGHT, LOAM, WIDTH

# The first stages are kept plain, so that what they teach stands out.
FIRST_DECOY = 3
SMALLEST_GROTTO = 7
SMALLEST_VEIN = 6


def weather(rng: Rng, route: Route, stage: int) -> tuple[str, ...]:
    """The rows of a cavern around this route."""
    rock = Rock(rng, route)
    decoys = max(0, stage + 1 - FIRST_DECOY)
    for _ in range(min(decoys, rng.between(1, 3))):
        rock.add_dead_end()
    rock.thicken_floors()
    rock.raise_vaults()
    rock.hollow_grottoes()
    rock.smooth()
    rock.hang_stalactites()
    rock.fill_basins()
    rock.swell_loam()
    rock.run_veins(min(decoys, rng.between(1, 4)))
    return rock.rows()


def _ragged_rim(rng: Rng) -> int:
    """Rock that is never worn away, and keeps the cavern from being as square as its grid."""
    rim = GRID & ~INTERIOR
    for x, y in product((0, WIDTH - 1), (0, HEIGHT - 1)):
        rim |= oval(rng, spot(x, y), rng.between(3, 6), rng.between(2, 3))
    for at in rng.shuffled(spots(GRID & ~INTERIOR))[:8]:
        rim |= oval(rng, at, 2, rng.between(1, 2))
    return rim


class Rock:
    """A cavern being shaped. A room is open space with at most one obstacle in it."""

    def __init__(self, rng: Rng, route: Route) -> None:
        self.rng = rng
        self.layers = dict.fromkeys((AIR, LOAM, BLIGHT, CRUST), 0)
        # Cells that have to stay solid, and cells that are not basalt.
        self.bearing = route.rock
        self.soft = 0
        self.rooms: list[int] = []
        crowded: list[bool] = []
        for _, shape, shift in route.laid:
            self._paint(shape.layers, shift)
            spaces = list(parts((shape.soft & ~shape.layers.get(LOAM, 0)) << shift))
            # Loam that parts two spaces is an obstacle between rooms, not in one.
            obstacle = bool(shape.marks) and len(spaces) == 1
            for part in spaces:
                near = next((i for i, room in enumerate(self.rooms) if room & spread(part)), None)
                if near is None or (obstacle and crowded[near]):
                    self.rooms.append(part)
                    crowded.append(obstacle)
                else:
                    self.rooms[near] |= part
                    crowded[near] |= obstacle
        # What sketches drew is never filled in again.
        self.drawn = self.soft
        self.shell = _ragged_rim(rng)
        self.footpath = self.layers[AIR] & up(self.bearing)

    def _paint(self, layers: dict[str, int], shift: int = 0) -> None:
        for kind, cells in layers.items():
            self.layers[kind] = self.layers.get(kind, 0) | cells << shift
            self.soft |= cells << shift

    def _carvable(self, room: int) -> int:
        """The rock that a room may grow into."""
        lined = self.layers[LOAM] | self.layers[BLIGHT] | self.layers[CRUST]
        others = self.soft & ~room & ~lined
        return GRID & ~(self.shell | self.soft | self.bearing | surround(others) | spread(lined))

    def _carve(self, index: int, cells: int) -> None:
        room = self.rooms[index]
        self.rooms[index] = flood(room, cells & self._carvable(room))
        self._paint({AIR: self.rooms[index] & ~room})

    def add_dead_end(self) -> None:
        """Loam beside or under the route, with a pocket behind it that leads nowhere."""
        starts, taken = spots(self.footpath), self.soft | EXTERIOR
        # Few places have a wall to gnaw, so that kind is given many more tries.
        for piece in [FALSE_WALL] * 80 + [FALSE_FLOOR] * 30:
            start = self.rng.choice(starts)
            shape = piece.draw(self.rng, self.rng.choice(FACINGS))
            shift = start - (shape.entry.at - shape.entry.facing)
            if shift < 0 or shape.soft << shift & taken:
                continue
            loam, soft = shape.layers[LOAM] << shift, shape.soft << shift
            pocket = soft ^ loam
            room = next(room for room in self.rooms if room >> start & 1)
            if (
                pocket & self.bearing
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
        floors = spots(self.footpath)
        for _ in range(5):
            keel = self.bearing & oval(rng, rng.choice(floors), 4, 2)
            while keel := down(keel & keel << 1 & keel >> 1) & ~self.soft:
                self.bearing |= keel

    def raise_vaults(self) -> None:
        """Wear the roof away in rough ovals."""
        rng = self.rng
        for at in rng.shuffled(spots(self.layers[AIR] & down(~self.soft)))[:22]:
            index = next(i for i, room in enumerate(self.rooms) if room >> at & 1)
            self._carve(index, oval(rng, at, rng.between(2, 4), rng.between(1, 3)))

    def hollow_grottoes(self) -> None:
        """Open up what thick rock is left: as a wing of a room if one is near, or else sealed."""
        rng = self.rng
        for _ in range(4):
            free = self._carvable(0)
            if not (deep := spots(free & beside(free) & up(free))):
                return
            at = rng.choice(deep)
            hollow = oval(rng, at, rng.between(3, 5), rng.between(2, 3))
            for index in rng.shuffled(range(len(self.rooms))):
                self._carve(index, hollow)
            free = self._carvable(0) & hollow
            grotto = flood(free & 1 << at, free)
            if grotto.bit_count() >= SMALLEST_GROTTO:
                self._paint({AIR: grotto})
                self.rooms.append(grotto)

    def smooth(self) -> None:
        """Wear away lone teeth of rock, and fill in lone notches."""
        for index in range(len(self.rooms)):
            air = self.layers[AIR]
            self._carve(index, air << 1 & air >> 1 | up(air) & down(air))
        rock = ~self.soft
        notches = rock << 1 & rock >> 1 | up(rock) & down(rock)
        self._fill(notches & self.layers[AIR] & ~self.drawn)
        for space in parts(self.layers[AIR]):
            if space.bit_count() < SMALLEST_GROTTO and not space & self.drawn:
                self._fill(space)

    def _fill(self, cells: int) -> None:
        self.layers[AIR] &= ~cells
        self.soft &= ~cells

    def hang_stalactites(self) -> None:
        for at in self.rng.shuffled(spots(self.layers[AIR] & down(~self.soft)))[:14]:
            spike, tip = 0, 1 << at
            for _ in range(self.rng.between(2, 3)):
                if tip & self.drawn or (beside(tip | down(tip)) | down(tip)) & ~self.layers[AIR]:
                    break
                spike, tip = spike | tip, down(tip)
            if spike.bit_count() > 1 or self.rng.chance(0.3):
                self._fill(spike)

    def fill_basins(self) -> None:
        """Blight gathers in the hollows that lie off the route."""
        loose = self.layers[AIR] & ~self.drawn
        for basin in parts(loose & up(~self.soft) & down(self.layers[AIR])):
            holds = basin.bit_count() > 1 and not beside(basin) & ~basin & self.soft
            if holds and self.rng.chance(0.6):
                self.layers[AIR] ^= basin
                self.layers[BLIGHT] |= basin

    def swell_loam(self) -> None:
        """Spread each mass of loam into the rock behind it, where no Chalkback can reach."""
        rng = self.rng
        for mass in parts(self.layers[LOAM]):
            free = INTERIOR & ~(self.bearing | spread(self.soft & ~mass))
            swelling = oval(rng, rng.choice(spots(mass)), rng.between(2, 4), 2)
            self._paint({LOAM: flood(mass, swelling & free)})

    def run_veins(self, count: int) -> None:
        """Loam that touches one room at most, and so leads nowhere new."""
        rng = self.rng
        for at in rng.shuffled(spots(INTERIOR & ~self.soft))[: 3 * count]:
            room = next((room for room in self.rooms if room & surround(1 << at)), 0)
            free = GRID & ~(self.soft | spread(self.soft & ~(room & self.layers[AIR])))
            free &= oval(rng, at, rng.between(3, 4), rng.between(1, 2))
            vein = flood(free & 1 << at, free)
            if count and vein.bit_count() >= SMALLEST_VEIN:
                self._paint({LOAM: vein})
                count -= 1

    def rows(self) -> tuple[str, ...]:
        kinds = [BASALT] * spot(0, HEIGHT)
        for kind, cells in self.layers.items():
            for at in spots(cells):
                kinds[at] = kind
        return tuple("".join(kinds[spot(0, y) : spot(WIDTH, y)]) for y in range(HEIGHT))
