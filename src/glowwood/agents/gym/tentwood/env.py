"""The single Tentwood env."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from glowwood.agents.gym.env import LadderEnv
from glowwood.agents.gym.stepping import Stepping
from glowwood.agents.gym.tentwood import arrays, records
from glowwood.agents.gym.tentwood.arrays import TIME_CHARGE
from glowwood.games.tentwood import formats, rules, scoring
from glowwood.games.tentwood.actions import AnyAction, SetMark
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.state import TENT, State, first_camp


class TentwoodStepping(Stepping[State, AnyAction]):
    game = Tentwood()
    layout = records.LAYOUT
    action_count = arrays.ACTION_COUNT

    observation_space = staticmethod(arrays.observation_space)
    encode = staticmethod(arrays.encode)
    scale = staticmethod(arrays.scale)
    mask = staticmethod(arrays.mask)

    def actions(self, state: State) -> Sequence[AnyAction]:
        return arrays.actions(state.puzzle.rows, state.puzzle.cols)

    def play(self, state: State, action: AnyAction, sent: list[AnyAction]) -> State:
        sent.append(action)
        state = rules.play(state, action)
        if rules.check(state, TIME_CHARGE).ok:
            sent.append(TIME_CHARGE)
            state = rules.play(state, TIME_CHARGE)
        return state

    def is_cleared(self, state: State) -> bool:
        return rules.is_left(state)

    def is_lost(self, state: State) -> bool:
        return state.status == "done"

    def next_level(self, cleared: State, following: State, sent: list[AnyAction]) -> State:
        return rules.next_camp(cleared, following.puzzle)

    def potential(self, state: State) -> int:
        return arrays.TENT_CREDIT * (state.marks.count(TENT) - 2 * len(rules.faults(state)))

    def expert_steps(self, state: State, *, quick: bool) -> list[tuple[State, int]]:
        steps = []
        for action in map(self.game.decode, self.game.bots["reference"](self.game.observe(state))):
            if isinstance(action, SetMark) and not self.is_lost(state):
                steps.append((state, arrays.index_of(state.puzzle, action)))
                state = self.play(state, action, [])
        return steps

    def state_from(self, seen: Any, earlier: State | None) -> State:
        return replace(
            first_camp(formats.read_level(seen), camp=seen["camp"]),
            status=seen["status"],
            score=seen["score"],
            camps_solved=seen["campsSolved"],
            daylight_ticks=seen["daylightTicks"],
            # An observation does not show this.
            flawless=earlier.flawless if earlier and seen["campsSolved"] else True,
            marks="".join(map(str, seen["marks"])),
            conflicts=seen["conflicts"],
            hints_used=scoring.HINTS_PER_CAMP - seen["hintsLeft"],
        )

    def to_turn(self, sent: list[AnyAction]) -> list[AnyAction]:
        """The referee charges for time by itself."""
        return [action for action in sent if action is not TIME_CHARGE]


class TentwoodEnv(LadderEnv[State, AnyAction]):
    """Once the clock runs, each accepted action costs a second of daylight."""

    stepping = TentwoodStepping()
