"""Making a timed plan fit for a person: no idle step, and a walk step of slack throughout."""

from collections.abc import Callable, Iterator
from functools import partial

from glowwood.games.glowmarch.constants import ABILITIES
from glowwood.games.glowmarch.planner.timed.options import STEP
from glowwood.games.glowmarch.planner.timed.plans import (
    Steps,
    charges_for,
    in_order,
    retimed,
    without,
)
from glowwood.games.glowmarch.planner.timed.run import Run
from glowwood.games.glowmarch.planner.writing import Plan, under_way, write_plan
from glowwood.games.glowmarch.state import State

# How many a plan brings home.
Count = Callable[[Steps], int]

# The wait after the last arrival, so that a plan whose marks came late still has everyone home.
GRACE = 4 * STEP
# A search for slack looks this far either way, in strides of a third of a walk step.
REACH, STRIDE = 4 * STEP, 3


def homed(origin: State, steps: Steps) -> int:
    """How many the plan brings home; none if it loses the quota, is illegal or lacks a charge."""
    used = charges_for(steps)
    if any(used[name] > origin.charges[name] for name in ABILITIES):
        return 0
    run = Run(origin)
    run.gives_up = True
    run.finish(steps)
    return 0 if run.refused or run.lost_at < run.clock else run.homed


def write_steps(seen: State, steps: Steps) -> Plan | None:
    """The plan as actions, if it clears the stage on the real engine."""
    last = max(Run(under_way(seen)).finish(steps).arrivals.values(), default=0)
    return write_plan(seen, [(step.tick, step.action()) for step in steps], last + GRACE)


def tidied(origin: State, steps: Steps) -> Steps:
    """The plan with no idle step, and with slack if it can be given some."""
    count = partial(homed, origin)
    steps = trimmed(count, steps, count(steps))
    return eased(count, steps, count(steps)) or steps


def trimmed(count: Count, steps: Steps, need: int) -> Steps:
    """The plan with every step dropped, or else sent up front, that `need` arrivals allow."""
    while True:
        enough = (plan for plan in simpler(steps) if count(plan) >= need)
        if (found := next(enough, None)) is None:
            return steps
        steps = found


def simpler(steps: Steps) -> Iterator[Steps]:
    """The plan with one step dropped, or sent up front."""
    for index in range(len(steps)):
        yield without(steps, index)
    for index, step in enumerate(steps):
        if step.tick and step.kind not in ("undo", "release"):
            yield retimed(steps, index, 0)


def eased(count: Count, steps: Steps, need: int) -> Steps | None:
    """The plan with each timed step in the middle of its slack, if each has a walk step of it."""
    for step in steps:
        if not step.tick:
            continue
        index = steps.index(step)
        early = _slack(count, steps, index, -STRIDE, need)
        late = _slack(count, steps, index, STRIDE, need)
        if early + late < 2 * (STEP - STRIDE):
            return None
        steps = retimed(steps, index, step.tick + (late - early) // 2)
    return steps if has_slack(count, steps, need, STEP) else None


def _slack(count: Count, steps: Steps, index: int, stride: int, need: int) -> int:
    """How far a step can move one way."""
    slip = stride
    while abs(slip) <= REACH and (tick := steps[index].tick + slip) > 0:
        if count(retimed(steps, index, tick)) < need:
            return abs(slip - stride)
        slip += stride
    return abs(slip - stride)


def has_slack(count: Count, steps: Steps, need: int, stride: int = 1) -> bool:
    """Whether the plan survives every slip of up to a walk step, tried in strides."""
    return all(count(plan) >= need for plan in slipped(steps, stride))


def slipped(steps: Steps, stride: int = 1) -> Iterator[Steps]:
    """The plan with a timed step early or late: alone, and with all that follow it."""
    for slip in range(-STEP, STEP + 1, stride):
        for index, step in enumerate(steps):
            if step.tick:
                yield retimed(steps, index, max(0, step.tick + slip))
                moved = [late._replace(tick=max(0, late.tick + slip)) for late in steps[index:]]
                if len(moved) > 1:
                    yield in_order(*steps[:index], *moved)
