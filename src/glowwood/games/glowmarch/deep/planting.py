"""Making the deepest caverns, whose quota is a record that a fresh search cannot match.

Several streams wear through floors of crust, so each mark changes where later bodies go. The best
plan known sets the quota. The terrain is then annealed to suit that plan alone, while parts of the
plan, and the best plans that fresh searches find, fall short.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.constants import TICKS_PER_SECOND
from glowwood.games.glowmarch.deep import masonry, rooms
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.drafts import STEADY_TICKS
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.timed.options import STEP
from glowwood.games.glowmarch.planner.timed.plans import Steps
from glowwood.games.glowmarch.planner.timed.tidying import eased, simpler, slipped, trimmed
from glowwood.games.glowmarch.state import at_banner

CLOCK = 720
SPARE_TICKS = TICKS_PER_SECOND
# Spouts and cohorts.
STREAMS = ((4, 20), (4, 24), (5, 25))
# None is a whole number of walk steps, so the streams weave through each other.
CADENCES = (25, 29, 31, 34, 38)
HANDS = (
    Charges(curl=2, gnaw=1, burrow=2, shelf=2, puffcap=1),
    Charges(curl=2, gnaw=2, burrow=2, shelf=1, puffcap=1),
    Charges(curl=2, gnaw=2, burrow=3, shelf=1),
    Charges(curl=2, gnaw=1, burrow=2, shelf=2),
)
MOST_FIRST_LITTER = 200
FEWEST_FIRST_STEPS, FEWEST_STEPS = 5, 6
FEWEST_FIRST_ROUTES, FEWEST_ROUTES = 8, 12

AIMS = masonry.Aims(body=10, route=70, most_routes=16, corner=8, alteration=6, heat=12, original="")
# What each kind of plan costs a layout, by how many fewer it brings home than the layout's own.
SLIP = (0, 150, 170, 190, 200, 200, 200, 200)
PART = (300, 120, 85, 60, 40, 22, 10, 0)
RIVAL = (90, 36, 24, 16, 10, 6, 3, 0)
RIVALS_KEPT, NEAR_MISSES, PLANS_TRIED = 30, 60, 8

# Work is in moves.
GLIMPSE_WORK, SURVEY_WORK, IMPROVING_WORK = 400_000, 3_000_000, 1_500_000
SPELLS, SPELL_WORK = 3, 1_500_000
# A hunt that falls short earns a longer one, and the cavern is done when the longest falls short.
HUNTS = (5_000_000, 5_000_000, 10_000_000, 20_000_000, 40_000_000, 80_000_000)
FIRST_ROUNDS = 12
# A layout is given up after this many rounds, and as many more for each length of hunt reached.
PATIENCE = 10


class Layout(NamedTuple):
    """Terrain, the best plan known for it, and what that plan does."""

    terrain: str
    steps: Steps
    homed: int
    routes: int
    tricks: tuple[str, ...]


def planted_caverns(rng: Rng, allowed: frozenset[str]) -> Iterator[tuple[Cavern, Steps]]:
    """Caverns whose plans use only the allowed tricks, each with its plan, without end."""
    while True:
        spouts, cohort = rng.choice(STREAMS)
        rules = Cavern((), cohort, 1, rng.choice(CADENCES), CLOCK, STEADY_TICKS, rng.choice(HANDS))
        terrain = rooms.build(rng, rng.choice(rooms.LATTICES), spouts)
        floors = [cell for cell in masonry.floor_cells(terrain) if cell > t.CELLS * 2 // 3]
        is_whole = floors and len(t.spouts(terrain)) == spouts
        if is_whole and masonry.litter(terrain) <= MOST_FIRST_LITTER:
            planting = Planting(
                rng, allowed, rules, masonry.with_haven(terrain, rng.choice(floors))
            )
            if planting.survey():
                yield from planting.harden()


class Planting:
    """One cavern's way from a random layout to a deep one."""

    def __init__(self, rng: Rng, allowed: frozenset[str], rules: Cavern, terrain: str) -> None:
        self.rng = rng
        self.allowed = allowed
        self.rules = rules
        self.aims = AIMS._replace(original=terrain)
        self.layout = Layout(terrain, (), 0, 0, ())
        self.rivals: list[Steps] = []

    def survey(self) -> bool:
        """Take a first plan, if a long search does much better than a glimpse."""
        cohort, count = self.rules.cohort, self._solver().homed
        solver = self._solver(need=cohort)
        if count(()) > cohort // 6 or solver.solve(GLIMPSE_WORK).steps is not None:
            return False
        plain = list(islice(solver.near_misses(), NEAR_MISSES))
        if not plain or not cohort // 4 <= count(plain[0]) <= cohort * 2 // 3:
            return False
        solver.solve(SURVEY_WORK, self._key(), [(), *plain], fair=True)
        least = max(count(plain[0]) + 2, cohort // 2)
        plans = (plan for plan in islice(solver.near_misses(), NEAR_MISSES) if count(plan) >= least)
        for layout in self._fair_layouts(plans):
            if len(layout.steps) >= FEWEST_FIRST_STEPS and layout.routes >= FEWEST_FIRST_ROUTES:
                self.layout = layout
                return True
        return False

    def harden(self) -> Iterator[tuple[Cavern, Steps]]:
        """Hunt and anneal by turns, for as long as the hunts have to grow longer."""
        rounds = stage = furthest = 0
        while (rounds := rounds + 1) <= FIRST_ROUNDS + PATIENCE * (1 + furthest):
            is_matched = self._hunt(HUNTS[stage], from_rivals=stage == 0)
            is_improved = self._improve()
            if is_matched or is_improved or rounds < FIRST_ROUNDS or not self._is_sound():
                self._anneal()
                stage = max(0, stage - 2) if stage else rounds % 2
            elif stage + 1 < len(HUNTS):
                stage += 1
                furthest = max(furthest, stage - 1)
            else:
                yield self._level(), self.layout.steps
                self._anneal()
                stage = 0

    def _hunt(self, work: int, *, from_rivals: bool) -> bool:
        """Whether a search does as well as the plan. Its best plans become rivals."""
        homed, counter = self.layout.homed, self._solver(long_walls=True)
        solver = self._solver(need=homed + 1, long_walls=True)
        better = solver.solve(work, self._key(), [(), *self.rivals * from_rivals]).steps
        found = [*([better] if better else []), *islice(solver.near_misses(), NEAR_MISSES)]
        counter.homed(self.layout.steps)
        own, counts = counter.outcome(), {}
        for plan in (*found, *self.rivals):
            count = counter.homed(plan)
            counts.setdefault(counter.outcome(), (count, plan))
        counts.pop(own, None)
        ranked = sorted(counts.values(), key=lambda pair: -pair[0])
        self.rivals = [plan for _, plan in ranked[:RIVALS_KEPT]]
        return any(counter.homed(plan) >= homed for plan in found[:1])

    def _improve(self) -> bool:
        """Take a plan that brings more home, if one is known or lies near the present one."""
        _, steps, homed, _, _ = self.layout
        if homed == self.rules.cohort:
            return False
        seeds, count = [steps, *simpler(steps)], self._solver().homed
        near = self._solver(need=homed + 1).solve(IMPROVING_WORK, self._key(), seeds, fair=True)
        plans = (plan for plan in (near.steps or (), *self.rivals) if count(plan) > homed)
        for layout in self._fair_layouts(plans):
            if len(layout.steps) >= FEWEST_FIRST_STEPS:
                self.layout = layout
                return True
        return False

    def _anneal(self) -> None:
        steps, count = self.layout.steps, self._solver().homed
        failing = (slip for slip in slipped(steps) if count(slip) < self.layout.homed)
        others = dict.fromkeys([*slipped(steps, 2 * STEP), *islice(failing, 2)], SLIP)
        others |= dict.fromkeys(simpler(steps), PART)
        others |= {rival: RIVAL for rival in self.rivals if rival not in others}
        for _ in range(SPELLS):
            solver = self._solver(long_walls=True)
            terrain, _ = masonry.annealed(self.rng, solver, steps, others, self.aims, SPELL_WORK)
            if layout := self._laid_out(terrain, steps):
                self.layout = layout

    def _is_sound(self) -> bool:
        """Whether the plan is long and winding enough, needs all its steps, and has slack."""
        _, steps, homed, routes, _ = self.layout
        count, rival_count = Solver(self._level()).homed, self._solver(long_walls=True).homed
        return (
            len(steps) >= FEWEST_STEPS
            and routes >= FEWEST_ROUTES
            and all(rival_count(other) < homed for other in (*simpler(steps), *self.rivals))
            and all(count(slip) >= homed for slip in (steps, *slipped(steps)))
        )

    def _level(self) -> Cavern:
        """The layout as it would be played: nothing to spare, in bodies or in time."""
        solver = self._solver(need=self.layout.homed)
        solver.homed(self.layout.steps)
        clock = solver.last_arrival() + SPARE_TICKS
        return replace(solver.cavern, clock_ticks=min(CLOCK, clock + -clock % TICKS_PER_SECOND))

    def _fair_layouts(self, plans: Iterable[Steps]) -> Iterator[Layout]:
        count = self._solver().homed
        distinct = dict.fromkeys(trimmed(count, plan, count(plan)) for plan in plans)
        for plan in islice(distinct, PLANS_TRIED):
            steps = eased(count, plan, count(plan))
            if steps and (layout := self._laid_out(self.layout.terrain, steps)):
                yield layout

    def _laid_out(self, terrain: str, steps: Steps) -> Layout | None:
        """The layout, if its plan uses a trick, and none that is not allowed."""
        solver = self._solver(terrain)
        tricks = tricks_in(Story(at_banner(solver.cavern, "playing"), steps))
        if not tricks or not self.allowed.issuperset(tricks):
            return None
        return Layout(terrain, steps, solver.homed(steps), solver.routes(), tricks)

    def _solver(self, terrain: str = "", *, need: int = 1, long_walls: bool = False) -> Solver:
        rows = tuple(t.to_rows(terrain or self.layout.terrain))
        return Solver(replace(self.rules, rows=rows, need=need), long_walls=long_walls)

    def _key(self) -> int:
        """An even key, for a search that plays on after the quota is lost."""
        return 2 * self.rng.below(1 << 29)
