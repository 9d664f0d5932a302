"""Sketches, and that every shape of the vocabulary does what it is drawn to do."""

import pytest

from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.caverns import passages, proof
from glowwood.games.glowmarch.caverns.masks import ROW, place_of, spot, spots
from glowwood.games.glowmarch.caverns.obstacles import OBSTACLES
from glowwood.games.glowmarch.caverns.sketches import Door, shapes
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

WAYS = dict.fromkeys(way for landform in passages.LANDFORMS for way in landform)


def test_digits_stretch_a_column_and_a_row():
    sketch = """
          2
        A..R
         xx 1
    """
    sizes = [(s.layers["."].bit_count(), s.layers["x"].bit_count()) for s in shapes(sketch, 1)]
    assert sorted(sizes) == [(2, 2), (2, 4), (3, 3), (3, 6), (4, 4), (4, 8)]


def test_a_stream_heading_left_gets_the_mirror_image():
    (shape,) = shapes("Ag.oR", -1)
    entry = shape.entry.at
    assert (shape.entry.facing, shape.exit) == (-1, Door(entry - 3, -1))
    assert shape.marks == (("gnaw", entry),)
    assert spots(shape.layers["o"]) == [entry - 2]


def alone(shape):
    """The shape in solid basalt, with a Spout at its entry and the Haven at its exit."""
    shift = spot(4 if shape.entry.facing == 1 else WIDTH - 5, 6) - shape.entry.at
    behind = shape.entry.at - shape.entry.facing
    cells = {at: kind for kind, mask in shape.layers.items() for at in spots(mask)}
    cells |= {behind: ">" if shape.entry.facing == 1 else "<", behind - ROW: "."}
    cells[shape.exit.at] = "H"
    rows = tuple(
        "".join(cells.get(spot(x, y) - shift, "#") for x in range(WIDTH)) for y in range(HEIGHT)
    )
    marks = [Place(ability, *place_of(at + shift)) for ability, at in shape.marks]
    return Cavern(rows, 12, 9, 22, 1200, 0, Charges(2, 2, 2, 2, 2)), marks


def clears(cavern, marks):
    return proof.is_cleared(proof.play_marks(cavern, marks, proof.AT_ONCE)[1])


@pytest.mark.parametrize("piece", [*OBSTACLES, *WAYS], ids=lambda piece: piece.name)
def test_each_shape_is_passed_with_its_marks_and_with_no_fewer(piece):
    for shape in (*piece.shapes[1], *piece.shapes[-1]):
        cavern, marks = alone(shape)
        drawing = "\n".join(cavern.rows)
        assert tuple(mark.ability for mark in marks) == piece.abilities
        assert clears(cavern, marks), drawing
        for left_out in marks:
            assert not clears(cavern, [mark for mark in marks if mark != left_out]), drawing
