"""The two pauses that lead from a cleared stage into the next."""

from msgspec.structs import replace

from glowwood.games.glowmarch import caverns, stream
from glowwood.games.glowmarch.constants import BEATS
from glowwood.games.glowmarch.state import State, at_banner


def play(state: State, count: int) -> State:
    """Play `count` ticks from within a beat, running on into the next stage if they reach it."""
    while count and state.phase in BEATS:
        if count < state.beat_ticks:
            return replace(state, beat_ticks=state.beat_ticks - count)
        count -= state.beat_ticks
        state = _after_beat(state)
    return stream.play(state, count) if count else state


def _after_beat(state: State) -> State:
    if state.phase == "stageIntro":
        return replace(state, phase="playing", beat_ticks=0)
    return at_banner(
        caverns.generate(state.seed, state.stage + 1),
        "stageIntro",
        seed=state.seed,
        stage=state.stage + 1,
        score=state.score,
        total_homed=state.total_homed,
    )
