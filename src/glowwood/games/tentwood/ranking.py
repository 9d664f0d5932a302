"""How the leaderboard and the replay viewer read a Tentwood run."""

from glowwood.core.ranking import Ranking
from glowwood.games.tentwood import rules
from glowwood.games.tentwood.actions import AnyAction, BreakCamp, Tick
from glowwood.games.tentwood.scoring import MAX_DAYLIGHT_TICKS
from glowwood.games.tentwood.state import State, tents


class TentwoodRanking(Ranking[State, AnyAction]):
    clock_name = "daylight"
    ranked_by = (
        "Ranked by the score banked before the first skip, since skipping is free and late camps "
        "pay most."
    )
    guard = 200_000

    def ticks_in(self, action: AnyAction) -> int:
        return min(action.count, MAX_DAYLIGHT_TICKS) if isinstance(action, Tick) else 0

    def position(self, state: State) -> tuple[object, ...]:
        # Grass is only a note.
        return state.camp, state.daylight_ticks, tents(state)

    def is_skip(self, action: AnyAction) -> bool:
        return isinstance(action, BreakCamp)

    def finale(self, state: State, action: AnyAction) -> State | None:
        return None if self.is_skip(action) else rules.play(state, action)
