"""Playing a script through on the real engine, with the whole cohort."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from glowwood.games.glowmarch import rules, scoring
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.scout import is_settled
from glowwood.games.glowmarch.planner.script import Cue, Script
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.ticks import play_ticks

# No longer than the flow window, so that `flow_ticks` dates the last arrival of a stretch.
STRETCH = scoring.FLOW_TICKS
CUE_WORK = 8

Play = Callable[[State, int], State]


class Outcome(NamedTuple):
    """What a script comes to. `score` is 0 unless the stage can be cleared, on tick `finish`."""

    script: Script
    # The cues that were sent, each with the tick on which it was.
    sent: Script
    end: State
    score: int
    finish: int


def simulate(origin: State, script: Script, budget: Budget, play: Play = play_ticks) -> Outcome:
    """Play until the stage resolves or nothing more can happen. Cues never sent are dropped."""
    state, pending = origin, list(script)
    sent: list[Cue] = []
    score = finish = now = 0
    while state.phase == "playing":
        state = _send_ready(state, now, pending, sent, budget)
        if not now:
            score = _score_had_it_ended(state, 0)
        count = min([STRETCH, *(cue.tick - now for cue in pending if cue.tick > now)])
        waiting = [cue for cue in pending if cue.tick <= now]
        before = state
        if waiting:
            count = _ticks_until_ready(state, count, waiting, budget)
        state = _paid(play, state, count, budget)
        now = origin.clock_ticks - state.clock_ticks
        if state.homed > before.homed:
            ago = scoring.FLOW_TICKS - state.flow_ticks
            if (points := _score_had_it_ended(state, ago)) > score:
                score, finish = points, now - ago
        elif (
            len(waiting) == len(pending)
            and state.terrain == before.terrain
            and state.sigils == before.sigils
            and is_settled(state, budget)
        ):
            break
    for cue in pending:
        script = _without_last(script, cue)
    return Outcome(script, tuple(sent), state, score, finish)


def _send_ready(
    state: State, now: int, pending: list[Cue], sent: list[Cue], budget: Budget
) -> State:
    for cue in [cue for cue in pending if cue.tick <= now]:
        budget.spend(CUE_WORK + (len(state.sigils) + len(state.chalkbacks)) // 4)
        if cue.is_ready(state):
            # Nothing is ever undone, and the engine runs faster with no works to keep open.
            state = replace(rules.apply(state, cue.action), works=())
            pending.remove(cue)
            sent.append(cue.at(now))
    return state


def _ticks_until_ready(state: State, count: int, waiting: list[Cue], budget: Budget) -> int:
    """The ticks after which a waiting cue can be sent, by bisection; `count` if it takes more."""
    low, high, step = 0, count, count
    while step:
        later = _paid(play_ticks, state, step, budget)
        budget.spend(len(waiting) * (CUE_WORK + len(state.sigils) // 4))
        if later.phase != "playing" or any(cue.is_ready(later) for cue in waiting):
            high = low + step
        else:
            state, low = later, low + step
        step = (high - low) // 2
    return high


def _paid(play: Play, state: State, count: int, budget: Budget) -> State:
    after = play(state, count)
    bodies = len(state.chalkbacks) + after.spawned - state.spawned
    clutter = len(state.sigils) + len(state.wear)
    budget.spend(12 + count // 8 + bodies * (count + 12) // 9 + clutter // 4)
    return after


def _score_had_it_ended(state: State, ago: int) -> int:
    """The stage's score had it been cleared at the last arrival, `ago` ticks back."""
    if state.homed < state.cavern.need:
        return 0
    earned = state.stage_score
    if state.phase == "stageClear":
        earned -= sum(scoring.clear_bonus(state).values())
    then = replace(state, clock_ticks=state.clock_ticks + ago)
    return earned + sum(scoring.clear_bonus(then).values())


def _without_last(script: Script, cue: Cue) -> Script:
    index = len(script) - 1 - script[::-1].index(cue)
    return script[:index] + script[index + 1 :]
