"""What the two single envs share: episodes, rewards, endings, the expert and replays."""

from typing import Any, Generic, TypeAlias

import gymnasium
import msgspec
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from glowwood.agents.gym.config import EnvConfig, whole
from glowwood.agents.gym.curriculum import Curriculum, Start, load_groups, no_episode
from glowwood.agents.gym.stepping import Arrays, Mask, Stepping
from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.core.errors import InputError
from glowwood.core.game import A, S
from glowwood.core.replay import Replay
from glowwood.packs.splits import split_of
from glowwood.system.extras import needs

Info: TypeAlias = dict[str, Any]
# With one level in ten a test level, this many draws all miss it once in 10^13 times.
SPLIT_DRAWS = 300


class LadderEnv(gymnasium.Env[Arrays, int], Generic[S, A]):
    """Some levels of one seed's ladder, or one level of a pack, played by the game's own engine.

    The keyword settings are those of `EnvConfig.of`.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}  # noqa: RUF012
    observation_space: gymnasium.Space[Any]
    action_space: gymnasium.Space[Any]
    stepping: Stepping[S, A]

    def __init__(self, *, render_mode: str | None = None, **settings: Any) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InputError(f"render_mode must be 'ansi' or 'rgb_array', not {render_mode!r}")
        self.render_mode = render_mode
        self.observation_space = self.stepping.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self.stepping.action_count)
        self._configure(EnvConfig.of(**settings))
        # The first state of each ladder level: all of a pool's, or else this episode's.
        self._made: dict[tuple[int, int], S] = {}
        self._start = Start(0, 0, 1, "")
        self._pack_level: object = None
        self._state: S | None = None
        self._sent: list[A] = []
        self._steps = self._cleared = self._paid = 0
        self._terminated = False
        # The expert's actions, and how far along them each state on their way lies.
        self._plan: list[int] = []
        self._planned: dict[tuple[S, bool], int] = {}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Arrays, Info]:
        """Begin an episode. `options={"start_at": n}` moves the first level from now on."""
        seed = None if seed is None else whole("seed", seed, 0)
        if (config := self._config.with_options(options)) is not self._config:
            self._configure(config)
        super().reset(seed=seed)
        state = self._state = self._first_state(seed)
        self._sent = []
        self._steps = self._cleared = self._paid = 0
        self._terminated = False
        return self.stepping.encode(state, self._levels_left), self._info(state, None)

    def step(self, action: int) -> tuple[Arrays, float, bool, bool, Info]:
        """Play one action. A refused one uses up a step and changes nothing."""
        state, config, stepping = self._in_play(), self._config, self.stepping
        typed = stepping.action_at(state, action)
        verdict = stepping.game.check(state, typed)
        if verdict.ok:
            state = self._state = self._play(state, typed)
        self._steps += 1
        self._terminated = not self._levels_left or stepping.is_lost(state)
        worth = state.score
        if config.shaped and not self._terminated:
            worth += stepping.potential(state)
        reward, self._paid = worth - self._paid, worth
        truncated = self._steps == config.max_steps and not self._terminated
        observation = stepping.encode(state, self._levels_left)
        info = self._info(state, verdict.reason)
        return observation, float(reward), self._terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as sb3-contrib's `MaskablePPO` asks for them."""
        return self._mask(self._current()).view(np.bool_)

    def set_weights(self, weights: ArrayLike) -> None:
        """Change how often each source of the curriculum is drawn, from the next episode on."""
        self._curriculum.set_weights(weights)

    def expert_action(self, *, quick: bool = False) -> int:
        """The reference bot's move now. A `quick` one is from the first plan that it finds."""
        return self.expert_plan(quick=quick)[0]

    def expert_plan(self, *, quick: bool = False) -> list[int]:
        """The reference bot's moves from now to the end of this level."""
        state = self._in_play()
        if (state, quick) not in self._planned:
            steps = self.stepping.expert_steps(state, quick=quick)
            self._plan = [index for _, index in steps]
            self._planned = {(before, quick): at for at, (before, _) in enumerate(steps)}
        return self._plan[self._planned[state, quick] :]

    def render(self) -> Any:
        if self.render_mode == "ansi":
            return self.stepping.game.describe(self.observe())
        if self.render_mode == "rgb_array":
            with needs("rl"):
                return np.array(self.stepping.game.draw(self.observe()))
        return None

    def observe(self) -> Any:
        """The game's own observation, as the HTTP API gives it and the bots take it."""
        return self.stepping.game.observe(self._current())

    def to_action(self, index: int) -> dict[str, Any]:
        """The game's action that an index stands for now."""
        action: dict[str, Any] = msgspec.to_builtins(
            self.stepping.action_at(self._current(), index)
        )
        return action

    def to_index(self, action: object) -> int:
        """The index of one of the game's actions. Raises `InputError` if it has none."""
        try:
            return self.stepping.actions(self._current()).index(self.stepping.game.decode(action))
        except ValueError:
            raise InputError(f"{action!r} is not among this env's actions now") from None

    def replay(self) -> dict[str, Any]:
        """The episode so far as plain JSON data, for `glowwood verify` and the replay viewer."""
        return Replay(
            game=self.stepping.game.slug,
            seed=self._start.seed,
            level=self._pack_level,
            start_at=self._start.start_at,
            actions=msgspec.to_builtins(self._sent),
            score=self._current().score,
        ).dump()

    @property
    def episode_count(self) -> int:
        """How many different episodes a reset may begin."""
        return int(self._curriculum.sizes.sum())

    @property
    def _levels_left(self) -> int:
        return self._config.levels - self._cleared

    def _configure(self, config: EnvConfig) -> None:
        groups = load_groups(self.stepping.layout, config, records=False)
        self._curriculum, self._config = Curriculum(groups, 1, config.weights), config

    def _current(self) -> S:
        if self._state is None:
            raise ResetNeeded("no episode has begun: call reset")
        return self._state

    def _in_play(self) -> S:
        if self._terminated or self._steps == self._config.max_steps:
            raise ResetNeeded("the episode is over: call reset")
        return self._current()

    def _first_state(self, seed: int | None) -> S:
        if seed is None:
            (number,), (index,) = self._curriculum.draw(self.np_random, np.zeros(1, np.int64))
        else:
            number, index = self._curriculum.pick(seed)
        group = self._curriculum.groups[number]
        start = group.start(int(index))
        if not group.seeds:
            start = self._within_split(start)
        self._start, self._pack_level = start, group.pack[index].level if group.pack else None
        if group.pack:
            return self.stepping.game.init(start.seed, level=self._pack_level)
        return self._level(start.seed, start.start_at)

    def _within_split(self, start: Start) -> Start:
        """With no pool to filter, other seeds are drawn until the episode lies in the split."""
        game, config = self.stepping.game, self._config
        numbers = range(start.start_at, start.start_at + config.levels)
        for _ in range(SPLIT_DRAWS):
            self._made.clear()
            levels = (game.level_of(self._level(start.seed, number)) for number in numbers)
            if not config.split or all(split_of(game, level) == config.split for level in levels):
                return start
            start = start._replace(seed=int(self.np_random.integers(TRAINING_SEEDS)))
        raise InputError(no_episode(config, start.start_at, f"of {SPLIT_DRAWS} ladders"))

    def _level(self, seed: int, number: int) -> S:
        if (seed, number) in self._made:
            return self._made[seed, number]
        state: S = self.stepping.layout.first_state(seed, number)
        if self._config.pool or self._config.split:
            self._made[seed, number] = state
        return state

    def _play(self, state: S, action: A) -> S:
        state = self.stepping.play(state, action, self._sent)
        if not self.stepping.is_cleared(state):
            return state
        self._cleared += 1
        if not self._levels_left:
            return state
        following = self._level(self._start.seed, self._start.start_at + self._cleared)
        return self.stepping.next_level(state, following, self._sent)

    def _info(self, state: S, reason: str | None) -> Info:
        info = {
            "action_mask": self._mask(state),
            "reason": reason,
            "score": state.score,
            "levels_cleared": self._cleared,
        }
        return info | self._start._asdict() if self._config.names_levels else info

    def _mask(self, state: S) -> Mask:
        """Autoreset asks for one more action after the end, so even that mask allows one."""
        if not self._terminated:
            return self.stepping.mask(state)
        mask = np.zeros(self.stepping.action_count, np.int8)
        mask[0] = 1
        return mask
