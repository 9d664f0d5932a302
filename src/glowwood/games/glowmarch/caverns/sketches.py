"""The drawings that caverns are composed from, and the shapes that one drawing stands for.

A sketch shows a stream that comes in heading right. It uses the terrain's own characters, where
`#` is rock that the stream relies on, and a space leaves a cell undecided. Besides those:

    A        where the stream comes from          L, R     where it leaves, heading left or right
    T        where a second stream comes from, heading left
    c g b    a sigil of the solution, in air      s p      a shelf or puffcap, in air
    G B P    the same, in loam: it can be placed only once that cell is dug
    S        a shelf, in blight
    digits   over a column or after a row: how many more times it may repeat
"""

from collections.abc import Iterator
from itertools import product

import msgspec

from glowwood.games.glowmarch.caverns.masks import ROW, spread, up
from glowwood.games.glowmarch.constants import ABILITIES, Ability, Facing
from glowwood.games.glowmarch.terrain import AIR, BASALT, BLIGHT, LEGEND, LOAM

MARKS: dict[str, Ability] = {ability[0]: ability for ability in ABILITIES}
UNDER_MARKS = {**dict.fromkeys(MARKS, AIR), "G": LOAM, "B": LOAM, "P": LOAM, "S": BLIGHT}
# Far enough from bit 0 that no shape reaches back past it.
ANCHOR = 8 * ROW
_FRAME = sum(0b11 << row * ROW for row in range(3))
_MIRRORED = str.maketrans("<>LR", "><RL")


class Door(msgspec.Struct, frozen=True, gc=False):
    """A cell that the stream steps into as it passes from one shape to the next."""

    at: int
    facing: Facing

    @property
    def clearance(self) -> int:
        """The least that any shape needs beyond the door."""
        ahead = 1 << self.at | 1 << self.at + self.facing
        return ahead | up(ahead)

    @property
    def frame(self) -> int:
        """The cells on both sides of the door, where two shapes may touch."""
        return _FRAME << self.at - (self.facing == 1) >> 2 * ROW

    def moved(self, shift: int) -> "Door":
        return Door(self.at + shift, self.facing)


class Shape(msgspec.Struct, eq=False):
    """One size and handedness of a sketch. A shift of its masks puts it on the grid."""

    layers: dict[str, int]
    rock: int
    # All that is not basalt, and so all that a Chalkback could ever be in.
    soft: int
    halo: int
    # The soft cells and the room to go on past the exit, with the entry at `ANCHOR`.
    footprint: int
    marks: tuple[tuple[Ability, int], ...]
    entry: Door
    exit: Door
    inlet: Door | None
    # How far down it leads, and roughly how many walk steps it takes to pass.
    descent: int
    length: int


def shapes(sketch: str, facing: Facing) -> tuple[Shape, ...]:
    """Every size of a sketch, for a stream that comes in with this facing."""
    sizes = _sizes(sketch)
    if facing == -1:
        sizes = ([row[::-1].translate(_MIRRORED) for row in rows] for rows in sizes)
    return tuple(_read(rows, facing) for rows in sizes)


def _sizes(sketch: str) -> Iterator[list[str]]:
    lines = [line for line in sketch.splitlines() if line.strip()]
    margin = min(len(line) - len(line.lstrip()) for line in lines)
    width = max(map(len, lines))
    lines = [line.ljust(width)[margin:] for line in lines]
    ruler = lines.pop(0) if lines[0].replace(" ", "").isdigit() else " " * len(lines[0])
    across = [_repeats(char) for char in ruler]
    downward = [_repeats(line.rstrip()[-1]) for line in lines]
    for widths, heights in product(product(*across), product(*downward)):
        rows = ["".join(map(str.__mul__, line, widths)) for line in lines]
        yield [row for row, height in zip(rows, heights, strict=True) for _ in range(height)]


def _repeats(char: str) -> range:
    return range(1, 2 + (int(char) if char.isdigit() else 0))


def _read(rows: list[str], facing: Facing) -> Shape:
    layers: dict[str, int] = {}
    marks = []
    letters = {}
    for y, row in enumerate(rows, 1):
        for x, char in enumerate(row, 1):
            at = x + y * ROW
            letters[char] = at
            if char in UNDER_MARKS:
                marks.append((char.isupper(), MARKS[char.lower()], at))
            if (kind := UNDER_MARKS.get(char, char)) in LEGEND:
                layers[kind] = layers.get(kind, 0) | 1 << at
    rock = layers.pop(BASALT, 0)
    soft = sum(layers.values())
    backward: Facing = -1 if facing == 1 else 1
    entry = Door(letters.get("A", ROW) + facing, facing)
    way_out = (
        Door(letters["L"], -1)
        if "L" in letters
        else Door(letters["R"], 1)
        if "R" in letters
        else entry
    )
    onward = way_out.clearance if way_out != entry else 0
    descent = way_out.at // ROW - entry.at // ROW
    return Shape(
        layers=layers,
        rock=rock,
        soft=soft,
        halo=spread(soft),
        footprint=(soft | onward) << ANCHOR >> entry.at,
        marks=tuple((ability, at) for _, ability, at in sorted(marks)),
        entry=entry if "A" in letters else way_out,
        exit=way_out,
        inlet=Door(letters["T"] + backward, backward) if "T" in letters else None,
        descent=descent,
        length=max(2, abs(way_out.at % ROW - entry.at % ROW)) + max(0, descent) // 3,
    )
