"""Raising a draft's merit: break its plan with one change, and search for what mends it."""

import math
from collections.abc import Iterator
from itertools import islice

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.deep import masonry, rooms
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.drafts import Draft, draft_of, loosest
from glowwood.games.glowmarch.deep.recipes import Recipe
from glowwood.games.glowmarch.deep.shortcuts import Warden
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.timed.options import Option, options_for
from glowwood.games.glowmarch.planner.timed.plans import Steps, charges_for, in_order
from glowwood.games.glowmarch.planner.timed.tidying import eased, trimmed

# Terrain and a plan.
Sketch = tuple[str, Steps]

GLIMPSE_WORK, MENDING_WORK = 300_000, 100_000
# The hunt for shortcuts that every change must pass, and the shortcuts that it may close.
GLANCE_WORK, GLANCE_CLOSINGS = 1_000_000, 3
# A change may now and then lose this much merit, to get off a low summit.
GREATEST_LOSS = 1.0
HAVENS_TRIED, HAVENS_SECURED = 50, 3
MENDING_EDITS = 16
MOST_FIRST_LITTER = 150
# What the parts that are not compiled cost, in the search's units.
EDIT_WORK, DRAFT_WORK = 10_000, 100_000


class Climb:
    """One cavern's way from a random layout to a deep one."""

    def __init__(self, rng: Rng, recipe: Recipe, survey_work: int) -> None:
        self.rng = rng
        self.recipe = recipe
        self.budget = budget = Budget()
        self.warden = Warden(rng, recipe, budget)
        self.take(self._first_draft(survey_work))

    def take(self, draft: Draft) -> None:
        self.draft = draft
        self.options: list[Option] | None = None

    def run(self, work: int) -> Draft:
        limit, best = self.budget.spent + work, self.draft
        while self.budget.spent < limit:
            self.budget.spend(EDIT_WORK)
            for terrain, steps in self._changes():
                draft = self._drafted(terrain, steps, self.draft)
                bar = self.draft.merit - GREATEST_LOSS * self.rng.fraction() ** 3
                if draft and draft.merit >= bar:
                    closings = GLANCE_CLOSINGS * (draft.merit > bar + GREATEST_LOSS)
                    secured = self.warden.secure(draft, GLANCE_WORK, closings)
                    if secured and secured.merit >= bar:
                        self.take(secured)
                        best = max(best, secured, key=lambda draft: draft.merit)
                    break
        self.take(best)
        return best

    def _first_draft(self, work: int) -> Draft:
        recipe = self.recipe
        while True:
            terrain = rooms.build(self.rng, recipe.style, recipe.spouts, recipe.bounds)
            if self._is_promising(terrain) and (draft := self._surveyed(terrain, work)):
                return draft

    def _is_promising(self, bare: str) -> bool:
        if len(t.spouts(bare)) < self.recipe.spouts or masonry.litter(bare) > MOST_FIRST_LITTER:
            return False
        solver = Solver(loosest(self.recipe, bare))
        solver.solve(GLIMPSE_WORK, most_marks=self.recipe.marks, fair=True)
        return any(solver.gatherings())

    def _surveyed(self, bare: str, work: int) -> Draft | None:
        """Search a cavern that has no Haven, and put one where the way is of most merit."""
        solver, floors = Solver(loosest(self.recipe, bare)), set(masonry.floor_cells(bare))
        solver.solve(work, self._key(), most_marks=self.recipe.marks, fair=True)
        drafts: dict[Steps, Draft] = {}
        for cells, steps in islice(solver.gatherings(), HAVENS_TRIED):
            if steps not in drafts and (places := [cell for cell in cells if cell in floors]):
                terrain = masonry.with_haven(bare, self.rng.choice(places))
                if draft := self._drafted(terrain, steps, None):
                    drafts[steps] = draft
        best, bar = None, -math.inf
        for draft in sorted(drafts.values(), key=lambda draft: -draft.merit)[:HAVENS_SECURED]:
            if draft.merit > bar:
                secured = self.warden.secure(draft, GLANCE_WORK, GLANCE_CLOSINGS)
                if secured and secured.merit > bar:
                    best, bar = secured, secured.merit
        return best

    def _changes(self) -> Iterator[Sketch]:
        """Sketches that all come of one change to the draft. They may not clear."""
        terrain, steps, story, _, _ = self.draft
        if self.rng.chance(0.25):
            yield from self._around_a_new_step()
        elif (edited := self._edited(terrain, story.visited)) != terrain:
            yield from self._mended(edited, steps)

    def _edited(self, terrain: str, near: list[int]) -> str:
        return masonry.tidily_altered(self.rng, terrain, near, self.recipe.bounds)

    def _mended(self, terrain: str, steps: Steps) -> Iterator[Sketch]:
        solver = Solver(loosest(self.recipe, terrain))
        found = solver.solve(
            MENDING_WORK, self._key(), [steps], most_marks=self.recipe.marks + 1, fair=True
        )
        self.budget.spend(found.work)
        if found.steps is not None:
            yield terrain, found.steps

    def _around_a_new_step(self) -> Iterator[Sketch]:
        """Add a step that the plan does not need, and change the cavern until it might."""
        rng, (terrain, steps, story, _, _) = self.rng, self.draft
        if self.options is None:
            self.options = options_for(story.run, steps, story.log)
            self.budget.spend(DRAFT_WORK)
        if not self.options:
            return
        option = min((rng.choice(self.options) for _ in range(3)), key=self._unlikeliness)
        longer = in_order(*steps, *option.steps)
        solver = Solver(loosest(self.recipe, terrain))
        if not solver.homed(longer) >= solver.cavern.need:
            yield from self._mended(terrain, longer)
            return
        for _ in range(MENDING_EDITS):
            self.budget.spend(EDIT_WORK)
            solver = Solver(loosest(self.recipe, edited := self._edited(terrain, story.visited)))
            if solver.homed(steps) < solver.cavern.need <= solver.homed(longer):
                yield edited, longer

    def _unlikeliness(self, option: Option) -> float:
        """Digs, walls and releases are few among the options, so they are favoured if welcome."""
        kind, allowed = option.name[0], self.recipe.allowed
        if kind == "wall":
            return 99 if allowed.isdisjoint(("passing-wall", "shelf-twice")) else option.price - 3
        if kind == "release":
            return -2 if "early-release" in allowed else 99
        return option.price - 3 * (kind != "shelf")

    def _drafted(self, terrain: str, steps: Steps, old: Draft | None) -> Draft | None:
        """The sketch as a draft, if its plan clears with slack and it may be better than `old`."""
        recipe = self.recipe
        solver = Solver(loosest(recipe, terrain))
        if (need := solver.homed(steps)) < solver.cavern.need:
            return None
        self.budget.spend(EDIT_WORK)
        steps = trimmed(solver.homed, steps, need)
        marks = charges_for(steps).total()
        if marks > recipe.marks or (old and marks < charges_for(old.steps).total() - 1):
            return None
        if old and steps == old.steps:
            is_same_run = solver.homed(steps) and solver.last_arrival() == old.story.end
            if is_same_run and masonry.litter(terrain) >= masonry.litter(old.terrain):
                return None
        elif (easier := eased(solver.homed, steps, need)) is None:
            return None
        else:
            steps = easier
        self.budget.spend(DRAFT_WORK)
        return draft_of(recipe, terrain, steps)

    def _key(self) -> int:
        return self.rng.below(1 << 30)
