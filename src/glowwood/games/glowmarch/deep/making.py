"""Making a cavern to a grade."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from glowwood.core.data import plain
from glowwood.core.grading import GradedLevel
from glowwood.core.rng import Rng
from glowwood.games.glowmarch import caverns
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.deep import panel
from glowwood.games.glowmarch.deep.climbing import Climb
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.drafts import Draft, fits
from glowwood.games.glowmarch.deep.planting import planted_caverns
from glowwood.games.glowmarch.deep.reading import steps_in
from glowwood.games.glowmarch.deep.recipes import Recipe, draw_recipe
from glowwood.games.glowmarch.deep.turns import allowed_tricks
from glowwood.games.glowmarch.planner.timed.plans import Steps
from glowwood.games.glowmarch.planner.writing import write_plan
from glowwood.games.glowmarch.state import at_banner

MILLION = 1_000_000
CORRIDOR_STAGES = (4, 12)
# Far beyond the seeds that people type, so that a pack shares no cavern with their ladders.
CORRIDOR_SEEDS = (1 << 40, 1 << 50)


class Effort(NamedTuple):
    """How hard to try for a level. Work is in millions of moves."""

    # The layouts to begin with, and the rounds for the one that outlasts the rest.
    layouts: int
    rounds: int
    round_work: int
    # The hunt for shortcuts after each round, and the last one.
    hunt_work: int
    last_hunt_work: int


EFFORTS = {
    2: Effort(1, 2, 6, 1, 4),
    3: Effort(4, 2, 10, 2, 12),
    4: Effort(8, 2, 12, 3, 25),
}
ROUND_CLOSINGS, LAST_CLOSINGS = 8, 14
# The best layout is given up after this many times its rounds.
PATIENCE = 3


def make(grade: int, seed: int, number: int) -> GradedLevel:
    rng = Rng("glowmarch", "pack", grade, seed, number)
    allowed = allowed_tricks(grade, seed, number)
    if grade == 1:
        candidates = _corridors(rng)
    elif grade == 5:
        candidates = planted_caverns(rng, allowed)
    else:
        candidates = deep_caverns(rng, lambda: draw_recipe(rng, grade, allowed), EFFORTS[grade])
    return next(made for found in candidates if (made := _graded(*found, grade)))


def proof_for(cavern: Cavern, steps: Steps) -> list[dict[str, object]]:
    """The plan as actions. It waits out the clock, so a step that comes late does no harm."""
    timed = [(step.tick, step.action()) for step in steps]
    plan = write_plan(at_banner(cavern), timed, cavern.clock_ticks)
    assert plan, "the engine and the compiled code must agree"
    return plan.actions


def _graded(cavern: Cavern, steps: Steps, grade: int) -> GradedLevel | None:
    """The level, if the panel gives it the grade. It stops at a player who rules that out."""
    proof, clears = proof_for(cavern, steps), {}
    for name, actions in panel.sit(cavern):
        clears[name] = actions
        found = panel.verdict(cavern, clears, proof)
        if (found.grade or 0) < grade:
            return None
    if found.grade != grade:
        return None
    return GradedLevel(level=plain(cavern), proof=proof, tricks=found.tricks)


def _corridors(rng: Rng) -> Iterator[tuple[Cavern, Steps]]:
    """Caverns of the early ladder whose marks can all go down at the banner."""
    while True:
        design = caverns.design(rng.between(*CORRIDOR_SEEDS), rng.between(*CORRIDOR_STAGES))
        cavern = design.cavern
        steps = steps_in(cavern, [plain(move.action) for move in design.solution])
        if Solver(cavern).homed(steps) >= cavern.need:
            yield cavern, steps


def deep_caverns(
    rng: Rng, draw: Callable[[], Recipe], effort: Effort
) -> Iterator[tuple[Cavern, Steps]]:
    """Caverns that fit their recipes and show no shortcut, each with its plan, without end."""
    while True:
        climbs = [Climb(rng, draw(), effort.hunt_work * MILLION) for _ in range(effort.layouts)]
        climbs.sort(key=lambda climb: -climb.draft.merit)
        # Each turn the better half go on.
        while len(climbs := climbs[: max(1, len(climbs) // 2)]) > 1:
            climbs.sort(key=lambda climb: -_improved(climb, effort).merit)
        (climb,) = climbs
        for done in range(1, PATIENCE * effort.rounds + 2):
            draft = _improved(climb, effort)
            if done < effort.rounds or not fits(climb.recipe, draft):
                continue
            last = climb.warden.secure(draft, effort.last_hunt_work * MILLION, LAST_CLOSINGS)
            if last and fits(climb.recipe, last):
                yield climb.warden.level(last), last.steps
            if not last:
                break
            climb.take(last)


def _improved(climb: Climb, effort: Effort) -> Draft:
    """Climb for a round, and go back if its gains do not survive a longer hunt."""
    before = climb.draft
    after = climb.run(effort.round_work * MILLION)
    secured = climb.warden.secure(after, effort.hunt_work * MILLION, ROUND_CLOSINGS)
    if not secured or secured.merit < before.merit:
        # The hunt may have found a shortcut that the older draft has too.
        before = climb.warden.secure(before, MILLION, ROUND_CLOSINGS) or before
    climb.take(max(before, secured or before, key=lambda draft: draft.merit))
    return climb.draft
