"""How the leaderboard and the replay viewer read a Glowmarch run."""

from glowwood.core.ranking import Ranking
from glowwood.games.glowmarch.actions import AnyAction, Tick
from glowwood.games.glowmarch.rules import tick_count
from glowwood.games.glowmarch.state import State


class GlowmarchRanking(Ranking[State, AnyAction]):
    clock_name = "the stage clock"
    ranked_by = "Ranked by the score at the end of the run."

    def ticks_in(self, action: AnyAction) -> int:
        return tick_count(action) if isinstance(action, Tick) else 0

    def position(self, state: State) -> tuple[object, ...]:
        curled = [chalkback.id for chalkback in state.chalkbacks if chalkback.mode == "curled"]
        moment = state.stage, state.clock_ticks, state.beat_ticks
        return *moment, state.terrain, state.sigils, curled, state.pace
