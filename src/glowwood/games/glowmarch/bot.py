"""Players that see only observations. Each call returns the next actions to send."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from glowwood.games.glowmarch import planner, rules
from glowwood.games.glowmarch.actions import Advance, AnyAction, Place, Start, Tick
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.corridor import plan as plan_corridor
from glowwood.games.glowmarch.planner.scout import Scout, Trail, emptied, still_to_come
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import AHEAD, BELOW, BLIGHT, DIGGABLE, position
from glowwood.games.glowmarch.view import Observation, state_from_observation

# The ticks that the greedy player lets pass before it looks again.
GLANCE = 150


def reference(observation: Observation) -> list[dict[str, Any]]:
    """The planner's way to `stageClear`, or from there to the next banner. Empty if it has none."""
    return _as_planned(planner.plan, observation)


def corridor(observation: Observation) -> list[dict[str, Any]]:
    """A baseline: follow one walker to its first trouble, and try the marks that fit there."""
    return _as_planned(plan_corridor, observation)


def _as_planned(
    plan: Callable[[Observation], planner.Plan | None], observation: Observation
) -> list[dict[str, Any]]:
    if observation["phase"] == "stageClear":
        return [msgspec.to_builtins(Tick(observation["beatTicks"]))]
    found = plan(observation)
    return found.actions if found else []


def greedy(observation: Observation) -> list[dict[str, Any]]:
    """A baseline: answer the first danger ahead with the obvious mark, and never think twice."""
    state = state_from_observation(observation)
    wait = Start() if state.phase == "waiting" else Tick(state.beat_ticks or GLANCE)
    for action in (*_impulses(state), wait):
        if rules.check(state, action).ok:
            return [msgspec.to_builtins(action)]
    return []


def _impulses(state: State) -> Iterator[AnyAction]:
    ground, budget = emptied(state), Budget()
    anyone_due = False
    for body in still_to_come(state):
        scout = Scout(ground, budget)
        trail = scout.follow(body)
        anyone_due |= trail.fate == "home"
        yield from _remedies(scout.terrain, trail)
    if not anyone_due:
        yield Advance()


def _remedies(terrain: str, trail: Trail) -> Iterator[Place]:
    last, facing, _ = trail.poses[-1]
    if trail.fate == "drifted" and terrain[last] == BLIGHT:
        yield Place("shelf", *position(AHEAD[facing][last]))
        yield Place("shelf", *position(last))
    elif trail.fate == "drifted":
        yield Place("puffcap", *position(last))
    elif trail.fate == "loop":
        pen = trail.poses[trail.poses.index(trail.poses[-1]) :]
        for cell, facing, _ in pen:
            if terrain[AHEAD[facing][cell]] in DIGGABLE:
                yield Place("gnaw", *position(cell))
        for cell, _, _ in pen:
            if terrain[BELOW[cell]] in DIGGABLE:
                yield Place("burrow", *position(cell))


BOTS = {"greedy": greedy, "corridor": corridor, "reference": reference}
