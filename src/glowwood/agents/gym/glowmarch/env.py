"""The single Glowmarch env."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from glowwood.agents.gym.env import LadderEnv
from glowwood.agents.gym.glowmarch import arrays, records
from glowwood.agents.gym.glowmarch.arrays import STEP_TICKS, WAIT
from glowwood.agents.gym.stepping import Stepping
from glowwood.games.glowmarch import planner, transitions
from glowwood.games.glowmarch.actions import AnyAction, Start, Tick
from glowwood.games.glowmarch.constants import BEAT_TICKS, MAX_TICK_COUNT
from glowwood.games.glowmarch.game import Glowmarch
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.view import state_from_observation

STEP, BEAT = Tick(STEP_TICKS), Tick(BEAT_TICKS)
# Waiting leaves a banner, and in play it is the step's own ticks and nothing more.
WAITS: dict[str, AnyAction] = {"waiting": Start(), "stageIntro": BEAT}
ACTIONS = {phase: (wait, *arrays.MOVES) for phase, wait in WAITS.items()}
ACTIONS_IN_PLAY = (STEP, *arrays.MOVES)
INDICES = {action: index for index, action in enumerate(arrays.MOVES, WAIT + 1)}
# The ways to round a plan to whole steps, each as the most ticks by which an action may be early.
ROUNDINGS = (STEP_TICKS // 2, 0, STEP_TICKS - 1, STEP_TICKS + STEP_TICKS // 2)


class GlowmarchStepping(Stepping[State, AnyAction]):
    game = Glowmarch()
    layout = records.LAYOUT
    action_count = arrays.ACTION_COUNT

    observation_space = staticmethod(arrays.observation_space)
    encode = staticmethod(arrays.encode)
    scale = staticmethod(arrays.scale)
    mask = staticmethod(arrays.mask)

    def actions(self, state: State) -> Sequence[AnyAction]:
        return ACTIONS.get(state.phase, ACTIONS_IN_PLAY)

    def play(self, state: State, action: AnyAction, sent: list[AnyAction]) -> State:
        if action is not STEP:
            sent.append(action)
            state = self.game.apply(state, action)
        if state.phase == "playing":
            sent.append(STEP)
            state = self.game.apply(state, STEP)
        return state

    def is_cleared(self, state: State) -> bool:
        return state.phase == "stageClear"

    def is_lost(self, state: State) -> bool:
        return state.phase == "done"

    def next_level(self, cleared: State, following: State, sent: list[AnyAction]) -> State:
        sent.append(BEAT)
        return transitions.next_stage(cleared, following.cavern)

    def potential(self, state: State) -> int:
        nearness = arrays.nearness(state.cavern.rows)
        return sum(nearness[chalkback.cell] for chalkback in state.chalkbacks)

    def expert_steps(self, state: State, *, quick: bool) -> list[tuple[State, int]]:
        """The planner's ticks fit no action, so each rounding is played and the best is kept."""
        polish = 0 if quick else planner.POLISH_WORK
        plan = planner.plan(self.game.observe(state), polish=polish)
        timed, tick = [], -state.beat_ticks
        for action in map(self.game.decode, plan.actions if plan else []):
            if isinstance(action, Tick):
                tick += action.count
            elif action in INDICES:
                timed.append((max(0, tick), INDICES[action]))
        best: list[tuple[State, int]] = []
        best_result = (False, -1)
        for early in ROUNDINGS if any(tick for tick, _ in timed) else ROUNDINGS[:1]:
            steps, end = self._follow(state, timed, early)
            if (result := (self.is_cleared(end), end.score)) > best_result:
                best, best_result = steps, result
        return best

    def _follow(
        self, state: State, timed: list[tuple[int, int]], early: int
    ) -> tuple[list[tuple[State, int]], State]:
        """Play to the stage's end, taking each timed action once it is due and legal."""
        steps, waiting, first_clock = [], deque(timed), state.clock_ticks
        while not (self.is_cleared(state) or self.is_lost(state)):
            index = WAIT
            if waiting:
                tick, wanted = waiting[0]
                is_due = tick <= first_clock - state.clock_ticks + early
                if is_due and self.game.check(state, ACTIONS_IN_PLAY[wanted]).ok:
                    index = waiting.popleft()[1]
            steps.append((state, index))
            state = self.play(state, self.actions(state)[index], [])
        return steps, state

    def state_from(self, seen: Any, earlier: State | None) -> State:
        return state_from_observation(seen)

    def to_turn(self, sent: list[AnyAction]) -> list[AnyAction]:
        """Waiting step by step would use up an episode's budget, so runs of ticks are joined."""
        turn: list[AnyAction] = []
        for action in sent:
            last = turn[-1] if turn else None
            if action is STEP and isinstance(last, Tick):
                count = last.count + STEP_TICKS
                turn[-1:] = [Tick(count)] if count <= MAX_TICK_COUNT else [last, STEP]
            else:
                turn.append(action)
        return turn


class GlowmarchEnv(LadderEnv[State, AnyAction]):
    """A step is one action and then nine ticks. At a stage's banner, marks take no time."""

    stepping = GlowmarchStepping()
