"""The panel of unlike players, and the grade that their clears and a proof give a cavern."""

from collections.abc import Iterable, Sequence
from functools import partial

from glowwood.core.grading import Actions, Assessment
from glowwood.games.glowmarch import planner, view
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.deep.compiled import MOST_BODIES, Solver
from glowwood.games.glowmarch.deep.reading import steps_in
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner import corridor
from glowwood.games.glowmarch.planner.timed.plans import Steps
from glowwood.games.glowmarch.planner.timed.search import MOST_STEPS
from glowwood.games.glowmarch.planner.timed.tidying import homed, trimmed, write_steps
from glowwood.games.glowmarch.state import at_banner

# Moves of one Chalkback: some 80,000 plans.
SEARCH_WORK = 60_000_000
SEARCH_TRIES = 20


def _follow_corridor(cavern: Cavern) -> planner.Plan | None:
    return corridor.plan(view.observe(at_banner(cavern)))


def _plan(cavern: Cavern) -> planner.Plan | None:
    return planner.plan(view.observe(at_banner(cavern)), polish=0)


def _search(cavern: Cavern) -> planner.Plan | None:
    """The search begins again if the engine does not bear out what it found."""
    work = SEARCH_WORK
    for key in range(SEARCH_TRIES):
        steps, spent = Solver(cavern).solve(work, key)
        if steps is None:
            break
        if plan := write_steps(at_banner(cavern), steps):
            return plan
        work = max(0, work - spent)
    return None


# The cheapest first.
PLAYERS = {"corridor": _follow_corridor, "search": _search, "planner": _plan}


def sit(cavern: Cavern) -> Iterable[tuple[str, Actions | None]]:
    """Each player's name, and its clear if it finds one. The search passes on a large cohort."""
    for name, player in PLAYERS.items():
        if player is not _search or cavern.cohort <= MOST_BODIES:
            plan = player(cavern)
            yield name, plan.actions if plan else None


def verdict(
    cavern: Cavern, clears: dict[str, Actions | None], proof: Sequence[object] | None
) -> Assessment:
    """Grade a cavern by the plainest of the ways that are known to clear it."""
    found = [actions for actions in clears.values() if actions]
    panel = {name: bool(actions) for name, actions in clears.items()}
    known: list[Sequence[object]] = [*found, *([proof] if proof else [])]
    if not known:
        return Assessment(proof=None, grade=None, panel=panel)
    origin = at_banner(cavern, "playing")
    plans = [_trimmed(cavern, steps_in(cavern, actions)) for actions in known]
    uses = [tricks_in(Story(origin, steps)) for steps in plans]
    needed = tuple(trick for trick in uses[0] if all(trick in used for used in uses))
    if panel["corridor"]:
        grade = 2 if any(step.tick for step in plans[0]) else 1
    else:
        grade = 2 + min(2, len(needed)) if found else 5
    return Assessment(proof=found[-1] if found else None, grade=grade, panel=panel, tricks=needed)


def _trimmed(cavern: Cavern, steps: Steps) -> Steps:
    count = partial(homed, at_banner(cavern, "playing"))
    return trimmed(count, steps, cavern.need) if len(steps) <= MOST_STEPS else steps
