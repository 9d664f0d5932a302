"""A cavern in the making with the plan that clears it, and how intricate that plan is."""

from typing import NamedTuple

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.masonry import litter
from glowwood.games.glowmarch.deep.recipes import Recipe
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.timed.plans import Steps, charges_for, without
from glowwood.games.glowmarch.state import at_banner

LONGEST_CLOCK = 1_050
STEADY_TICKS = 450


class Weights(NamedTuple):
    """What each thing about a plan adds to its merit."""

    mark: float
    timed_step: float
    # For the first trick, the second and so on.
    tricks: tuple[float, ...]
    route: float
    remote_effect: float


WEIGHTS = {
    2: Weights(2, 2, (), 0, 0),
    3: Weights(1.5, 0, (6,), 0, 0),
    4: Weights(1.2, 0.3, (5, 6, 1), 0.3, 0.7),
}
MOST_TIMED_STEPS, MOST_ROUTES = 4, 8
BARRED_TRICK = -4
REQUIRED_TRICK = 6
CORNER = -0.1
CELL_WALKED = 0.04


class Draft(NamedTuple):
    terrain: str
    steps: Steps
    story: Story
    tricks: tuple[str, ...]
    merit: float

    @property
    def homed(self) -> int:
        return self.story.run.homed


def fits(recipe: Recipe, draft: Draft) -> bool:
    """Whether the plan has the tricks and the timing that the recipe asks for, and no others."""
    return (
        recipe.required <= set(draft.tricks) <= recipe.allowed
        and len(draft.tricks) in recipe.trick_counts
        and sum(step.tick > 0 for step in draft.steps) >= recipe.timed_steps
    )


def loosest(recipe: Recipe, terrain: str, need: int = 0) -> Cavern:
    """The cavern with the easiest quota, clock and charges that its recipe allows."""
    return Cavern(
        rows=tuple(t.to_rows(terrain)),
        cohort=recipe.cohort,
        need=need or recipe.cohort - recipe.losses,
        cadence=recipe.cadence,
        clock_ticks=LONGEST_CLOCK,
        steady_ticks=STEADY_TICKS,
        charges=recipe.hand,
    )


def draft_of(recipe: Recipe, terrain: str, steps: Steps) -> Draft:
    story = Story(at_banner(loosest(recipe, terrain), "playing"), steps)
    tricks, weights = tricks_in(story), WEIGHTS[recipe.grade]
    welcome = len(recipe.allowed.intersection(tricks))
    merit = (
        weights.mark * charges_for(steps).total()
        + weights.timed_step * min(MOST_TIMED_STEPS, sum(step.tick > 0 for step in steps))
        + sum(weights.tricks[:welcome])
        + BARRED_TRICK * (len(tricks) - welcome)
        + REQUIRED_TRICK * len(recipe.required.intersection(tricks))
        + CORNER * litter(terrain)
        + CELL_WALKED * len(story.visited)
    )
    if weights.route:
        solver = Solver(loosest(recipe, terrain, 1))
        solver.homed(steps)
        merit += weights.route * min(MOST_ROUTES, solver.routes())
        merit += weights.remote_effect * _remote_effects(solver, story)
    return Draft(terrain, steps, story, tricks, merit)


def _remote_effects(solver: Solver, story: Story) -> float:
    """The marks without which bodies that never come near them would be lost; half for one body."""
    effects = 0.0
    for index, (_, kind, cell) in enumerate(story.steps):
        if kind not in ("undo", "release"):
            around = (cell + dx + dy for dx in (-2, -1, 0, 1, 2) for dy in (-t.WIDTH, 0, t.WIDTH))
            near = {move[1] for c in around for move in story.entries.get(c, ())}
            if far := story.home - near:
                rest = without(story.steps, index)
                lost = far - solver.arrivals(rest)
                # A mark that only opens the cell for a later one has no effect of its own.
                effects += min(len(lost), 2) / 2 if solver.homed(rest) else 0
    return effects
