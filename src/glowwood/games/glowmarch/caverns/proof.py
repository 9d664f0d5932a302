"""Playing a cavern on the real engine, to show that it can be cleared and does not clear itself."""

from collections.abc import Sequence
from typing import NamedTuple

from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import MOVE_TICKS, ROLES, TICKS_PER_SECOND
from glowwood.games.glowmarch.state import State, at_banner
from glowwood.games.glowmarch.ticks import Stream, play_ticks

STEP = MOVE_TICKS["walking"]
# Nobody drifts in the first four seconds, which leaves three to act in.
SAFE_TICKS = 4 * TICKS_PER_SECOND
# Ticks between looks at whether the cavern has settled.
SETTLING_CHECK = 30


class Move(NamedTuple):
    """An action, and the ticks of the stage that pass before it."""

    tick: int
    action: Place


class Pace(NamedTuple):
    """When a player first acts, and the least time between one mark and the next."""

    first: int
    between: int


AT_ONCE = Pace(0, 0)
BY_HAND = Pace(3 * TICKS_PER_SECOND, TICKS_PER_SECOND)


def play_marks(cavern: Cavern, marks: Sequence[Place], pace: Pace) -> tuple[list[Move], State]:
    """Place the marks in order and play the stage out.

    One whose cell is still to be dug waits for that, and then for a walk step more.
    """
    state = at_banner(cavern, "playing")
    moves: list[Move] = []
    for mark in marks:
        state = _wait(state, pace.between if moves else pace.first)
        if not rules.check(state, mark):
            while state.phase == "playing" and not rules.check(state, mark):
                state = _wait(state, STEP)
            state = _wait(state, STEP + pace.between // 2)
        if not rules.check(state, mark):
            break
        moves.append(Move(cavern.clock_ticks - state.clock_ticks, mark))
        state = rules.apply(state, mark)
    return moves, _play_out(state)


def forgives_a_step(cavern: Cavern, moves: Sequence[Move]) -> bool:
    """Do the moves still clear with any timed one a walk step early, or late?"""
    return all(
        _clears(cavern, [Move(tick + slip * (mark == timed), mark) for tick, mark in moves])
        for due, timed in moves
        if due
        for slip in (-STEP, STEP)
    )


def _clears(cavern: Cavern, moves: Sequence[Move]) -> bool:
    state, now = at_banner(cavern, "playing"), 0
    for tick, mark in sorted(moves, key=lambda move: move.tick):
        state, now = _wait(state, tick - now), tick
        if rules.check(state, mark):
            state = rules.apply(state, mark)
    return is_cleared(_play_out(state))


def is_cleared(state: State) -> bool:
    return state.phase == "stageClear"


def waits_for_a_player(cavern: Cavern) -> bool:
    """Left alone, is it safe at first, and lost in the end?"""
    early = _wait(at_banner(cavern, "playing"), SAFE_TICKS)
    return not early.drifted and not is_cleared(_play_out(early))


def _play_out(state: State) -> State:
    """Play to the stage's end, pausing once the cavern settles so as to fast-forward the rest."""
    if state.phase != "playing":
        return state
    stream = Stream(state)
    while stream.now < state.clock_ticks and _is_changing(stream):
        stream.run(min(stream.now + SETTLING_CHECK, state.clock_ticks))
    state = stream.play(stream.now) if stream.now else state
    return _wait(state, state.clock_ticks)


def _is_changing(stream: Stream) -> bool:
    """A guess at whether the bodies will yet change the cavern. It affects only speed."""
    at_work = (body.mode in ROLES.values() for body in stream.bodies.values())
    return not stream.is_spent() and bool(stream.next_spawn or stream.sigils or any(at_work))


def _wait(state: State, ticks: int) -> State:
    return play_ticks(state, ticks) if ticks and state.phase == "playing" else state
