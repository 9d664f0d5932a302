"""A named part of a route, which may be drawn in several ways."""

from functools import cached_property, reduce
from operator import and_

import msgspec

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.caverns.sketches import Shape, shapes
from glowwood.games.glowmarch.constants import Ability, Facing

FACINGS: tuple[Facing, ...] = (1, -1)


class Piece(msgspec.Struct, eq=False, dict=True):
    name: str
    sketches: tuple[str, ...]
    # Its mark has to be down before the stream gets there. Other obstacles wait for the player.
    urgent: bool = False
    # Unmarked, it still lets a few by: too few for a quota, unless a second Spout makes it up.
    leaky: bool = False
    first_stage: int = 1

    @cached_property
    def shapes(self) -> dict[Facing, list[Shape]]:
        """All its shapes, by the facing of the stream that comes in."""
        return {
            facing: [shape for sketch in self.sketches for shape in shapes(sketch, facing)]
            for facing in FACINGS
        }

    @cached_property
    def shapes_by_exit(self) -> dict[Facing, list[Shape]]:
        """All its shapes, by the facing of the stream that leaves."""
        every = [shape for facing in FACINGS for shape in self.shapes[facing]]
        return {facing: [s for s in every if s.exit.facing == facing] for facing in FACINGS}

    @cached_property
    def _cores(self) -> dict[Facing, int]:
        """The cells that every shape's footprint has, by facing."""
        return {
            facing: reduce(and_, (shape.footprint for shape in shapes))
            for facing, shapes in self.shapes.items()
        }

    def shapes_missing(self, blocked: int, facing: Facing) -> list[Shape]:
        """The shapes for this facing whose footprints miss the blocked cells."""
        if self._cores[facing] & blocked:
            return []
        return [shape for shape in self.shapes[facing] if not shape.footprint & blocked]

    def draw(self, rng: Rng, facing: Facing) -> Shape:
        return rng.choice(self.shapes[facing])

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        """The marks that it takes to get by."""
        return tuple(ability for ability, _ in self.shapes[1][0].marks)

    @cached_property
    def depth(self) -> int:
        """The fewest rows that the stream loses in passing it."""
        return max(0, min(shape.descent for shape in self.shapes[1]))

    @cached_property
    def bulk(self) -> int:
        """The fewest cells that it takes up, with the rock around it."""
        return min(shape.halo.bit_count() for shape in self.shapes[1])


def piece(
    name: str, strip: str, *, urgent: bool = False, leaky: bool = False, first_stage: int = 1
) -> Piece:
    """A piece from its sketches, drawn side by side with `|` between them."""
    rows = [line.split("|") for line in strip.splitlines() if line.strip()]
    return Piece(name, tuple(map("\n".join, zip(*rows, strict=True))), urgent, leaky, first_stage)
