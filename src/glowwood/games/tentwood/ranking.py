"""How the leaderboard and the replay viewer read a Tentwood run."""

from typing import Final

from glowwood.games.tentwood import rules
from glowwood.games.tentwood.actions import AnyAction, BreakCamp, Tick
from glowwood.games.tentwood.scoring import MAX_DAYLIGHT_TICKS
from glowwood.games.tentwood.state import State, tents

LEVEL_NAME: Final = "Camp"
CLOCK_NAME: Final = "daylight"
RANKED_BY: Final = (
    "Ranked by the score banked before the first skip, since skipping is free and late camps pay "
    "most."
)
GUARD: Final = 200_000


def ticks_in(action: AnyAction) -> int:
    return min(action.count, MAX_DAYLIGHT_TICKS) if isinstance(action, Tick) else 0


def is_skip(action: AnyAction) -> bool:
    return isinstance(action, BreakCamp)


def position(state: State) -> tuple[object, ...]:
    # Grass is only a note.
    return state.camp, state.daylight_ticks, tents(state)


def finale(state: State, action: AnyAction) -> State | None:
    return None if is_skip(action) else rules.play(state, action)
