"""The ladder of caverns: each is composed from obstacles, weathered, and proved on the engine."""

import msgspec
from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.core.versions import LADDER
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.caverns import proof, recipes
from glowwood.games.glowmarch.caverns.masks import place_of
from glowwood.games.glowmarch.caverns.recipes import LARGEST_COHORT
from glowwood.games.glowmarch.caverns.route import Route, lay_route
from glowwood.games.glowmarch.caverns.weathering import weather
from glowwood.games.glowmarch.constants import TICKS_PER_SECOND
from glowwood.games.glowmarch.terrain import LOAM

__all__ = ["LARGEST_COHORT", "Design", "design", "generate"]

ROUTES_PER_RECIPE = 4
# The clock gives what a person's pace takes, and this much more.
CLOCK_SLACK = 40 * TICKS_PER_SECOND
CLOCK_UNIT = 5 * TICKS_PER_SECOND
LONGEST_SOLUTION = 39 * TICKS_PER_SECOND


class Design(msgspec.Struct, frozen=True):
    """A cavern, with what only its maker knows."""

    cavern: Cavern
    solution: tuple[proof.Move, ...]
    # In the order in which the stream meets them. A second Spout's follows "confluence".
    obstacles: tuple[str, ...]
    # How many recipes were drawn to arrive at it.
    recipes: int = 1


def generate(seed: int, stage: int, ladder: int = LADDER) -> Cavern:
    """The cavern at this stage of a seed's ladder."""
    return DESIGNERS[ladder](seed, stage).cavern


def design(seed: int, stage: int) -> Design:
    """The cavern of ladder 1, with its proved solution.

    Each recipe takes bounded work and owes nothing to the last. Over a third succeed even on the
    hardest stages, so the loop needs no way out but a proved cavern.
    """
    rng = Rng("glowmarch", seed, stage)
    drawn = 0
    while True:
        recipe = recipes.draw_recipe(rng, stage)
        drawn += 1
        for _ in range(ROUTES_PER_RECIPE):
            route = lay_route(rng, recipe)
            if route and (proved := _prove(_cavern(rng, stage, recipe, route), route)):
                return replace(proved, recipes=drawn)


# The generator of each ladder.
DESIGNERS = {1: design}


def _cavern(rng: Rng, stage: int, recipe: recipes.Recipe, route: Route) -> Cavern:
    return Cavern(
        rows=weather(rng, route, stage),
        cohort=recipes.cohort(stage),
        need=recipes.need(stage),
        cadence=recipes.cadence(stage),
        clock_ticks=LONGEST_SOLUTION,
        steady_ticks=recipes.steady_ticks(stage),
        charges=recipe.charges,
    )


def _prove(cavern: Cavern, route: Route) -> Design | None:
    """Set the clock, if the route's marks clear the cavern at both paces and idling does not."""
    marks = [
        Place(ability, *place_of(at + shift))
        for _, shape, shift in route.laid
        for ability, at in shape.marks
    ]
    _, by_hand = proof.play_marks(cavern, marks, proof.BY_HAND)
    if not proof.is_cleared(by_hand) or not by_hand.clock_ticks:
        return None
    ticks = cavern.clock_ticks - by_hand.clock_ticks + CLOCK_SLACK
    cavern = replace(cavern, clock_ticks=ticks - ticks % CLOCK_UNIT)
    # Those that wait for digging go last, so that all the rest are down at the banner.
    marks.sort(key=lambda mark: cavern.rows[mark.y][mark.x] == LOAM)
    solution, at_once = proof.play_marks(cavern, marks, proof.AT_ONCE)
    if not (
        proof.is_cleared(at_once)
        and proof.forgives_a_step(cavern, solution)
        and proof.waits_for_a_player(cavern)
    ):
        return None
    names = tuple(piece.name for piece, shape, _ in route.laid if shape.marks or shape.inlet)
    return Design(cavern, tuple(solution), names)
