"""The one notion of an episode that every adapter shares."""

from io import BytesIO
from typing import Any

import msgspec

from glowwood.agents import narration
from glowwood.agents.par import par, share_of_par
from glowwood.agents.referee import MAX_BUDGET, Ending, Referee, Turn
from glowwood.core.data import check_range, convert
from glowwood.core.episode_rules import Outcome
from glowwood.core.replay import Replay
from glowwood.games import get_game
from glowwood.system.extras import needs

DEFAULT_LEVELS = 10
MAX_LEVELS = 1000


class Result(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """How an episode went. `outcomes` says how each finished level was left."""

    seed: int
    score: int
    par: int
    share_of_par: float
    levels_cleared: int
    levels_without_hints: int
    outcomes: tuple[Outcome, ...]
    actions: int
    refused_actions: int
    ending: Ending
    error: str | None = None


class Episode:
    """`levels` levels of a seed's ladder, to be played within `budget` actions.

    Keep the episode, and give the agent its views: none holds the seed, the state or a solution.
    """

    def __init__(
        self,
        game: str,
        seed: int,
        levels: int = DEFAULT_LEVELS,
        budget: int | None = None,
        *,
        start_at: int = 1,
    ) -> None:
        levels, budget = check_limits(game, levels, budget)
        self._referee = Referee(get_game(game), seed, levels, budget, start_at=start_at)

    @property
    def over(self) -> bool:
        return self._referee.ending is not None

    def play(self, turn: object) -> Turn:
        """Play an action, a list of actions, or the actions in a model's reply. Nothing raises."""
        return self._referee.play(turn)

    def observe(self) -> dict[str, Any]:
        """A new copy of the game's observation, with the episode's counters under "episode"."""
        return self._referee.observe()

    def briefing(self) -> str:
        """The rules, the episode's terms and the form of a turn: a model's system prompt."""
        return narration.briefing(self._referee)

    def report(self) -> str:
        """What the last turn did and what is left, without the board."""
        return narration.report(self._referee)

    def text(self) -> str:
        """The text view: the report, and then the board while there is more to play."""
        if self.over:
            return self.report()
        return f"{self.report()}\n\n{self._referee.game.describe(self.observe())}"

    def png(self) -> bytes:
        """The picture view. It needs the `vision` extra."""
        file = BytesIO()
        with needs("vision"):
            self._referee.game.draw(self.observe()).save(file, "PNG")
        return file.getvalue()

    def replay(self) -> Replay:
        """The accepted actions and the episode's own ticks so far, closed with `endRun`."""
        return self._referee.replay()

    def result(self) -> Result:
        """The result so far. Outside the standard suite, the reference bot plays to find par."""
        run = self._referee
        return result_of(run, par(run.game, run.state.seed, run.levels, run.start_at))


def result_of(run: Referee, target: int) -> Result:
    return Result(
        seed=run.state.seed,
        score=run.state.score,
        par=target,
        share_of_par=share_of_par(run.state.score, target),
        levels_cleared=len(run.outcomes) - run.outcomes.count("skipped"),
        levels_without_hints=run.outcomes.count("cleared"),
        outcomes=tuple(run.outcomes),
        actions=run.spent,
        refused_actions=run.refused,
        ending=run.ending or "stopped",
    )


def check_limits(game: str, levels: int, budget: int | None) -> tuple[int, int]:
    """An episode's levels and budget, with the game's usual budget if none is given."""
    terms = get_game(game).episode_rules
    levels = convert(levels, int, "levels")
    check_range("levels", levels, 1, MAX_LEVELS)
    if budget is None:
        return levels, min(MAX_BUDGET, levels * terms.actions_per_level)
    budget = convert(budget, int, "budget")
    check_range("the budget", budget, 1, MAX_BUDGET)
    return levels, budget
