"""The ladder of caverns: each is composed from obstacles, weathered, and proved on the engine."""

from dataclasses import dataclass

from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.caverns import ladder, proof
from glowwood.games.glowmarch.caverns.ladder import LARGEST_COHORT
from glowwood.games.glowmarch.caverns.masks import place_of
from glowwood.games.glowmarch.caverns.route import Route, lay_route
from glowwood.games.glowmarch.caverns.weathering import weather
from glowwood.games.glowmarch.constants import TICKS_PER_SECOND
from glowwood.games.glowmarch.terrain import LOAM, cell_at

__all__ = ["LARGEST_COHORT", "Design", "design", "generate"]

TRIES_PER_RECIPE = 6
LONGEST_SOLUTION = 39 * TICKS_PER_SECOND
CLOCK_UNIT = 5 * TICKS_PER_SECOND
CLOCK_SLACK = 40 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Design:
    """A cavern, with what only its maker knows."""

    cavern: Cavern
    solution: tuple[proof.Move, ...]
    obstacles: tuple[str, ...]


def generate(seed: int, stage: int) -> Cavern:
    """The cavern at this stage of a seed's ladder."""
    return design(seed, stage).cavern


def design(seed: int, stage: int) -> Design:
    """The same cavern as `generate` gives, with its proved solution."""
    rng = Rng("glowmarch", seed, stage)
    while True:
        recipe = ladder.draw_recipe(rng, stage)
        for _ in range(TRIES_PER_RECIPE):
            route = lay_route(rng, recipe)
            if route and (proved := _prove(rng, stage, recipe, route)):
                return proved


def _prove(rng: Rng, stage: int, recipe: ladder.Recipe, route: Route) -> Design | None:
    cavern = Cavern(
        rows=weather(rng, route, stage),
        cohort=ladder.cohort(stage),
        need=ladder.need(stage),
        cadence=ladder.cadence(stage),
        clock_ticks=LONGEST_SOLUTION,
        steady_ticks=ladder.steady_ticks(stage),
        charges=recipe.charges,
    )
    marks = [
        Place(ability, *place_of(at + shift))
        for _, shape, shift in route.laid
        for ability, at in shape.marks
    ]
    _, by_hand = proof.play_marks(cavern, marks, proof.BY_HAND)
    names = tuple(piece.name for piece, shape, _ in route.laid if shape.marks or shape.inlet)
    if not proof.is_cleared(by_hand) or not by_hand.clock_ticks:
        return None
    ticks = LONGEST_SOLUTION - by_hand.clock_ticks + CLOCK_SLACK
    cavern = replace(cavern, clock_ticks=ticks - ticks % CLOCK_UNIT)
    terrain = "".join(cavern.rows)
    marks.sort(key=lambda mark: terrain[cell_at(mark.x, mark.y)] == LOAM)
    solution, at_once = proof.play_marks(cavern, marks, proof.AT_ONCE)
    if not proof.is_cleared(at_once):
        return None
    if not proof.waits_for_a_player(cavern):
        return None
    return Design(cavern, tuple(solution), names)
