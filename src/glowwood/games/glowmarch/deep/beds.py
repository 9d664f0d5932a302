"""Building a cavern of thick beds of crust, which all its streams wear through together."""

from itertools import pairwise

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.deep.rooms import Room, Site

TOP_BED, BEDS_END, FLOOR = 3, 16, 18
BED_DEPTHS = ((2, 3), (2, 3, 3), (2, 3, 4), (3, 4))
STOREY_HEIGHTS = (1, 1, 2)
# The thickness of the side walls in each row.
OUTLINES = {
    "hall": "92111111111111111119",
    "bowl": "91111111111122223339",
    "funnel": "91111111222233334449",
    "hourglass": "91111122333332211119",
    "bell": "93333322222111111119",
    "urn": "93222211111111223339",
}


def build(rng: Rng) -> str:
    """The terrain of a cavern with four Spouts over its beds, and a Haven under them."""
    walls = [int(wall) for wall in rng.choice(list(OUTLINES.values()))]
    site, beds = Site(), _draw_beds(rng)

    def across(y: int, width: int, height: int = 1) -> Room:
        left = rng.between(walls[y], t.WIDTH - walls[y] - width)
        return Room(left, y, left + width, y + height)

    for y in range(1, FLOOR):
        kind = t.CRUST if any(y in bed for bed in beds) else t.AIR
        site.fill(Room(walls[y], y, t.WIDTH - walls[y], y + 1), kind)
    for upper, lower in pairwise(beds):
        for y in (lower[0], lower[-1]):
            site.fill(across(y, rng.between(2, 3)), t.BASALT)
        if rng.chance(0.6):
            site.fill(across(upper.stop, 2, lower.start - upper.stop), t.LOAM)
    for _ in range(2):
        site.fill(across(FLOOR, rng.between(3, 4)), t.BLIGHT)

    # Two Spouts end the top bed. The others end the next, or stand back to back between the first.
    ends = [(x, y) for y in (TOP_BED, beds[1].start) for x in (walls[y], t.WIDTH - walls[y] - 1)]
    if rng.chance(0.5):
        middle = rng.between(ends[0][0] + 4, ends[1][0] - 5)
        ends[2:] = (middle + 1, TOP_BED), (middle, TOP_BED)
    haven = across(FLOOR, 1).left, FLOOR
    for (x, y), kind in zip((*ends, haven), "><><" + t.HAVEN, strict=True):
        site.cells[t.cell_at(x, y - 1)], site.cells[t.cell_at(x, y)] = kind, t.BASALT
    return "".join(site.cells)


def _draw_beds(rng: Rng) -> list[range]:
    """The rows of each bed, from the top down."""
    beds, depths, top = [], rng.choice(BED_DEPTHS), TOP_BED
    while top < BEDS_END - 1:
        beds.append(range(top, min(BEDS_END, top + rng.choice(depths))))
        top = beds[-1].stop + rng.choice(STOREY_HEIGHTS)
    return beds
