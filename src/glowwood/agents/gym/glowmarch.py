"""The single Glowmarch env."""

from collections.abc import Sequence
from typing import Any

from gymnasium import spaces

from glowwood.agents.gym import glowmarch_arrays as arrays
from glowwood.agents.gym.env import Arrays, LadderEnv, Mask
from glowwood.games.glowmarch import caverns
from glowwood.games.glowmarch.actions import AnyAction, Start, Tick
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import BEAT_TICKS
from glowwood.games.glowmarch.game import Glowmarch
from glowwood.games.glowmarch.state import State, at_banner

STEP, BEAT = Tick(arrays.STEP_TICKS), Tick(BEAT_TICKS)
# Waiting leaves a banner, and in play it is the step's own ticks and nothing more.
WAITS: dict[str, AnyAction] = {"waiting": Start(), "stageIntro": BEAT}
ACTIONS = {phase: (wait, *arrays.MOVES) for phase, wait in WAITS.items()}
ACTIONS_IN_PLAY = (STEP, *arrays.MOVES)


class GlowmarchEnv(LadderEnv[State, AnyAction, Cavern]):
    """A step is one action and then nine ticks. At a stage's banner, marks take no time."""

    _game = Glowmarch()

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.observation_space = arrays.observation_space()
        self.action_space = spaces.Discrete(arrays.ACTION_COUNT)

    def _generate(self, seed: int, number: int) -> Cavern:
        return caverns.generate(seed, number)

    def _first_state(self, seed: int, number: int) -> State:
        return at_banner(self._level(seed, number), seed=seed, stage=number)

    def _actions(self, state: State) -> Sequence[AnyAction]:
        return ACTIONS.get(state.phase, ACTIONS_IN_PLAY)

    def _play(self, state: State, action: AnyAction) -> State:
        if action is not STEP:
            state = self._send(state, action)
        if state.phase == "playing":
            state = self._send(state, STEP)
        if state.phase != "stageClear":
            return state
        self._cleared += 1
        return self._next_banner(state) if self._levels_left else state

    def _send(self, state: State, action: AnyAction) -> State:
        self._sent.append(action)
        return self._game.apply(state, action)

    def _next_banner(self, state: State) -> State:
        """Where the beat after a clear leads, with the cavern taken from the pool."""
        self._sent.append(BEAT)
        return at_banner(
            self._level(state.seed, state.stage + 1),
            "stageIntro",
            seed=state.seed,
            stage=state.stage + 1,
            score=state.score,
            total_homed=state.total_homed,
        )

    def _is_over(self, state: State) -> bool:
        return state.phase == "done"

    def _arrays(self, state: State) -> Arrays:
        return arrays.encode(state, self._levels_left)

    def _mask(self, state: State) -> Mask:
        return arrays.mask(state)

    def _potential(self, state: State) -> int:
        nearness = arrays.nearness(state.cavern.rows)
        return sum(nearness[chalkback.cell] for chalkback in state.chalkbacks)

    def _draw(self, observation: Any) -> Any:
        from glowwood.games.glowmarch.picture import draw

        return draw(observation)
