"""Glowmarch behind the Game protocol."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from glowwood.core.data import plain
from glowwood.core.episode_rules import USUAL, Conditions
from glowwood.core.game import Bot, Game, Progress
from glowwood.games.glowmarch import (
    audit,
    caverns,
    legal_actions,
    rules,
    spec,
    text,
    transitions,
    view,
)
from glowwood.games.glowmarch.actions import AnyAction, Tick
from glowwood.games.glowmarch.cavern import mirrored, read_level
from glowwood.games.glowmarch.constants import BEATS, MOVE_TICKS
from glowwood.games.glowmarch.episode_rules import GlowmarchEpisodeRules
from glowwood.games.glowmarch.ranking import GlowmarchRanking
from glowwood.games.glowmarch.state import State, at_banner

if TYPE_CHECKING:
    from PIL.Image import Image

    from glowwood.core.grading import Grader

ACTION_EFFORT = 20
CAVERN_EFFORT = 25_000


class Glowmarch(Game[State, AnyAction, view.Observation]):
    slug = "glowmarch"
    name = "Glowmarch"
    genre = "real-time puzzle"
    description = "Write marks on a cavern's cells to lead a marching stream of Chalkbacks home."
    state_type = State
    action_types = AnyAction
    observation_type = view.Observation
    level_name = "Stage"
    episode_rules = GlowmarchEpisodeRules()
    ranking = GlowmarchRanking()

    write_spec = staticmethod(spec.write)
    check = staticmethod(rules.check)
    observe = staticmethod(view.observe)
    describe = staticmethod(text.describe)
    audit = staticmethod(audit.audit)

    # These parts load on first use, since most programs need none of them.

    @property
    def bots(self) -> Mapping[str, Bot[view.Observation]]:
        from glowwood.games.glowmarch import bot

        return bot.BOTS

    @property
    def grader(self) -> "Grader":
        from glowwood.games.glowmarch.deep.grader import CavernGrader

        return CavernGrader()

    def draw(self, observation: view.Observation, conditions: Conditions = USUAL) -> "Image":
        from glowwood.games.glowmarch import picture

        return picture.draw(observation, conditions)

    def begin(self, seed: int, start_at: int, level: object, ladder: int) -> State:
        cavern = caverns.generate(seed, start_at, ladder) if level is None else read_level(level)
        return at_banner(cavern, seed=seed, stage=start_at, ladder=ladder)

    def apply(self, state: State, action: AnyAction) -> State:
        if isinstance(action, Tick) and state.phase in BEATS:
            return transitions.play(state, rules.tick_count(action))
        return rules.apply(state, action)

    def level_of(self, state: State) -> dict[str, Any]:
        return plain(state.cavern)

    def level_key(self, level: Mapping[str, Any]) -> str:
        rows = tuple(level["rows"])
        return "".join(min(rows, mirrored(rows)))

    def progress(self, state: State) -> Progress:
        return Progress(state.stage, state.phase, state.score)

    def list_actions(self, state: State, *, brief: bool = False) -> list[AnyAction]:
        commands = legal_actions.commands(state)
        return commands if brief else [*commands, *legal_actions.placements(state)]

    def effort(self, state: State, action: AnyAction) -> int:
        cohort = state.cavern.cohort
        if not isinstance(action, Tick):
            return ACTION_EFFORT + cohort
        count = rules.tick_count(action)
        if state.phase == "stageClear" and count >= state.beat_ticks:
            return CAVERN_EFFORT
        return ACTION_EFFORT + cohort + cohort * count // MOVE_TICKS["walking"]
