"""The referee holds a run's state, counts its budget and its levels, and keeps its replay."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from glowwood.agents.bots import END_RUN, Agent
from glowwood.agents.replies import read_actions
from glowwood.core.actions import ACCEPTED, Verdict
from glowwood.core.episode_rules import Outcome
from glowwood.core.replay import MAX_ACTIONS, Replay
from glowwood.games import AnyGame

Ending = Literal["complete", "gameOver", "budget", "stopped", "crash"]

# Each action may bring one of the referee's own, and the replay ends with endRun.
MAX_BUDGET = (MAX_ACTIONS - 1) // 2


class Turn(msgspec.Struct, frozen=True):
    """A turn's actions: those `applied`, then any refused for a `reason`, then those `dropped`."""

    applied: int = 0
    reason: str | None = None
    message: str | None = None
    dropped: int = 0
    news: tuple[str, ...] = ()


NO_ACTION = Turn(0, "invalid_action", 'there is no action here: send JSON objects with a "type"')
OVER = Turn(0, "game_over", "the episode is over")


class Referee:
    """Plays turns on a game's terms. Without `charge_time`, actions cost no time of their own."""

    def __init__(
        self,
        game: AnyGame,
        seed: int,
        levels: int,
        budget: int = MAX_BUDGET,
        *,
        start_at: int = 1,
        level: object = None,
        charge_time: bool = True,
    ) -> None:
        self.game, self.levels, self.budget = game, levels, budget
        self.terms = game.episode_rules
        self.state = game.init(seed, level=level, start_at=start_at)
        self.start_at = game.progress(self.state).level
        self.outcomes: list[Outcome] = []
        # The score as each level was finished.
        self.scores: list[int] = []
        self.spent = self.refused = 0
        self.last_turn = Turn()
        self._level = level
        self._time_charge = self.terms.time_charge() if charge_time else None
        self._actions: list[Any] = []

    @property
    def ending(self) -> Ending | None:
        if len(self.outcomes) == self.levels:
            return "complete"
        if self.game.progress(self.state).game_over:
            return "gameOver"
        return "budget" if self.spent == self.budget else None

    def observe(self) -> dict[str, Any]:
        standing = {
            "levelsLeft": self.levels - len(self.outcomes),
            "actionsLeft": self.budget - self.spent,
            "applied": self.last_turn.applied,
            "reason": self.last_turn.reason,
            "message": self.last_turn.message,
        }
        return {**self.game.observe(self.state), "episode": standing}

    def play(self, turn: object) -> Turn:
        if self.ending:
            return OVER
        if isinstance(turn, str):
            turn = read_actions(turn)
        actions = turn if isinstance(turn, list | tuple) else [turn]
        if actions:
            self.last_turn = self._play_all(actions)
        else:
            # An empty turn is charged too, so that every episode ends.
            self.spent += 1
            self.refused += 1
            self.last_turn = NO_ACTION
        return self.last_turn

    def play_out(self, agent: Agent) -> None:
        while not self.ending:
            self.play(agent(self.observe()))

    def replay(self) -> Replay:
        closing = [] if self.game.progress(self.state).game_over else [END_RUN]
        return Replay(
            game=self.game.slug,
            seed=self.state.seed,
            level=self._level,
            start_at=self.start_at,
            actions=[dict(action) for action in self._actions + closing],
            score=self.state.score,
        )

    def _play_all(self, actions: Sequence[object]) -> Turn:
        first = after = self.game.observe(self.state)
        applied, verdict, outcome = 0, ACCEPTED, None
        for action in actions:
            before, scene = after, self.game.progress(self.state)
            self.spent += 1
            if not (verdict := self._attempt(action)):
                self.refused += 1
                break
            applied += 1
            if self._time_charge and self.game.is_valid_action(self.state, self._time_charge):
                self._attempt(self._time_charge)
            after = self.game.observe(self.state)
            outcome = self.terms.outcome(before, after)
            if outcome or self.ending or not self.game.progress(self.state).follows_on_from(scene):
                break
        if outcome:
            self._finish_level(outcome, after)
        dropped = len(actions) - applied - (not verdict)
        news = tuple(self.terms.news(first, after))
        return Turn(applied, verdict.reason, verdict.message, dropped, news)

    def _finish_level(self, outcome: Outcome, seen: object) -> None:
        self.outcomes.append(outcome)
        self.scores.append(self.state.score)
        if not self.ending and (onward := self.terms.to_banner(seen)):
            self._attempt(onward)

    def _attempt(self, action: object) -> Verdict:
        admitted = self.game.admit(self.state, action)
        if isinstance(admitted, Verdict):
            return admitted
        self.state = self.game.apply(self.state, admitted)
        # The typed action is recorded, so nothing else that the agent sent reaches a file.
        self._actions.append(msgspec.to_builtins(admitted))
        return ACCEPTED
