"""Making the deepest caverns: the plan comes first, and the terrain is shaped to suit it alone.

Several streams wear through floors of crust, so each mark changes where later bodies go. The
terrain is annealed to bring the plan's bodies home, each by a way of its own, while parts of the
plan and all that a search finds fall short. When the search finds the plan itself, the plan grows.
"""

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
from glowwood.games.glowmarch.planner.timed.plans import Steps, charges_for, in_order
from glowwood.games.glowmarch.planner.timed.run import logged
from glowwood.games.glowmarch.planner.timed.tidying import simpler, slipped, trimmed
from glowwood.games.glowmarch.state import at_banner

CLOCK = 840
SPARE_TICKS = 2 * TICKS_PER_SECOND
# Spouts and cohorts.
STREAMS = ((3, 12), (3, 15), (4, 16))
CADENCES = (25, 29, 31, 34, 38)
LARGEST_HAND = Charges(curl=2, gnaw=2, burrow=3, shelf=2, puffcap=1)
FIRST_MARKS, MOST_MARKS = 5, 8
OPTIONS_TRIED = 30

AIMS = masonry.Aims(body=150, route=60, most_routes=9, corner=5, alteration=5, heat=15, original="")
PART = (500, 200, 130, 90, 60, 35, 15, 0)
RIVAL = (300, 70, 40, 25, 16, 10, 5, 0)
SLIP = (0, 150, 170, 190, 200, 200, 200, 200)
TRICK, BARRED_TRICK = 150, -500
RIVALS_KEPT = 40
SPELL_WORK = 1_000_000


class Layout(NamedTuple):
    terrain: str
    steps: Steps
    homed: int
    tricks: tuple[str, ...]


