"""The path that the stream will take if the player does nothing more."""

from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.paths import Paths, trace_paths
from glowwood.games.glowmarch.state import State
from glowwood.play.glowmarch.moments import Moment, Playhead, PracticeMoment

# Ticks times bodies. Only a cavern far larger than the ladder's is cut short.
MAX_BODY_TICKS = 600_000


class Aim(PracticeMoment, frozen=True, kw_only=True):
    """A moment, and the mark that the player is thinking of."""

    mark: Place | None = None


def trace(aim: Aim) -> Paths:
    """The steps from cell to cell, where bodies drift, and the stage's totals at the end.

    A `mark` is placed first, if it is legal.
    """
    state, mark = aim.playhead().state, aim.mark
    if mark and rules.check(state, mark):
        state = rules.apply(state, mark)
    return trace_paths(state, MAX_BODY_TICKS // state.cavern.cohort)


def is_out_of_moves(state: State) -> bool:
    """Whether there is nothing left to place, take back or release."""
    curled = any(chalkback.mode == "curled" for chalkback in state.chalkbacks)
    return not (state.charges.total() or state.sigils or state.works or curled)


def is_hopeless(moment: Moment) -> bool:
    """Whether the quota will be missed whatever the player does.

    It looks ahead only once no move is left, so it gives a ranked run no help.
    """
    playhead = Playhead(moment)
    playhead.seek()
    state = playhead.state
    if not is_out_of_moves(state):
        return False
    paths = trace_paths(state, MAX_BODY_TICKS // state.cavern.cohort)
    return paths.whole and paths.homed < state.cavern.need
