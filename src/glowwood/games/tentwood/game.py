"""Tentwood behind the Game protocol."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from glowwood.core.data import plain
from glowwood.core.episode_rules import USUAL, Conditions
from glowwood.core.errors import InputError
from glowwood.core.game import Bot, Game, Progress
from glowwood.games.tentwood import audit, camps, formats, rules, search, spec, text, view
from glowwood.games.tentwood.actions import (
    AnyAction,
    BreakCamp,
    Cycle,
    EndRun,
    Hint,
    SetMark,
    Sweep,
    Tick,
)
from glowwood.games.tentwood.episode_rules import TentwoodEpisodeRules
from glowwood.games.tentwood.puzzle import Puzzle, symmetry_key
from glowwood.games.tentwood.ranking import TentwoodRanking
from glowwood.games.tentwood.state import TENT, State, first_camp

if TYPE_CHECKING:
    from PIL.Image import Image

    from glowwood.core.grading import Grader

LISTED: tuple[AnyAction, ...] = (Hint(), Sweep(), BreakCamp(), EndRun(), Tick())
ACTION_EFFORT = 20
CAMP_EFFORT = 5_000


class Tentwood(Game[State, AnyAction, view.Observation]):
    slug = "tentwood"
    name = "Tentwood"
    genre = "logic puzzle"
    description = "Pitch a tent beside every tree, camp after camp, before the daylight fails."
    state_type = State
    action_types = AnyAction
    observation_type = view.Observation
    level_name = "Camp"
    episode_rules = TentwoodEpisodeRules()
    ranking = TentwoodRanking()

    write_spec = staticmethod(spec.write)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    observe = staticmethod(view.observe)
    describe = staticmethod(text.describe)
    audit = staticmethod(audit.audit)

    # These parts load on first use, since most programs need none of them.

    @property
    def bots(self) -> Mapping[str, Bot[view.Observation]]:
        from glowwood.games.tentwood import bot

        return bot.BOTS

    @property
    def grader(self) -> "Grader":
        from glowwood.games.tentwood.grading import CampGrader

        return CampGrader()

    def draw(self, observation: view.Observation, conditions: Conditions = USUAL) -> "Image":
        from glowwood.games.tentwood import picture

        return picture.draw(observation, conditions)

    def begin(self, seed: int, start_at: int, level: object, ladder: int) -> State:
        puzzle = camps.generate(seed, start_at, ladder) if level is None else _playable(level)
        return first_camp(puzzle, seed=seed, camp=start_at, ladder=ladder)

    def level_of(self, state: State) -> dict[str, Any]:
        return plain(state.puzzle)

    def levels_in_text(self, text: str) -> list[object]:
        found = formats.read_each(text)
        return [each if isinstance(each, InputError) else plain(each) for each in found]

    def level_key(self, level: Mapping[str, Any]) -> str:
        return symmetry_key(formats.read_level(level))

    def progress(self, state: State) -> Progress:
        return Progress(state.camp, state.status, state.score)

    def list_actions(self, state: State, *, brief: bool = False) -> list[AnyAction]:
        return [action for action in LISTED if rules.check(state, action).ok]

    def effort(self, state: State, action: AnyAction) -> int:
        if isinstance(action, Hint | BreakCamp) or _may_solve(state, action):
            return CAMP_EFFORT
        return ACTION_EFFORT + len(state.marks) // 8


def _may_solve(state: State, action: AnyAction) -> bool:
    if not isinstance(action, Cycle | SetMark):
        return False
    gained = (rules.mark_left_by(state, action) == TENT) - (state.marks[action.cell] == TENT)
    return gained != 0 and state.marks.count(TENT) + gained == len(state.puzzle.trees)


def _playable(level: object) -> Puzzle:
    puzzle = formats.read_level(level)
    count = len(search.solutions(puzzle))
    if count != 1:
        has = "several solutions" if count else "no solution"
        raise InputError(f"bad level: this puzzle has {has}; a camp needs exactly one")
    return puzzle