class Planting:
    """One cavern's annealing."""

    def __init__(self, rng: Rng, allowed: frozenset[str]) -> None:
        self.rng = rng
        self.allowed = allowed
        self.rivals: list[Steps] = []
        spouts, cohort = rng.choice(STREAMS)
        self.rules = Cavern((), cohort, 1, rng.choice(CADENCES), CLOCK, STEADY_TICKS, Charges())
        while True:
            terrain = rooms.build(rng, rng.choice(rooms.LATTICES), spouts)
            floors = [cell for cell in masonry.floor_cells(terrain) if cell > t.CELLS * 3 // 4]
            if floors and len(t.spouts(terrain)) == spouts:
                havens = [masonry.with_haven(terrain, cell) for cell in floors]
                self.layout = max((self._laid_out(h, ()) for h in havens), key=lambda l: l.homed)
                if self.layout.homed:
                    break
        for _ in range(FIRST_MARKS):
            self.grow()
            self.anneal()

    def level(self) -> Cavern:
        """The layout as it would be played: nothing to spare, in bodies or in time."""
        solver = self._solver(self.layout.terrain, self.layout.steps)
        solver.homed(self.layout.steps)
        clock = min(CLOCK, solver.last_arrival() + SPARE_TICKS)
        clock += -clock % TICKS_PER_SECOND
        return replace(solver.cavern, need=self.layout.homed, clock_ticks=clock)

    def grow(self) -> None:
        """Add to the plan the best of a few steps drawn at random."""
        rng, (terrain, steps, homed, _) = self.rng, self.layout
        cavern = replace(self._solver(terrain, steps).cavern, charges=LARGEST_HAND)
        run, log = logged(at_banner(cavern, "playing"), steps)
        options = options_for(run, steps, log)
        kinds = {option.name[0] for option in options}
        if self.allowed.isdisjoint(("passing-wall", "shelf-twice")):
            kinds.discard("wall")
        if "early-release" not in self.allowed:
            kinds.discard("release")
        solver = Solver(cavern)
        solver.homed(steps)
        outcome = solver.outcome()
        for kind in rng.shuffled(sorted(kinds)):
            drawn = rng.shuffled([option for option in options if option.name[0] == kind])
            worth = {}
            for option in drawn[:OPTIONS_TRIED]:
                plan = in_order(*steps, *option.steps)
                count = solver.homed(plan)
                if 2 * count >= homed and solver.outcome() != outcome:
                    routes = solver.routes()
                    if all(solver.homed(slip) >= count for slip in slipped(plan, STEP)):
                        worth[plan] = count + routes / 2 + 2 * (option.steps[0].tick > 0)
            for plan in sorted(worth, key=worth.__getitem__, reverse=True)[:5]:
                layout = self._laid_out(terrain, plan)
                if set(layout.tricks) <= self.allowed.union(self.layout.tricks):
                    self.layout = layout
                    return

    def anneal(self) -> None:
        terrain, steps, homed, tricks = self.layout
        solver = self._solver(terrain, steps)
        others = dict.fromkeys(self._slips(solver), SLIP)
        others |= dict.fromkeys(simpler(steps), PART)
        others |= {rival: RIVAL for rival in self.rivals if rival not in others}
        _, before = masonry.annealed(self.rng, solver, steps, others, AIMS, 0)
        terrain, after = masonry.annealed(self.rng, solver, steps, others, AIMS, SPELL_WORK)
        layout = self._laid_out(terrain, steps)
        change = self._trick_score(layout.tricks) - self._trick_score(tricks)
        if change >= 0 or (change == -TRICK and after + change > before):
            self.layout, self.score = layout, after

    def _slips(self, solver: Solver) -> list[Steps]:
        _, steps, homed, _ = self.layout
        failing = [slip for slip in slipped(steps, 2) if solver.homed(slip) < homed]
        return [*slipped(steps, 2 * STEP), *failing[:2]]

    def hunt(self, work: int, shortfall: int = 0, near: bool = False):
        level, steps = self.level(), self.layout.steps
        solver = Solver(replace(level, need=level.need - shortfall, clock_ticks=CLOCK), long_walls=True)
        seeds = [(), *(r for r in self.rivals if solver.homed(r) < solver.cavern.need)] if near else [()]
        found = solver.solve(work, self.rng.below(1 << 30), seeds)
        rival = found.steps
        if rival is None:
            return "none", found.work
        rival = trimmed(solver.homed, rival, solver.homed(rival))
        same = {s[1:] for s in rival} >= {s[1:] for s in steps}
        solver.homed(rival)
        outcome = solver.outcome()
        solver.homed(steps)
        if same or (outcome[2:] == solver.outcome()[2:] and len(rival) >= len(steps)):
            return "same", found.work
        count = self._solver(self.layout.terrain, steps).homed
        self.rivals = sorted(dict.fromkeys([rival, *self.rivals]), key=lambda rival: -count(rival))[:RIVALS_KEPT]
        return f"rival{len(rival)}", found.work

    def faults(self) -> list[str]:
        _, steps, homed, tricks = self.layout
        count = Solver(self.level()).homed
        rival_count = Solver(self.level(), long_walls=True).homed
        return [n for n, bad in dict(
            barred=not self.allowed.issuperset(tricks), plain=not tricks,
            rival=any(rival_count(rival) >= homed for rival in self.rivals),
            idle=any(count(part) >= homed for part in simpler(steps)),
            tight=any(count(s) < homed for s in slipped(steps, 1))).items() if bad]

    def _solver(self, terrain: str, steps: Steps) -> Solver:
        cavern = replace(self.rules, rows=tuple(t.to_rows(terrain)), charges=charges_for(steps))
        return Solver(cavern, long_walls=True)

    def _laid_out(self, terrain: str, steps: Steps) -> Layout:
        story = Story(at_banner(self._solver(terrain, steps).cavern, "playing"), steps)
        return Layout(terrain, steps, story.run.homed, tricks_in(story))

    def _trick_score(self, tricks: tuple[str, ...]) -> int:
        return sum(TRICK if trick in self.allowed else BARRED_TRICK for trick in tricks)
