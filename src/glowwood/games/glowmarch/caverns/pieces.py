"""A named part of a route, which may be drawn in several ways."""

from dataclasses import dataclass
from functools import cached_property

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.caverns.sketches import Shape, shapes
from glowwood.games.glowmarch.constants import Ability, Facing


@dataclass(frozen=True, eq=False)
class Piece:
    name: str
    sketches: tuple[str, ...]
    # Its mark has to be down before the stream gets there. Other obstacles wait for the player.
    urgent: bool = False
    first_stage: int = 1

    def draw(self, rng: Rng, facing: Facing) -> Shape:
        return rng.choice(shapes(rng.choice(self.sketches), facing))

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        """The marks that it takes to get by."""
        return tuple(ability for ability, _ in shapes(self.sketches[0], 1)[0].marks)

    @cached_property
    def depth(self) -> int:
        """The fewest rows that the stream loses in passing it."""
        return max(0, min(shapes(sketch, 1)[0].descent for sketch in self.sketches))


def piece(name: str, strip: str, *, urgent: bool = False, first_stage: int = 1) -> Piece:
    """A piece from its sketches, drawn side by side with `|` between them."""
    rows = [line.split("|") for line in strip.splitlines() if line.strip()]
    return Piece(name, tuple(map("\n".join, zip(*rows, strict=True))), urgent, first_stage)
