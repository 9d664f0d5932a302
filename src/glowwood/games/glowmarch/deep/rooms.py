"""Building a cavern with no route in mind: rooms, walls and floors between them, and fittings."""

from itertools import permutations, product
from typing import NamedTuple

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t

THICKEST = 4


class Room(NamedTuple):
    """The cells from `left` and `top` up to, but not including, `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


class Style(NamedTuple):
    """The largest room, and what to draw each part from. A repeated entry is drawn more often."""

    widest: int
    tallest: int
    wall_widths: tuple[int, ...]
    floor_depths: tuple[int, ...]
    # A letter for each choice: `o` loam, `~` crust, `x` a pool, `.` an opening and `#` none.
    walls: str
    floors: str


STYLES = {
    "keep": Style(8, 4, (1, 1, 2), (1, 2, 2), "ooo...#", "oo~~~..xx#"),
    "halls": Style(11, 7, (1, 2, 2), (1, 2, 2), "oo....", "oo~~~..xx"),
    "warren": Style(9, 3, (2, 2, 3), (1, 2, 2), "oooo...", "ooo~~..x#"),
    "shafts": Style(5, 8, (1, 1, 2), (1, 1, 2), "ooo...#", "oo~~~.x"),
    "bridges": Style(12, 4, (1, 2), (1, 1, 2), "oo...", "o~~~~~..x"),
    "quarry": Style(8, 5, (2, 3, 3), (2, 2, 3), "ooooo..", "oooo~~.x"),
}
WHOLE = Room(1, 1, t.WIDTH - 1, t.HEIGHT - 1)


def build(rng: Rng, style: Style, spouts: int, bounds: Room = WHOLE) -> str:
    """The terrain of a cavern with Spouts and no Haven."""
    site = _Rooms(rng, style)
    rooms = site.divide(bounds)
    for room in rooms:
        site.fill(room, t.AIR)
    for first, second in permutations(rooms, 2):
        site.join_beside(first, second)
        site.join_below(first, second)
    for room in rooms:
        if room.bottom == bounds.bottom and room.height > 1 and rng.chance(0.6):
            site.flood(room)
        site.furnish(room)
    for room in rooms:
        site.vault(room)
    site.add_spouts(rooms, spouts)
    return "".join(site.cells)


class Site:
    """Terrain that is being built, out of solid basalt."""

    def __init__(self) -> None:
        self.cells = [t.BASALT] * t.CELLS

    def at(self, x: int, y: int) -> str:
        return self.cells[t.cell_at(x, y)] if t.in_bounds(x, y) else t.BASALT

    def fill(self, box: Room, kind: str) -> None:
        for x, y in product(range(box.left, box.right), range(box.top, box.bottom)):
            self.cells[t.cell_at(x, y)] = kind


class _Rooms(Site):
    def __init__(self, rng: Rng, style: Style) -> None:
        super().__init__()
        self.rng = rng
        self.style = style

    def divide(self, room: Room) -> list[Room]:
        rng, style = self.rng, self.style
        wall, floor = rng.choice(style.wall_widths), rng.choice(style.floor_depths)
        too_wide = room.width > style.widest and room.width >= 6 + wall
        too_tall = room.height > style.tallest and room.height >= 3 + floor
        if too_wide and (not too_tall or rng.chance(0.55)):
            x = rng.between(room.left + 3, room.right - 3 - wall)
            return self.divide(room._replace(right=x)) + self.divide(room._replace(left=x + wall))
        if too_tall:
            y = rng.between(room.top + 2, room.bottom - 1 - floor)
            return self.divide(room._replace(bottom=y)) + self.divide(room._replace(top=y + floor))
        return [room]

    def join_beside(self, left: Room, right: Room) -> None:
        wall = Room(
            left.right, max(left.top, right.top), right.left, min(left.bottom, right.bottom)
        )
        if not (0 < wall.width < THICKEST and wall.height > 0):
            return
        kind = self.rng.choice(self.style.walls)
        if kind == t.AIR:
            wall = wall._replace(top=max(wall.top, wall.bottom - self.rng.choice((1, 2, 2, 9))))
        elif kind == t.LOAM and self.rng.chance(0.5):
            wall = wall._replace(bottom=min(max(left.bottom, right.bottom), wall.bottom + 3))
        self.fill(wall, kind)

    def join_below(self, upper: Room, lower: Room) -> None:
        left, right = max(upper.left, lower.left), min(upper.right, lower.right)
        if not 0 < lower.top - upper.bottom < THICKEST:
            return
        while right - left >= 2:
            kind = self.rng.choice(self.style.floors)
            width = min(right - left, self.rng.between(*((1, 3) if kind == t.AIR else (2, 4))))
            x = self.rng.between(left, min(left + 3, right - width))
            self._open_floor(Room(x, upper.bottom, x + width, lower.top), kind)
            left = x + width + self.rng.between(1, 3)

    def _open_floor(self, span: Room, kind: str) -> None:
        surface = span._replace(bottom=span.top + 1)
        if kind == t.CRUST:
            self.fill(span, t.AIR)
            self.fill(surface, kind)
        elif kind != t.BLIGHT:
            self.fill(span, kind)
        elif self._holds_water(surface):
            self.fill(surface, kind)

    def _holds_water(self, pool: Room) -> bool:
        rim = [(pool.left - 1, pool.top), (pool.right, pool.top)]
        rim += [(x, pool.bottom) for x in range(pool.left, pool.right)]
        return all(self.at(x, y) in t.SOLID for x, y in rim)

    def flood(self, room: Room) -> None:
        """Sink a pool into a raised floor."""
        floor = room._replace(top=room.bottom - 1)
        width = self.rng.between(2, min(5, room.width - 1))
        x = self.rng.between(room.left, room.right - width)
        pool = floor._replace(left=x, right=x + width)
        self.fill(floor, t.BASALT)
        if self._holds_water(pool):
            self.fill(pool, t.BLIGHT)

    def furnish(self, room: Room) -> None:
        """Give a room stairs or a terrace, and if it is tall a balcony."""
        rng = self.rng
        side = rng.choice((1, -1))
        if room.height >= 2 and room.width >= 4 and rng.chance(0.6):
            height = rng.between(1, min(3, room.height - 1))
            tread, kind = rng.choice((0, 1, 1, 2)), rng.choice("##o")
            length = rng.between(1, 2) + (not tread)
            for rise in range(1, height + 1):
                reach = min(room.width - 1, length + tread * (height - rise))
                for x in _from_side(room, side, reach):
                    y = room.bottom - rise
                    if self.at(x, y) != t.AIR or self.at(x, y + 1) not in (t.BASALT, t.LOAM):
                        break
                    self.cells[t.cell_at(x, y)] = kind
        for y in range(room.bottom - rng.between(2, 3), room.top, -rng.between(2, 3)):
            side = -side
            if room.height >= 4 and rng.chance(0.7):
                columns = _from_side(room, side, rng.between(2, max(2, room.width - 2)))
                if self.at(columns[0] - side, y) in t.SOLID:
                    kind = rng.choice("##~~o")
                    for x in columns:
                        self.cells[t.cell_at(x, y)] = kind

    def vault(self, room: Room) -> None:
        """Round off the upper corners."""
        if room.height < 3 or room.width < 4:
            return
        for side in (1, -1):
            x, y = _from_side(room, side, 1)[0], room.top
            closed = self.at(x - side, y) == self.at(x, y - 1) == t.BASALT
            if closed and self.at(x, y + 1) == t.AIR:
                self.cells[t.cell_at(x, y)] = t.BASALT

    def add_spouts(self, rooms: list[Room], count: int) -> None:
        """Put each in a room of its own, with its back to a wall, and more often high than low."""
        rng = self.rng
        for room in sorted(rooms, key=lambda room: room.bottom + 14 * rng.fraction()):
            places = [
                (x, y, spout)
                for x, y in product(range(room.left, room.right), range(room.top, room.bottom))
                for spout, facing in t.SPOUTS.items()
                if self.at(x, y) == self.at(x + facing, y) == t.AIR
                and self.at(x, y + 1) == t.BASALT
                and self.at(x - facing, y) in t.SOLID
                and self.at(x + facing, y + 1) in t.SOLID
            ]
            if places and count:
                x, y, spout = rng.choice(places)
                self.cells[t.cell_at(x, y)] = spout
                count -= 1


def _from_side(room: Room, side: int, length: int) -> range:
    """Columns from the left wall rightward if `side` is 1, and otherwise from the right wall."""
    first = room.left if side == 1 else room.right - 1
    return range(first, first + side * length, side)
