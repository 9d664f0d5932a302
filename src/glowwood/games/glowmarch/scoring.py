"""What arrivals and cleared stages pay."""

from typing import Final

from msgspec.structs import replace

from glowwood.games.glowmarch.constants import BEAT_TICKS, TICKS_PER_SECOND
from glowwood.games.glowmarch.state import State

ARRIVAL_POINTS: Final = 100
FLOW_TICKS: Final = 90
CHAIN_PER_MULTIPLIER: Final = 3
MAX_MULTIPLIER: Final = 5

CLEAR_POINTS: Final = 400
STAGE_POINTS: Final = 100
CHARGE_POINTS: Final = 60
ALL_HOME_POINTS: Final = 750
CLOCK_SECOND_POINTS: Final = 5
STEADY_SECOND_POINTS: Final = 20


def multiplier(chain: int) -> int:
    return min(MAX_MULTIPLIER, 1 + chain // CHAIN_PER_MULTIPLIER)


def clear_bonus(state: State) -> dict[str, int]:
    """What clearing the stage at this moment pays, item by item."""
    return {
        "stage": CLEAR_POINTS + STAGE_POINTS * state.stage,
        "charges": CHARGE_POINTS * state.charges.total(),
        "allHome": ALL_HOME_POINTS if state.homed == state.cavern.cohort else 0,
        "clock": CLOCK_SECOND_POINTS * (state.clock_ticks // TICKS_PER_SECOND),
        "steady": STEADY_SECOND_POINTS * (state.steady_ticks // TICKS_PER_SECOND),
    }


def resolve(state: State) -> State:
    """End the stage: a clear if the quota is met, and otherwise the end of the run."""
    if state.homed < state.cavern.need:
        return replace(state, phase="done")
    bonus = sum(clear_bonus(state).values())
    return replace(
        state,
        phase="stageClear",
        beat_ticks=BEAT_TICKS,
        score=state.score + bonus,
        stage_score=state.stage_score + bonus,
    )
