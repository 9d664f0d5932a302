"""The search over timed plans, which plays the whole stream at every try."""

from contextlib import suppress

from glowwood.games.glowmarch.planner.budget import Budget, OutOfWorkError
from glowwood.games.glowmarch.planner.timed.plans import Steps
from glowwood.games.glowmarch.planner.timed.search import TimedSearch
from glowwood.games.glowmarch.planner.timed.tidying import tidied, write_steps
from glowwood.games.glowmarch.state import State

__all__ = ["solve", "tidied", "write_steps"]


def solve(origin: State, work: int) -> Steps | None:
    """The first plan found that meets the quota."""
    with suppress(OutOfWorkError):
        for steps in TimedSearch(origin, Budget(work)).clears():
            if write_steps(origin, steps):
                return steps
    return None
