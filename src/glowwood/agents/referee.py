"""The referee holds a run's state, counts its budgets and its levels, and keeps its replay."""

import reprlib
from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from glowwood.agents.bots import END_RUN, Agent
from glowwood.agents.replies import read_actions
from glowwood.agents.settings import Settings
from glowwood.core.actions import ACCEPTED, Action, Verdict, refusal
from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.episode_rules import Outcome
from glowwood.core.errors import InputError
from glowwood.core.replay import Replay
from glowwood.games import get_game

Ending = Literal["complete", "gameOver", "budget", "stopped", "crash"]

# A refusal can quote what the agent sent, which may be of any length.
MAX_MESSAGE = 300
MAX_QUOTED = 100

HUGE_NUMBER = refusal("invalid_action", f"a number must be within +-{MAX_SAFE_INTEGER}")


class Turn(msgspec.Struct, frozen=True):
    """A turn's actions: those `applied`, then any refused for a `reason`, then those `dropped`."""

    applied: int = 0
    reason: str | None = None
    message: str | None = None
    dropped: int = 0
    news: tuple[str, ...] = ()


OVER = Turn(0, "game_over", "the episode is over")


class Referee:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.game = settings, get_game(settings.game)
        self.rules = self.game.episode_rules
        self.state = self.game.init(settings.seed, level=settings.level, start_at=settings.start_at)
        self.outcomes: list[Outcome] = []
        # The score as each level was finished.
        self.scores: list[int] = []
        self.spent = self.refused = self.turns = 0
        self.last_turn = Turn()
        self._time_charge = self.rules.time_charge() if settings.conditions.charge_time else None
        self._actions: list[dict[str, Any]] = []

    @property
    def ending(self) -> Ending | None:
        if len(self.outcomes) == self.settings.levels:
            return "complete"
        if self._run_ended():
            return "gameOver"
        spent = self.spent == self.settings.budget or self.turns == self.settings.turns
        return "budget" if spent else None

    def observe(self) -> dict[str, Any]:
        settings = self.settings
        standing = {
            "levelsLeft": settings.levels - len(self.outcomes),
            "actionsLeft": settings.budget - self.spent,
            "turnsLeft": None if settings.turns is None else settings.turns - self.turns,
            "applied": self.last_turn.applied,
            "reason": self.last_turn.reason,
            "message": self.last_turn.message,
        }
        seen = self.rules.restrict(self.game.observe(self.state), settings.conditions)
        return {**seen, "episode": standing}

    def play(self, turn: object) -> Turn:
        if self.ending:
            return OVER
        try:
            actions = _actions_in(turn)
        except InputError as error:
            # A turn with no action is charged too, so that every episode ends.
            self.last_turn = self._refuse(turn, refusal("invalid_action", str(error)[:MAX_MESSAGE]))
        else:
            self.last_turn = self._play_all(actions)
        self.turns += 1
        return self.last_turn

    def play_out(self, agent: Agent) -> None:
        while not self.ending:
            self.play(agent(self.observe()))

    def replay(self) -> Replay:
        closing = [] if self._run_ended() else [END_RUN]
        return Replay(
            game=self.game.slug,
            seed=self.settings.seed,
            level=self.settings.level,
            start_at=self.settings.start_at,
            actions=[dict(action) for action in self._actions + closing],
            score=self.state.score,
        )

    def _play_all(self, actions: Sequence[object]) -> Turn:
        first = after = self.game.observe(self.state)
        applied, verdict, outcome, failure = 0, ACCEPTED, None, None
        for action in actions:
            before, scene = after, self.game.progress(self.state)
            self.spent += 1
            if not (verdict := self._attempt(action, before)):
                self.refused += 1
                break
            applied += 1
            if self._time_charge and self.game.is_valid_action(self.state, self._time_charge):
                self._play_own(self._time_charge)
            after = self.game.observe(self.state)
            outcome = self.rules.outcome(before, after)
            if self.settings.conditions.one_attempt and not outcome and not self._run_ended():
                failure = self.rules.failure(after)
            same_scene = self.game.progress(self.state).follows_on_from(scene)
            if outcome or failure or self.ending or not same_scene:
                break
        news = self.rules.news(first, after)
        if outcome:
            self._finish_level(outcome, after)
        elif failure:
            news.append(failure)
            self._play_own(END_RUN)
        message = verdict.message and verdict.message[:MAX_MESSAGE]
        dropped = len(actions) - applied - (not verdict)
        return Turn(applied, verdict.reason, message, dropped, tuple(news))

    def _run_ended(self) -> bool:
        return self.game.progress(self.state).game_over

    def _refuse(self, turn: object, verdict: Verdict) -> Turn:
        self.spent += 1
        self.refused += 1
        self._record_refusal(turn, verdict)
        return Turn(0, verdict.reason, verdict.message)

    def _finish_level(self, outcome: Outcome, seen: object) -> None:
        self.outcomes.append(outcome)
        self.scores.append(self.state.score)
        if not self.ending and (onward := self.rules.to_banner(seen)):
            self._play_own(onward)

    def _play_own(self, action: dict[str, Any]) -> None:
        self.state = self.game.step(self.state, action)
        self._actions.append(action)

    def _attempt(self, sent: object, seen: object) -> Verdict:
        action = self.game.decode(sent)
        if isinstance(action, Verdict):
            return self._record_refusal(sent, action)
        if _has_huge_number(action):
            return self._record_refusal(sent, HUGE_NUMBER)
        if cause := self.rules.forbids(seen, action, self.settings.conditions):
            return self._record_refusal(sent, refusal("not_allowed", cause))
        # The typed action is recorded, so that the extra keys of an agent's own reach no file.
        self._actions.append(msgspec.to_builtins(action))
        if verdict := self.game.check(self.state, action):
            self.state = self.game.apply(self.state, action)
        return verdict

    def _record_refusal(self, sent: object, verdict: Verdict) -> Verdict:
        """Record what the engine never judged, as a short entry that the engine refuses too.

        The action itself will not do: it may be of any size, or legal outside this episode.
        """
        self._actions.append({"type": "refused", "reason": verdict.reason, "sent": _quote(sent)})
        return verdict


def _actions_in(turn: object) -> Sequence[object]:
    actions = read_actions(turn) if isinstance(turn, str) else turn
    if not isinstance(actions, list | tuple):
        return [actions]
    if not actions:
        raise InputError('there is no action here: send JSON objects with a "type"')
    return actions


def _has_huge_number(action: Action) -> bool:
    fields = msgspec.structs.astuple(action)
    return any(isinstance(field, int) and abs(field) > MAX_SAFE_INTEGER for field in fields)


def _quote(sent: object) -> str:
    try:
        text = sent[-MAX_QUOTED:] if isinstance(sent, str) else reprlib.repr(sent)[:MAX_QUOTED]
    except ValueError:  # Python does not print an integer of thousands of digits.
        return ""
    return "".join(char if " " <= char <= "~" else "?" for char in text)
