"""The reference planner: from an observation to the actions that clear the stage."""

from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.planner import timed
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.search import Search
from glowwood.games.glowmarch.planner.writing import Plan, under_way, write_plan
from glowwood.games.glowmarch.view import Observation, state_from_observation

__all__ = ["DEFAULT_WORK", "Plan", "plan"]

# A unit of work takes about a microsecond.
DEFAULT_WORK = 3_000_000
# The part of it that may go to raising the score, once a plan is found.
POLISH_WORK = 240_000
# The timed search gets one unit for each this many of `work`.
TIMED_SHARE = 3


def plan(
    observation: Observation, *, work: int = DEFAULT_WORK, polish: int = POLISH_WORK
) -> Plan | None:
    """A way to clear the observed stage, or `None` if none is found.

    The route search gets `work`. Only if it fails does the timed search run, with a third as much
    again, so the plans that stored pars come from do not depend on it.
    """
    seen = state_from_observation(observation)
    if seen.phase not in rules.MARKING_PHASES:
        return None
    origin = under_way(seen)
    search = Search(origin, Budget(work))
    if outcome := search.find() and search.improve(polish):
        return write_plan(seen, [(cue.tick, cue.action) for cue in outcome.sent], outcome.finish)
    steps = timed.solve(origin, work // TIMED_SHARE)
    return None if steps is None else timed.write_steps(seen, timed.tidied(origin, steps))
