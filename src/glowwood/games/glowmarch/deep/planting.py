"""Making the deepest caverns, whose quota is a record that a fresh search cannot match.

Four streams wear through the same beds of crust, so each mark changes where most bodies go. The
best fair plan known sets the quota. The terrain is annealed to suit that plan alone, while parts of
the plan, and the best plans that fresh searches find, fall short.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.deep import beds, masonry
from glowwood.games.glowmarch.deep.compiled import MOST_BODIES, Solver
from glowwood.games.glowmarch.deep.drafts import STEADY_TICKS
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.timed.options import STEP
from glowwood.games.glowmarch.planner.timed.plans import Steps, charges_for
from glowwood.games.glowmarch.planner.timed.tidying import eased, simpler, slipped, trimmed
from glowwood.games.glowmarch.state import at_banner

CLOCK = 600
SPARE_TICKS = 2 * STEP
# None is a whole number of walk steps, so the streams weave through each other.
CADENCES = (20, 22, 25, 29)
# Shelves that are undone, and curls that are released, let a player steer the streams at will.
HANDS = (
    Charges(curl=1, gnaw=2, burrow=2),
    Charges(gnaw=2, burrow=3),
    Charges(gnaw=2, burrow=2, puffcap=1),
    Charges(curl=1, gnaw=1, burrow=3),
)
# Where all must get home, the first loss rules a plan out, and that makes the search easy.
FEWEST_LOSSES = 1
FEWEST_STEPS = 4
# The less crust that the plan wears through, the sooner it is checked by hand.
FEWEST_WORN = 75
# A search must bring home this many fewer than the plan.
LEAD = 2
FEWEST_GLIMPSED_ROUTES, FEWEST_FIRST_ROUTES, FEWEST_ROUTES = 8, 12, 15

AIMS = masonry.Aims(
    body=5, route=50, most_routes=28, corner=14, alteration=10, heat=12, has_beds=True
)
RIVALS_KEPT, NEAR_MISSES, PLANS_TRIED = 30, 60, 12

# Work is in moves.
GLIMPSE_WORK, SURVEY_WORK, IMPROVING_WORK = 150_000, 2_000_000, 1_000_000
SPELLS, SPELL_WORK = 5, 900_000
# A hunt that falls short earns a longer one, and the cavern is done when the longest falls short.
HUNTS = (3_000_000, 6_000_000, 12_000_000, 25_000_000, 50_000_000)
LOOSE_ROUNDS, FIRST_ROUNDS = 6, 16
# A layout is given up after this many rounds, and as many more for each length of hunt reached.
PATIENCE = 6


class Layout(NamedTuple):
    """Terrain, the best plan known for it, and what that plan does."""

    terrain: str
    steps: Steps
    homed: int
    routes: int


def planted_caverns(rng: Rng, allowed: frozenset[str]) -> Iterator[tuple[Cavern, Steps]]:
    """Caverns whose plans use only the allowed tricks, each with its plan, without end."""
    while True:
        cadence, hand = rng.choice(CADENCES), rng.choice(HANDS)
        rules = Cavern((), MOST_BODIES, 1, cadence, CLOCK, STEADY_TICKS, hand)
        planting = Planting(rng, allowed, rules, beds.build(rng))
        if planting.survey():
            yield from planting.harden()


class Planting:
    """One cavern's way from a random layout to a deep one."""

    def __init__(self, rng: Rng, allowed: frozenset[str], rules: Cavern, terrain: str) -> None:
        self.rng = rng
        self.allowed = allowed
        self.rules = rules
        self.aims = AIMS._replace(original=terrain)
        self.layout = Layout(terrain, (), 0, 0)
        self.rivals: list[Steps] = []

    def survey(self) -> bool:
        """Take a first plan, if a long search does much better than a glimpse."""
        cohort, counter = self.rules.cohort, self._solver()
        solver, count = self._solver(need=cohort), counter.homed
        if not 2 <= count(()) <= cohort // 2 or solver.solve(GLIMPSE_WORK).steps is not None:
            return False
        plain = list(islice(solver.near_misses(), NEAR_MISSES))
        if count(plain[0]) > cohort * 5 // 8 or counter.routes() < FEWEST_GLIMPSED_ROUTES:
            return False
        solver.solve(SURVEY_WORK, self._key(), [(), *plain], fair=True)
        if count(next(solver.near_misses())) > cohort - 2 * FEWEST_LOSSES:
            return False
        least = max(count(plain[0]) + 2, cohort // 2)
        plans = (plan for plan in islice(solver.near_misses(), NEAR_MISSES) if count(plan) >= least)
        for layout in self._fair_layouts(plans):
            if layout.routes >= FEWEST_FIRST_ROUTES:
                self.layout = layout
                return True
        return False

    def harden(self) -> Iterator[tuple[Cavern, Steps]]:
        """Hunt and anneal by turns, for as long as the hunts have to grow longer."""
        rounds = stage = furthest = 0
        while (rounds := rounds + 1) <= FIRST_ROUNDS + PATIENCE * furthest:
            is_rivalled = self._hunt(HUNTS[stage])
            is_improved = self._improve()
            if rounds >= LOOSE_ROUNDS:
                if self.layout.routes < FEWEST_ROUTES - 2:
                    return
                self._tighten()
            if is_rivalled or is_improved or rounds < LOOSE_ROUNDS or not self._is_sound():
                self._anneal()
                stage = max(0, stage - 1)
            elif stage + 1 < len(HUNTS):
                stage += 1
                furthest = max(furthest, stage)
            else:
                yield self._solver(need=self.layout.homed).cavern, self.layout.steps
                self._anneal()

    def _hunt(self, work: int) -> bool:
        """Whether a search comes close to the plan. Its best plans become rivals."""
        homed, counter = self.layout.homed, self._solver()
        solver = self._solver(need=homed + 1)
        better = solver.solve(work, self._key()).steps
        found = [*([better] if better else []), *islice(solver.near_misses(), NEAR_MISSES)]
        counter.homed(self.layout.steps)
        own = counter.outcome()
        counts: dict[tuple[int, ...], tuple[int, Steps]] = {}
        for plan in (*found, *self.rivals):
            count = counter.homed(plan)
            counts.setdefault(counter.outcome(), (count, plan))
        counts.pop(own, None)
        ranked = sorted(counts.values(), key=lambda pair: -pair[0])
        self.rivals = [plan for _, plan in ranked[:RIVALS_KEPT]]
        return any(counter.homed(plan) > homed - LEAD for plan in found[:1])

    def _improve(self) -> bool:
        """Take a plan that brings more home, if one is known or lies near the present one."""
        _, steps, homed, _ = self.layout
        seeds, count = [steps, *simpler(steps)], self._solver().homed
        near = self._solver(need=homed + 1).solve(IMPROVING_WORK, self._key(), seeds, fair=True)
        plans = (plan for plan in (near.steps or (), *self.rivals) if count(plan) > homed)
        self.layout = next(self._fair_layouts(plans), self.layout)
        return self.layout.homed > homed

    def _anneal(self) -> None:
        rng, steps = self.rng, self.layout.steps
        for _ in range(SPELLS):
            terrain = masonry.annealed(
                rng, self._solver(), steps, self.rivals, self.aims, SPELL_WORK
            )
            self.layout = self._laid_out(terrain, steps) or self.layout

    def _is_sound(self) -> bool:
        """Whether the plan is long and winding enough, needs all its steps, and has slack."""
        _, steps, homed, routes = self.layout
        solver = self._solver()
        count = solver.homed
        count(steps)  # `crust_gone` reads the plan last played.
        return (
            routes >= FEWEST_ROUTES
            and solver.crust_gone() >= FEWEST_WORN
            and all(count(part) < homed for part in simpler(steps))
            and all(count(slip) >= homed for slip in slipped(steps))
        )

    def _tighten(self) -> None:
        """Take away the time and the charges that the plan does not use."""
        solver = self._solver()
        solver.homed(self.layout.steps)
        clock = min(self.rules.clock_ticks, solver.last_arrival() + SPARE_TICKS)
        self.rules = replace(self.rules, clock_ticks=clock, charges=charges_for(self.layout.steps))

    def _fair_layouts(self, plans: Iterable[Steps]) -> Iterator[Layout]:
        count = self._solver().homed
        for plan in islice(plans, PLANS_TRIED):
            needed = trimmed(count, plan, homed := count(plan))
            steps = eased(count, needed, homed) if len(needed) >= FEWEST_STEPS else None
            if steps and (layout := self._laid_out(self.layout.terrain, steps)):
                yield layout

    def _laid_out(self, terrain: str, steps: Steps) -> Layout | None:
        """The layout, if its plan loses enough bodies and uses only tricks that are allowed."""
        solver = self._solver(terrain)
        if (homed := solver.homed(steps)) > self.rules.cohort - FEWEST_LOSSES:
            return None
        tricks = tricks_in(Story(at_banner(solver.cavern, "playing"), steps))
        if not self.allowed.issuperset(tricks):
            return None
        return Layout(terrain, steps, homed, solver.routes())

    def _solver(self, terrain: str = "", *, need: int = 1) -> Solver:
        rows = tuple(t.to_rows(terrain or self.layout.terrain))
        return Solver(replace(self.rules, rows=rows, need=need))

    def _key(self) -> int:
        """An even key, for a search that plays on after the quota is lost."""
        return 2 * self.rng.below(1 << 29)
