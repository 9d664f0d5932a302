"""Making the deepest caverns: the plan comes first, and the terrain is shaped to suit it alone.

Several streams wear through floors of crust, so each mark changes where later bodies go. The
terrain is annealed to bring the plan's bodies home, each by a way of its own, while parts of the
plan and all that a search finds fall short.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.constants import ABILITIES, TICKS_PER_SECOND, Ability
from glowwood.games.glowmarch.deep import masonry, rooms
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.drafts import STEADY_TICKS
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.timed.options import STEP, options_for
from glowwood.games.glowmarch.planner.timed.plans import (
    Steps,
    charges_for,
    in_order,
    nudged,
    retimed,
    without,
)
from glowwood.games.glowmarch.planner.timed.run import logged
from glowwood.games.glowmarch.planner.timed.tidying import has_slack, trimmed
from glowwood.games.glowmarch.state import at_banner

CLOCK = 900
SPARE_TICKS = 2 * TICKS_PER_SECOND
# Spouts and cohorts.
STREAMS = ((3, 15), (3, 18), (4, 16))
CADENCES = (25, 29, 31, 34, 38)
# One shelf at most: with undo, a shelf gives a player too many other ways.
MARKS: tuple[Ability, ...] = ("curl", "curl", "gnaw", "burrow", "burrow", "shelf", "puffcap")
PLAN_MARKS = 5
OPTIONS_TRIED = 12

# The score of a layout.
BODY_HOME, ROUTE, CORNER = 1.2, 1.0, -0.1
TRICK, BARRED_TRICK = 2, -4
# A rival that does as well as the plan costs this, and less by a factor for each body it lacks.
RIVAL, PART_FACTOR, RIVAL_FACTOR = -3, 0.6, 0.35
TEMPERATURE = 0.25
RIVALS_KEPT = 24

EDITS_A_ROUND = 300
ROUND_WORK = 1_500_000


class Layout(NamedTuple):
    terrain: str
    steps: Steps
    homed: int
    outcome: tuple[int, ...]
    tricks: tuple[str, ...]
    # The cells that the plan's bodies enter.
    visited: list[int]
    score: float


class Planting:
    """One cavern's annealing."""

    def __init__(self, rng: Rng, allowed: frozenset[str]) -> None:
        self.rng = rng
        self.allowed = allowed
        self.rivals: list[Steps] = []
        spouts, cohort = rng.choice(STREAMS)
        self.rules = Cavern((), cohort, 1, rng.choice(CADENCES), CLOCK, STEADY_TICKS, Charges())
        layout = None
        while not layout:
            terrain = rooms.build(rng, rng.choice(rooms.LATTICES), spouts)
            floors = [cell for cell in masonry.floor_cells(terrain) if cell > t.CELLS * 3 // 4]
            if floors and len(t.spouts(terrain)) == spouts:
                havens = [masonry.with_haven(terrain, cell) for cell in floors]
                terrain = max(havens, key=lambda haven: self._worth(self._solver(haven), ()))
                if self._solver(terrain).homed(()) and (steps := self._first_plan(terrain)):
                    layout = self._scored(terrain, steps, -math.inf, None)
        self.layout: Layout = layout

    def level(self) -> Cavern:
        """The layout as it would be played: nothing to spare, in bodies or in time."""
        solver = self._solver(self.layout.terrain)
        solver.homed(self.layout.steps)
        clock = min(CLOCK, solver.last_arrival() + SPARE_TICKS)
        clock += -clock % TICKS_PER_SECOND
        return replace(solver.cavern, need=self.layout.homed, clock_ticks=clock)

    def anneal(self, rounds: int) -> None:
        for _ in range(rounds):
            self.hunt(ROUND_WORK, shortfall=self.rng.below(2))
            for _ in range(EDITS_A_ROUND):
                self._try_a_change()

    def hunt(self, work: int, shortfall: int = 0) -> bool:
        """Whether a search gets within `shortfall` of the plan. What it finds becomes a rival."""
        terrain, steps, homed, outcome, *_ = self.layout
        solver = self._solver(terrain, max(1, homed - shortfall))
        parts = [without(steps, index) for index in range(len(steps))]
        is_found = False
        for seeds, share in ((self.rivals + parts, 4), ([()], 1)):
            seeds = [seed for seed in seeds if solver.homed(seed) < solver.cavern.need]
            found = solver.solve(work // share, self.rng.below(1 << 30), seeds).steps
            if found is not None:
                found = trimmed(solver.homed, found, solver.homed(found))
                solver.homed(found)
                is_new = solver.outcome() != outcome or len(found) < len(steps)
                is_found |= is_new or share == 1
                if is_new and found not in self.rivals:
                    self.rivals.append(found)
        count = self._solver(terrain).homed
        self.rivals = sorted(self.rivals, key=lambda rival: -count(rival))[:RIVALS_KEPT]
        self.layout = self._scored(terrain, steps, -math.inf, self.layout) or self.layout
        return is_found

    def is_sound(self) -> bool:
        """Whether the plan needs all its steps, has slack, and does better than every rival."""
        _, steps, homed, _, tricks, _, _ = self.layout
        count = Solver(self.level()).homed
        rival_count = Solver(self.level(), long_walls=True).homed
        return (
            self.allowed.issuperset(tricks)
            and all(rival_count(rival) < homed for rival in self.rivals)
            and len(trimmed(count, steps, homed)) == len(steps)
            and has_slack(count, steps, homed)
        )

    def _solver(self, terrain: str, need: int = 1) -> Solver:
        cavern = replace(self.rules, rows=tuple(t.to_rows(terrain)), need=need)
        return Solver(cavern, long_walls=True)

    def _first_plan(self, terrain: str) -> Steps:
        """Marks that are each the best of a few drawn at random, if enough can be placed."""
        rng, steps = self.rng, Steps()
        for ability in rng.shuffled(MARKS):
            self.rules = replace(self.rules, charges=charges_for(steps).plus(ability, 1))
            solver = self._solver(terrain)
            run, log = logged(at_banner(solver.cavern, "playing"), steps)
            options = [o.steps for o in options_for(run, steps, log) if o.name[0] == ability]
            plans = [in_order(*steps, *added) for added in rng.shuffled(options)[:OPTIONS_TRIED]]
            plans = [plan for plan in plans if _forgives(solver, plan, solver.homed(plan) or 1)]
            steps = max(plans, key=lambda plan: self._worth(solver, plan), default=steps)
            if len(steps) == PLAN_MARKS:
                self.rules = replace(self.rules, charges=charges_for(steps))
                return steps
        return ()

    def _worth(self, solver: Solver, steps: Steps) -> float:
        return BODY_HOME * solver.homed(steps) + ROUTE * solver.routes()

    def _try_a_change(self) -> None:
        rng, (terrain, steps, *_, visited, score) = self.rng, self.layout
        draw = rng.fraction()
        if draw < 0.06:
            steps = nudged(rng, steps)
        elif draw < 0.07:
            terrain = masonry.with_haven(terrain, rng.choice(masonry.floor_cells(terrain)))
        else:
            near = visited if draw < 0.8 else [c for c in range(t.CELLS) if terrain[c] == t.AIR]
            terrain = masonry.tidily_altered(rng, terrain, near, rooms.WHOLE)
        bar = score + TEMPERATURE * math.log(1 - rng.fraction())
        self.layout = self._scored(terrain, steps, bar, self.layout) or self.layout

    def _scored(self, terrain: str, steps: Steps, bar: float, old: Layout | None) -> Layout | None:
        """The layout, if it scores above `bar`. The dearer parts are reckoned only while it may."""
        solver = self._solver(terrain)
        if not (homed := solver.homed(steps)):
            return None
        outcome = solver.outcome()
        is_same_run = old and (old.steps, old.outcome) == (steps, outcome)
        score = BODY_HOME * homed + ROUTE * solver.routes() + CORNER * masonry.litter(terrain)
        hope = self._trick_score(old.tricks) if old else 0
        hope += 0 if is_same_run else TRICK
        parts = [(without(steps, index), PART_FACTOR) for index in range(len(steps))]
        for rival, factor in (*parts, *((rival, RIVAL_FACTOR) for rival in self.rivals)):
            if score + hope < bar:
                return None
            lead = homed - solver.homed(rival)
            score += RIVAL * (factor**lead if lead >= 0 else 1 - lead / 2)
        if score + hope < bar or not _forgives(solver, steps, homed):
            return None
        if old and is_same_run:
            tricks, visited = old.tricks, old.visited
        else:
            story = Story(at_banner(solver.cavern, "playing"), steps)
            tricks, visited = tricks_in(story), story.visited
        score += self._trick_score(tricks)
        return Layout(terrain, steps, homed, outcome, tricks, visited, score) if score >= bar else None

    def _trick_score(self, tricks: tuple[str, ...]) -> float:
        return sum(TRICK if trick in self.allowed else BARRED_TRICK for trick in tricks)


def _forgives(solver: Solver, steps: Steps, need: int) -> bool:
    """A quick test of slack: each timed step alone, a walk step early and late."""
    return solver.homed(steps) >= need and all(
        solver.homed(retimed(steps, index, max(0, step.tick + slip))) >= need
        for index, step in enumerate(steps)
        if step.tick
        for slip in (-STEP, STEP)
    )
