"""A baseline that treats every cavern as a corridor.

It follows one walker to its first trouble, and tries each mark that fits there and gets the walker
somewhere new. It backs out of dead ends, but never looks further upstream and never times a mark.
"""

from collections.abc import Iterator
from contextlib import suppress

from glowwood.games.glowmarch import marks, rules
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.planner.budget import Budget, OutOfWorkError
from glowwood.games.glowmarch.planner.forks import forks
from glowwood.games.glowmarch.planner.scout import Scout, Trail, emptied, walker
from glowwood.games.glowmarch.planner.script import Cue, Script
from glowwood.games.glowmarch.planner.simulate import Outcome, simulate
from glowwood.games.glowmarch.planner.writing import Plan, under_way, write_plan
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import position, spouts
from glowwood.games.glowmarch.view import Observation, state_from_observation

WORK = 300_000
# How many steps before a fatal one still count as the place of the trouble.
BRINK = 3


def plan(observation: Observation) -> Plan | None:
    """The corridor-follower's way to clear the observed stage, if it finds one."""
    seen = state_from_observation(observation)
    outcome = _follow(under_way(seen)) if seen.phase in rules.MARKING_PHASES else None
    if outcome is None:
        return None
    return write_plan(seen, [(cue.tick, cue.action) for cue in outcome.sent], outcome.finish)


def _follow(origin: State) -> Outcome | None:
    """The first script found that clears the stage."""
    budget = Budget(WORK)
    scripts: list[Script] = [()]
    with suppress(OutOfWorkError):
        while scripts:
            script = scripts.pop()
            outcome = simulate(origin, script, budget)
            if outcome.score:
                return outcome
            if outcome.script == script:
                remedies = [(*script, cue) for cue in _remedies(emptied(outcome.end), budget)]
                scripts += reversed(remedies)
    return None


def _remedies(ground: State, budget: Budget) -> Iterator[Cue]:
    """The marks that help the first walker who does not get home, the most helpful first."""
    for start in (walker(cell, facing) for cell, facing in spouts(ground.terrain)):
        trail = Scout(ground, budget).follow(start)
        if trail.fate == "home":
            continue
        been = {cell for cell, _, mode in trail.poses if mode == "walking"}
        ranked: list[tuple[bool, int, int, Cue]] = []
        for ability, cell, _ in forks(ground, trail, _trouble(trail)):
            scout = Scout(marks.place(ground, ability, cell), budget)
            if ability == "curl":
                scout.curled.add(cell)
            after = scout.follow(start)
            gain = len({cell for cell, _, mode in after.poses if mode == "walking"} - been)
            if gain > 3 * (ability == "shelf") or after.fate not in (trail.fate, "drifted"):
                floors = marks.shelf_cells(ground, cell) if ability == "shelf" else ()
                cue = Cue(0, Place(ability, *position(cell)), floors)
                ranked.append((after.fate != "home", -gain, len(ranked), cue))
        yield from (cue for *_, cue in sorted(ranked))
        return


def _trouble(trail: Trail) -> list[int]:
    """The moves around the pen in which a trail ends, or those from the brink of its loss."""
    poses = trail.poses
    if trail.fate == "loop":
        first = poses.index(poses[-1])
    else:
        first = max((i for i, pose in enumerate(poses) if pose[2] == "walking"), default=0) - BRINK
    return list(range(max(0, first) + 1, len(poses)))
