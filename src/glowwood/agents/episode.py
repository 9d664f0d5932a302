"""The one notion of an episode that every adapter shares."""

from typing import Any, Self

import msgspec

from glowwood.agents import narration
from glowwood.agents.par import par, share_of_par
from glowwood.agents.referee import Ending, Referee, Turn
from glowwood.agents.settings import Settings, find_level, make_settings
from glowwood.core.episode_rules import Outcome
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.packs.loading import PackSource, load_pack
from glowwood.system.pictures import png_of


class Result(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """How an episode went. `outcomes` says how each finished level was left."""

    seed: int
    # The level's id and grade, on a pack.
    id: str | None = None
    grade: int | None = None
    score: int
    # On a pack these two are `None`, unless par was asked for.
    par: int | None
    share_of_par: float | None
    levels_cleared: int
    levels_without_hints: int
    outcomes: tuple[Outcome, ...]
    actions: int
    refused_actions: int
    # `None` in results that were saved before turns were counted.
    turns: int | None = None
    ending: Ending
    error: str | None = None

    @property
    def key(self) -> int | str:
        """What tells this episode from the others of an evaluation."""
        return self.seed if self.id is None else self.id

    def against(self, par: int) -> "Result":
        return msgspec.structs.replace(self, par=par, share_of_par=share_of_par(self.score, par))


class Episode:
    """Levels to be played within a budget: a seed's ladder, a `level`, or one level of a `pack`.

    Keep the episode, and give the agent its views: none holds the seed, the state or a solution.
    A pack's level, named by `level_id` or passed as `level`, gets one attempt and no hints.
    """

    def __init__(
        self,
        game: str,
        seed: int | None = None,
        levels: int | None = None,
        budget: int | None = None,
        *,
        start_at: int = 1,
        level: object = None,
        pack: PackSource | None = None,
        level_id: str | None = None,
        turns: int | None = None,
        hints: bool | None = None,
    ) -> None:
        if pack is not None:
            if level is not None:
                raise InputError("give a level or a pack, not both; level_id picks from a pack")
            level = find_level(load_pack(game, pack), level_id)
        elif level_id is not None:
            raise InputError("level_id names a level of a pack: give the pack too")
        self._begin(
            make_settings(
                game, seed, levels, budget, start_at=start_at, level=level, turns=turns, hints=hints
            )
        )

    @classmethod
    def of(cls, settings: Settings) -> Self:
        """The episode for settings that are already checked."""
        episode = cls.__new__(cls)
        episode._begin(settings)
        return episode

    def _begin(self, settings: Settings) -> None:
        self._referee = Referee(settings)
        self._first_view = self.observe()

    @property
    def over(self) -> bool:
        return self._referee.ending is not None

    def play(self, turn: object) -> Turn:
        """Play an action, a list of actions, or the actions in a model's reply. Nothing raises."""
        return self._referee.play(turn)

    def observe(self) -> dict[str, Any]:
        """A new copy of the game's observation, with the episode's counters under "episode"."""
        return self._referee.observe()

    def briefing(self, channel: narration.Channel = "reply") -> str:
        """A model's system prompt: the rules, the budget, and how to send a turn.

        With the channel "tool", it asks for calls of a tool named `play`.
        """
        return narration.briefing(self._referee, self._first_view, channel)

    def report(self) -> str:
        """What the last turn did and what is left, without the board."""
        return narration.report(self._referee)

    def text(self) -> str:
        """The text view: the report, and then the board while there is more to play."""
        if self.over:
            return self.report()
        game, conditions = self._referee.game, self._referee.settings.conditions
        return f"{self.report()}\n\n{game.describe(self.observe(), conditions)}"

    def png(self) -> bytes:
        """The picture view. It needs the `vision` extra."""
        game, conditions = self._referee.game, self._referee.settings.conditions
        return png_of(lambda: game.draw(self.observe(), conditions))

    def replay(self) -> Replay:
        """The actions so far, refused ones and the episode's own too, closed with `endRun`."""
        return self._referee.replay()

    def result(self, *, find_par: bool | None = None) -> Result:
        """The result so far.

        Outside the standard suite the reference bot plays to find par, which can take seconds.
        On a pack it does so only if `find_par` is true.
        """
        run, settings = self._referee, self._referee.settings
        result = Result(
            seed=settings.seed,
            id=settings.id,
            grade=settings.grade,
            score=run.state.score,
            par=None,
            share_of_par=None,
            levels_cleared=len(run.outcomes) - run.outcomes.count("skipped"),
            levels_without_hints=run.outcomes.count("cleared"),
            outcomes=tuple(run.outcomes),
            actions=run.spent,
            refused_actions=run.refused,
            turns=run.turns,
            ending=run.ending or "stopped",
        )
        if find_par is None:
            find_par = not settings.conditions.one_attempt
        return result.against(par(settings)) if find_par else result
