"""The reference planner: from an observation to the actions that clear the stage."""

from typing import Any

import msgspec
from msgspec.structs import replace

from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.actions import Advance, AnyAction, SetPace, Start, Tick
from glowwood.games.glowmarch.constants import MAX_TICK_COUNT
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.search import Search
from glowwood.games.glowmarch.planner.simulate import Outcome
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.ticks import play_ticks
from glowwood.games.glowmarch.view import Observation, state_from_observation

__all__ = ["DEFAULT_WORK", "Plan", "plan"]

# A unit of work takes about a microsecond.
DEFAULT_WORK = 3_000_000
# The part of it that may go to raising the score, once a plan is found.
POLISH_WORK = 240_000


class Plan(msgspec.Struct, frozen=True):
    """Actions that take the game to the moment of `stageClear`, and its `stageScore` then."""

    actions: list[dict[str, Any]]
    stage_score: int


def plan(
    observation: Observation, *, work: int = DEFAULT_WORK, polish: int = POLISH_WORK
) -> Plan | None:
    """A way to clear the observed stage, or `None` if none is found within `work`."""
    seen = state_from_observation(observation)
    if seen.phase not in rules.MARKING_PHASES:
        return None
    origin = replace(seen, phase="playing", beat_ticks=0, pace="normal")
    search = Search(origin, Budget(work))
    outcome = search.find() and search.improve(polish)
    return _perform(seen, origin, outcome) if outcome else None


def _perform(seen: State, state: State, outcome: Outcome) -> Plan:
    """Write out the actions, playing each so that the score is the engine's own."""
    actions: list[AnyAction] = [SetPace("normal")] if seen.pace == "steady" else []
    cues = [cue for cue in outcome.sent if cue.tick < max(1, outcome.finish)]
    for cue in cues:
        if not cue.tick:
            actions.append(cue.action)
            state = rules.apply(state, cue.action)
    if seen.phase == "waiting":
        actions.append(Start())
    actions += _ticks(seen.beat_ticks)
    now = 0
    timed: list[tuple[int, AnyAction]] = [(cue.tick, cue.action) for cue in cues if cue.tick]
    for tick, action in [*timed, (outcome.finish, Advance())]:
        actions += _ticks(tick - now)
        if tick > now:
            state, now = play_ticks(state, tick - now), tick
        if state.phase == "playing":
            actions.append(action)
            state = rules.apply(state, action)
    return Plan(msgspec.to_builtins(actions), state.stage_score)


def _ticks(count: int) -> list[Tick]:
    return [Tick(min(MAX_TICK_COUNT, count - done)) for done in range(0, count, MAX_TICK_COUNT)]
