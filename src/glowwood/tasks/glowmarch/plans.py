"""Timed plans, and playing them on the engine."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.actions import AnyAction, Place, Reclaim, Release, Start, Tick, Undo
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import MAX_TICK_COUNT
from glowwood.games.glowmarch.state import State, at_banner
from glowwood.games.glowmarch.ticks import play_ticks


class Move(NamedTuple):
    """An action, and the ticks of the stage that pass before it."""

    tick: int
    action: Place | Reclaim | Release | Undo


# Moves in order of tick.
Plan = Sequence[Move]


def plan_of(actions: Iterable[AnyAction]) -> list[Move]:
    """The moves among actions that were played from the banner."""
    plan, now = [], 0
    for action in actions:
        if isinstance(action, Tick):
            now += rules.tick_count(action)
        elif isinstance(action, Place | Reclaim | Release | Undo):
            plan.append(Move(now, action))
    return plan


def actions_of(plan: Plan) -> list[AnyAction]:
    """The reverse of `plan_of`, with no ticks after the last move."""
    actions: list[AnyAction] = [action for tick, action in plan if not tick]
    actions.append(Start())
    now = 0
    for tick, action in plan:
        if tick:
            waits = range(now, tick, MAX_TICK_COUNT)
            actions += [*(Tick(min(MAX_TICK_COUNT, tick - at)) for at in waits), action]
            now = tick
    return actions


def state_after(cavern: Cavern, plan: Plan, ticks: int) -> State:
    """The stage after that many ticks and the moves due by then. A refused move is passed over."""
    state, now = at_banner(cavern, "playing"), 0
    for tick, action in plan:
        if tick <= ticks:
            state, now = _attempt(wait(state, tick - now), action), tick
    return wait(state, ticks - now)


def last_state(cavern: Cavern, plan: Plan) -> State:
    return state_after(cavern, plan, cavern.clock_ticks)


def each_state(cavern: Cavern, plan: Plan) -> Iterator[State]:
    """The stage after each of its ticks."""
    state = at_banner(cavern, "playing")
    while state.phase == "playing":
        for tick, action in plan:
            if tick == ticks_played(state):
                state = _attempt(state, action)
        state = play_ticks(state, 1)
        yield state


def first_tick(cavern: Cavern, plan: Plan, holds: Callable[[State], bool]) -> int:
    """The tick from which something holds, and goes on holding to the end of the stage."""
    ticks = range(ticks_played(last_state(cavern, plan)))
    return bisect_left(ticks, True, key=lambda tick: holds(state_after(cavern, plan, tick)))


def ticks_played(state: State) -> int:
    return state.cavern.clock_ticks - state.clock_ticks


def wait(state: State, ticks: int) -> State:
    return play_ticks(state, ticks) if ticks and state.phase == "playing" else state


def _attempt(state: State, action: AnyAction) -> State:
    return rules.apply(state, action) if rules.check(state, action) else state
