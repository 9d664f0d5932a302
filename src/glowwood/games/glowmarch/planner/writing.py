"""Writing timed actions out as a plan that the game accepts."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.actions import Advance, AnyAction, SetPace, Start, Tick
from glowwood.games.glowmarch.constants import MAX_TICK_COUNT
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.ticks import play_ticks


class Plan(msgspec.Struct, frozen=True):
    """Actions that take the game to the moment of `stageClear`, and its `stageScore` then."""

    actions: list[dict[str, Any]]
    stage_score: int


def under_way(seen: State) -> State:
    """The state from which searches start: in the `playing` phase, and spending no Steady."""
    return replace(seen, phase="playing", beat_ticks=0, pace="normal")


def write_plan(seen: State, timed: Sequence[tuple[int, AnyAction]], finish: int) -> Plan | None:
    """Send each action after its tick, and advance on tick `finish`.

    The real engine plays them, so the score is its own. `None` if it refuses one.
    """
    state = under_way(seen)
    actions: list[AnyAction] = [SetPace("normal")] if seen.pace == "steady" else []
    opening: list[AnyAction] = [
        *([Start()] if seen.phase == "waiting" else []),
        *_ticks(seen.beat_ticks),
    ]
    now = 0
    for tick, action in [
        *(pair for pair in timed if pair[0] < max(1, finish)),
        (finish, Advance()),
    ]:
        if tick or isinstance(action, Advance):
            actions, opening = actions + opening, []
        if tick > now and state.phase == "playing":
            actions += _ticks(tick - now)
            state, now = play_ticks(state, tick - now), tick
        if state.phase != "playing":
            break
        if not rules.check(state, action):
            return None
        actions.append(action)
        state = rules.apply(state, action)
    cleared = state.phase == "stageClear"
    return Plan(msgspec.to_builtins(actions), state.stage_score) if cleared else None


def _ticks(count: int) -> list[Tick]:
    return [Tick(min(MAX_TICK_COUNT, count - done)) for done in range(0, count, MAX_TICK_COUNT)]
