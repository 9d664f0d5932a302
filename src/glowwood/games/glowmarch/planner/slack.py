"""Timing that a person could follow."""

from glowwood.games.glowmarch.constants import MOVE_TICKS
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.script import Cue, with_cue
from glowwood.games.glowmarch.planner.simulate import Outcome, simulate
from glowwood.games.glowmarch.state import State

STEP = MOVE_TICKS["walking"]
# The first and last tick of a window one walk step long: around a cue, after it and before it.
WINDOWS = ((-4, STEP - 4), (0, STEP), (-STEP, 0))


def eased(origin: State, outcome: Outcome, budget: Budget) -> Outcome | None:
    """The outcome with each cue sent up front, or else in the middle of a walk step of slack.

    It is `None` if some cue has to be timed more closely than that.
    """
    for cue in outcome.sent:
        if cue.tick and cue in outcome.sent:
            better = _ease(origin, outcome, cue, budget)
            if not better:
                return None
            outcome = better
    return outcome


def _ease(origin: State, outcome: Outcome, cue: Cue, budget: Budget) -> Outcome | None:
    def sent_at(tick: int) -> Outcome | None:
        """The outcome with the cue sent on this very tick, if as many get home as before."""
        if tick == cue.tick:
            return outcome
        script = with_cue(outcome.sent, outcome.sent.index(cue), cue.at(max(0, tick)))
        moved = simulate(origin, script, budget)
        on_time = cue.at(max(0, tick)) in moved.sent
        return moved if on_time and moved.score and moved.end.homed >= outcome.end.homed else None

    if (up_front := sent_at(0)) and up_front.score >= outcome.score:
        return up_front
    for first, last in WINDOWS:
        ticks = (cue.tick + first, cue.tick + last)
        if all(map(sent_at, ticks)) and (middle := sent_at(sum(ticks) // 2)):
            return middle
    return None
