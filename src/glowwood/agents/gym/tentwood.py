"""The single Tentwood env."""

from collections.abc import Sequence
from typing import Any

from gymnasium import spaces

from glowwood.agents.gym import tentwood_arrays as arrays
from glowwood.agents.gym.env import Arrays, LadderEnv, Mask
from glowwood.games.tentwood import camps, rules
from glowwood.games.tentwood.actions import AnyAction, Tick
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.state import TENT, State, first_camp

TOLL = Tick(arrays.STEP_TICKS)


class TentwoodEnv(LadderEnv[State, AnyAction, Puzzle]):
    """Once the clock runs, each accepted action costs a second of daylight."""

    _game = Tentwood()

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.observation_space = arrays.observation_space()
        self.action_space = spaces.Discrete(arrays.ACTION_COUNT)

    def _generate(self, seed: int, number: int) -> Puzzle:
        return camps.generate(seed, number)

    def _first_state(self, seed: int, number: int) -> State:
        return first_camp(self._level(seed, number), seed=seed, camp=number)

    def _actions(self, state: State) -> Sequence[AnyAction]:
        return arrays.actions(state.puzzle.rows, state.puzzle.cols)

    def _play(self, state: State, action: AnyAction) -> State:
        state = self._send(state, action)
        if rules.is_left(state):
            self._cleared += 1
            if self._levels_left:
                state = rules.next_camp(state, self._level(state.seed, state.camp + 1))
        return self._send(state, TOLL) if state.status == "playing" else state

    def _send(self, state: State, action: AnyAction) -> State:
        self._sent.append(action)
        return rules.play(state, action)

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
