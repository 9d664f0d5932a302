"""The single Tentwood env."""

from collections.abc import Sequence
from typing import Any

from gymnasium import spaces
from msgspec.structs import replace

from glowwood.agents.gym import tentwood_arrays as arrays
from glowwood.agents.gym.env import Arrays, LadderEnv, Mask
from glowwood.games import get_game
from glowwood.games.tentwood import camps, rules, search
from glowwood.games.tentwood.actions import AnyAction, Tick
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.state import EMPTY, TENT, State

TOLL = Tick(arrays.STEP_TICKS)


class TentwoodEnv(LadderEnv[State, AnyAction, Puzzle]):
    """Once the clock runs, each accepted action costs a second of daylight."""

    _game = get_game("tentwood")

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.observation_space = arrays.observation_space()
        self.action_space = spaces.Discrete(arrays.ACTION_COUNT)

    def _generate(self, seed: int, number: int) -> Puzzle:
        return camps.generate(seed, number)

    def _first_state(self, seed: int, number: int) -> State:
        return arrays.first_state(self._level(seed, number), seed, number)

    def _actions(self, state: State) -> Sequence[AnyAction]:
        return arrays.actions(state.puzzle.rows, state.puzzle.cols)

    def _play(self, state: State, action: AnyAction) -> State:
        after = self._send(state, action)
        self._cleared = after.camps_solved
        if not self._levels_left:
            after = _back_at_camp(state, after)
        return self._send(after, TOLL) if after.status == "playing" else after

    def _send(self, state: State, action: AnyAction) -> State:
        self._sent.append(action)
        return rules.apply(state, action, self._next_camp)

    def _next_camp(self, seed: int, number: int) -> Puzzle:
        """Nobody plays the camp after the last, so it is not worth making."""
        return self._level(seed, number) if self._levels_left > 1 else self._current().puzzle

    def _is_over(self, state: State) -> bool:
        return state.status == "done"

    def _arrays(self, state: State) -> Arrays:
        return arrays.encode(state, self._levels_left)

    def _mask(self, state: State) -> Mask:
        return arrays.mask(state)

    def _potential(self, state: State) -> int:
        return arrays.TENT_CREDIT * (state.marks.count(TENT) - 2 * len(rules.faults(state)))

    def _draw(self, observation: Any) -> Any:
        from glowwood.games.tentwood.picture import draw

        return draw(observation)


def _back_at_camp(before: State, after: State) -> State:
    """The engine leaves a camp as it is solved. An episode ends on the sight of its tents."""
    assert after.last_camp is not None
    (tents,) = search.solutions(before.puzzle)
    return replace(
        after,
        camp=before.camp,
        marks="".join(TENT if cell in tents else EMPTY for cell in range(len(before.marks))),
        conflicts=before.conflicts,
        hints_used=after.last_camp.hints_used,
    )
