"""How the leaderboard and the replay viewer read a Glowmarch run."""

from typing import Final

from glowwood.games.glowmarch.actions import AnyAction, Tick
from glowwood.games.glowmarch.rules import tick_count
from glowwood.games.glowmarch.state import State

LEVEL_NAME: Final = "Stage"
CLOCK_NAME: Final = "the stage clock"
RANKED_BY: Final = "Ranked by the score at the end of the run."
GUARD: Final = None


def ticks_in(action: AnyAction) -> int:
    return tick_count(action) if isinstance(action, Tick) else 0


def is_skip(action: AnyAction) -> bool:
    return False


def position(state: State) -> tuple[object, ...]:
    curled = [chalkback.id for chalkback in state.chalkbacks if chalkback.mode == "curled"]
    moment = state.stage, state.clock_ticks, state.beat_ticks
    return *moment, state.terrain, state.sigils, curled, state.pace


def finale(state: State, action: AnyAction) -> State | None:
    # The `stageClear` beat has shown it already.
    return None
