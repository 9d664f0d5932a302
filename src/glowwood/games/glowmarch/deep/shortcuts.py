"""Finding the easier ways through a draft, and closing them so that they only just fail."""

from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import TICKS_PER_SECOND
from glowwood.games.glowmarch.deep import masonry
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.drafts import Draft, draft_of, fits, loosest
from glowwood.games.glowmarch.deep.recipes import Recipe
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.timed.plans import Steps, charges_for, without
from glowwood.games.glowmarch.planner.timed.tidying import eased, has_slack, trimmed
from glowwood.games.glowmarch.state import at_banner

CLOSING_EDITS = 90
RIVALS_KEPT = 16
# A hunt stops at each clear. If that is no shortcut, it starts again, this many times at most.
HUNTS = 3
ADOPTIONS = 1
MENDING_WORK, MENDINGS = 200_000, 8
STORY_WORK, CLOSING_WORK = 100_000, 600_000
SPELLS, SPELL_WORK = 6, 300_000
AIMS = masonry.Aims(body=400, route=0, most_routes=0, corner=8, alteration=6, heat=8)


class Warden:
    """Keeps a series of drafts free of shortcuts. It remembers those that it has found."""

    def __init__(self, rng: Rng, recipe: Recipe, budget: Budget) -> None:
        self.rng = rng
        self.recipe = recipe
        self.budget = budget
        self.rivals: list[Steps] = []

    def level(self, draft: Draft) -> Cavern:
        """The draft as it would be played: no quota to spare, and only the charges that it uses."""
        charges = charges_for(draft.steps)
        for ability in self.recipe.decoys:
            charges = charges.plus(ability, 1)
        clock = draft.story.end + self.recipe.spare_seconds * TICKS_PER_SECOND
        return replace(
            loosest(self.recipe, draft.terrain, draft.homed),
            charges=charges,
            clock_ticks=clock + -clock % TICKS_PER_SECOND,
        )

    def secure(self, draft: Draft, work: int, closings: int) -> Draft | None:
        """A draft in which `work` finds no shortcut, if so few closings give one.

        A shortcut that cannot be closed becomes the plan, so the merit may be far lower.
        """
        secured = draft if self._is_sound(draft) else None
        is_prized = self.recipe.annealed_closings and fits(self.recipe, draft)
        annealings = self.recipe.annealed_closings if is_prized and closings else 0
        while secured and (rival := self._hunt(secured, work)) is not None:
            if annealings and (closed := self._anneal(secured)):
                secured, annealings = closed, annealings - 1
                continue
            annealings = 0
            closed = self._close(secured, rival) if closings > 0 else None
            if closings < -ADOPTIONS:
                return None
            secured, closings = closed or self._adopt(secured, rival), closings - 1
        return secured

    def _adopt(self, draft: Draft, rival: Steps) -> Draft | None:
        count = Solver(self.level(draft)).homed
        steps = eased(count, rival, count(rival)) if count(rival) >= draft.homed else None
        adopted = None if steps is None else draft_of(self.recipe, draft.terrain, steps)
        return adopted if adopted and self._is_sound(adopted) else None

    def note_shortcut(self, draft: Draft, steps: Steps) -> Steps | None:
        """The clear, trimmed, if it takes fewer steps or charges, or lacks one of the tricks."""
        level = self.level(draft)
        solver = Solver(level, long_walls=True)
        steps = trimmed(solver.homed, steps, level.need)
        self.budget.spend(STORY_WORK)
        if (
            len(steps) >= len(draft.steps)
            and charges_for(steps).total() >= charges_for(draft.steps).total()
            and set(draft.tricks) <= set(tricks_in(Story(at_banner(level, "playing"), steps)))
        ):
            return None
        self.rivals = list(dict.fromkeys([steps, *self.rivals]))[:RIVALS_KEPT]
        return steps

    def _is_sound(self, draft: Draft) -> bool:
        count = Solver(self.level(draft)).homed
        self.budget.spend(STORY_WORK)
        return trimmed(count, draft.steps, draft.homed) == draft.steps and has_slack(
            count, draft.steps, draft.homed
        )

    def _hunt(self, draft: Draft, work: int) -> Steps | None:
        """Search from nothing and from old shortcuts, and briefly from parts of the plan."""
        solver, steps = Solver(self.level(draft), long_walls=True), draft.steps
        parts = [without(steps, index) for index in range(len(steps))]
        marks = charges_for(steps).total()
        hunts = [([*self.rivals, *parts], marks - 1, work // 8)]
        hunts += [([(), *self.rivals], marks + len(self.recipe.decoys), work)] * HUNTS
        for number, (seeds, most_marks, most_work) in enumerate(hunts):
            if work <= 0:
                break
            key = self.rng.below(1 << 30)
            found = solver.solve(min(work, most_work), key, seeds, most_marks=most_marks)
            self.budget.spend(found.work)
            work -= found.work
            if found.steps is not None:
                if (rival := self.note_shortcut(draft, found.steps)) is not None:
                    return rival
                if number:
                    self.rivals = [r for r in self.rivals if solver.homed(r) < draft.homed]
        return None

    def _close(self, draft: Draft, rival: Steps) -> Draft | None:
        """The tidiest edit that stops the rival and not the draft's own plan, if there is one."""
        self.budget.spend(CLOSING_WORK)
        level, bounds = self.level(draft), self.recipe.bounds
        theirs = Story(at_banner(level, "playing"), rival).visited
        near = [cell for cell in theirs if cell not in draft.story.entries] * 3
        near += [step.cell for step in rival if step not in draft.steps] * 6 + theirs
        edits = dict.fromkeys(
            masonry.tidily_altered(self.rng, draft.terrain, near, bounds)
            for _ in range(CLOSING_EDITS)
        )
        mendings = 0
        for terrain in sorted(edits, key=masonry.litter):
            solver = Solver(replace(level, rows=tuple(t.to_rows(terrain))), long_walls=True)
            if not solver.homed(draft.steps) >= draft.homed > max(map(solver.homed, self.rivals)):
                continue
            # An edit that the rival soon gets round is passed over, for as long as that is cheap.
            if (mendings := mendings + 1) <= MENDINGS:
                found = solver.solve(MENDING_WORK, mendings, [(), rival])
                self.budget.spend(found.work)
                if found.steps is not None:
                    continue
            closed = draft_of(self.recipe, terrain, draft.steps)
            if closed.tricks == draft.tricks and self._is_sound(closed):
                return closed
        return None

    def _anneal(self, draft: Draft) -> Draft | None:
        """Terrain in which the plan keeps its tricks and every known shortcut fails, if found."""
        level, terrain = self.level(draft), draft.terrain
        for _ in range(SPELLS):
            self.budget.spend(SPELL_WORK)
            solver = Solver(replace(level, rows=tuple(t.to_rows(terrain))), long_walls=True)
            aims = AIMS._replace(original=draft.terrain)
            annealed = masonry.annealed(
                self.rng, solver, draft.steps, self.rivals, aims, SPELL_WORK
            )
            closed = draft_of(self.recipe, annealed, draft.steps)
            if closed.tricks == draft.tricks and closed.homed >= draft.homed:
                terrain, count = annealed, Solver(self.level(closed), long_walls=True).homed
                if max(map(count, self.rivals)) < closed.homed and self._is_sound(closed):
                    return closed
        return None
