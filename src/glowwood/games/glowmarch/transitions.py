"""The two pauses that lead from a cleared stage into the next."""

from msgspec.structs import replace

from glowwood.games.glowmarch import caverns
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import BEATS
from glowwood.games.glowmarch.state import State, at_banner
from glowwood.games.glowmarch.ticks import play_ticks


def play(state: State, count: int) -> State:
    """Play `count` ticks from within a beat, running on into the next stage if they reach it."""
    while count and state.phase in BEATS:
        if count < state.beat_ticks:
            return replace(state, beat_ticks=state.beat_ticks - count)
        count -= state.beat_ticks
        state = _after_beat(state)
    return play_ticks(state, count) if count else state


def _after_beat(state: State) -> State:
    if state.phase == "stageIntro":
        return replace(state, phase="playing", beat_ticks=0)
    return next_stage(state, caverns.generate(state.seed, state.stage + 1, state.ladder))


def next_stage(state: State, cavern: Cavern) -> State:
    """The banner of the stage after a cleared one, in the given cavern."""
    return at_banner(
        cavern,
        "stageIntro",
        seed=state.seed,
        ladder=state.ladder,
        stage=state.stage + 1,
        score=state.score,
        total_homed=state.total_homed,
    )
