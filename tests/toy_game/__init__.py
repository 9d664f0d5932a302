"""Tally, a whole game in one folder. `test_new_game` copies it into the package's `games`.

Each round names a number, and the player adds 1, 2 or 3 at a time to reach it exactly.
"""

from typing import Literal, TypedDict

from msgspec.structs import replace

from glowwood.core.actions import ACCEPTED, Action, grammar, refusal
from glowwood.core.data import check_range, convert
from glowwood.core.episode_rules import EpisodeRules
from glowwood.core.game import Game, GameState, Progress, Spec
from glowwood.core.rng import Rng
from glowwood.core.versions import VERSION

RULES = "Add 1, 2 or 3 until the total is the target. Going past it is refused."


class Add(Action, frozen=True, tag="add"):
    amount: Literal[1, 2, 3]


class EndRun(Action, frozen=True, tag="endRun"):
    pass


class State(GameState, frozen=True, kw_only=True, tag="tally"):
    round: int
    target: int
    total: int = 0
    over: bool = False


class Level(TypedDict):
    target: int


class Observation(Level):
    round: int
    total: int


def target_of(seed, number):
    return Rng("tally", seed, number).between(4, 9)


def reference(seen):
    return [{"type": "add", "amount": min(3, seen["target"] - seen["total"])}]


class TallyEpisodeRules(EpisodeRules[Observation]):
    actions_per_level = 20

    def briefing(self, conditions):
        return RULES

    def example(self, seen):
        return [{"type": "add", "amount": 1}]

    def outcome(self, before, after):
        return "cleared" if after["round"] > before["round"] else None

    def random_action(self, seen, turn):
        return {"type": "add", "amount": Rng("random", turn).between(1, 3)}


class Tally(Game[State, Add | EndRun, Observation]):
    slug = "tally"
    name = "Tally"
    genre = "counting"
    description = "Count up to a number."
    level_name = "Round"
    state_type = State
    action_types = Add | EndRun
    observation_type = Observation
    episode_rules = TallyEpisodeRules()

    @property
    def bots(self):
        return {"reference": reference}

    def write_spec(self):
        return Spec(self.description, "10 points a round.", RULES, grammar(self.action_types))

    def begin(self, seed, start_at, level, ladder):
        target = convert(level, Level, "level")["target"] if level else target_of(seed, start_at)
        return State(
            version=VERSION, ladder=ladder, seed=seed, score=0, round=start_at, target=target
        )

    def check(self, state, action):
        if state.over:
            return refusal("game_over", "the run is over")
        if isinstance(action, Add) and state.total + action.amount > state.target:
            return refusal("too_much", "that would pass the target")
        return ACCEPTED

    def apply(self, state, action):
        if isinstance(action, EndRun):
            return replace(state, over=True)
        if state.total + action.amount < state.target:
            return replace(state, total=state.total + action.amount)
        following = self.begin(state.seed, state.round + 1, None, state.ladder)
        return replace(following, score=state.score + 10)

    def list_actions(self, state, *, brief=False):
        return [
            action for action in (Add(1), Add(2), Add(3), EndRun()) if self.check(state, action)
        ]

    def observe(self, state):
        return {"round": state.round, "target": state.target, "total": state.total}

    def describe(self, observation, conditions=None):
        return "Round {round}: {total} of {target}.".format_map(observation)

    def level_of(self, state):
        return {"target": state.target}

    def progress(self, state):
        return Progress(state.round, "done" if state.over else "playing", state.score)

    def audit(self, state):
        check_range("the total", state.total, 0, state.target - 1)

    def effort(self, state, action):
        return 5
