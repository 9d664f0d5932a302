"""What an episode needs to know of a game, beyond its rules."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Literal, TypeVar

import msgspec

from glowwood.core.actions import Action

V = TypeVar("V")

# How a level was finished. A hinted level is a cleared one too.
Outcome = Literal["cleared", "hinted", "skipped"]


class Conditions(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """What an episode allows. The defaults are those of an episode on a seed's ladder."""

    hints: bool = True
    # As on a pack: no retry and no skipping, and only clearing the level counts.
    one_attempt: bool = False
    # Whether actions cost game time, in a game that has a `time_charge`.
    charge_time: bool = True


USUAL = Conditions()


class EpisodeRules(ABC, Generic[V]):
    """How agents play a game whose observations are `V`."""

    # The default budget for each level of the ladder.
    actions_per_level: int

    @abstractmethod
    def briefing(self, conditions: Conditions) -> str:
        """The rules and the actions as Markdown, for a model that plays from the text view."""

    @abstractmethod
    def example(self, seen: V) -> list[dict[str, Any]]:
        """A harmless turn that would be accepted now, to show a model the form of one."""

    @abstractmethod
    def outcome(self, before: V, after: V) -> Outcome | None:
        """How one action finished a level, if it did."""

    @abstractmethod
    def random_action(self, seen: V, turn: int) -> dict[str, Any]:
        """An aimless move that neither gives up nor asks for help.

        It is drawn from the board and a number for the turn, so it needs no seed to be repeatable.
        """

    def news(self, before: V, after: V) -> list[str]:
        """What happened in a turn, as sentences."""
        return []

    def time_charge(self) -> dict[str, Any] | None:
        """The action that the referee plays, if it is legal, after each accepted action."""
        return None

    def to_banner(self, seen: V) -> dict[str, Any] | None:
        """The action that leads from a finished level to the first sight of the next."""
        return None

    def actions_for(self, seen: V) -> int:
        """The default budget of actions for a user's or a pack's level, seen untouched."""
        return self.actions_per_level

    def turns_for(self, seen: V) -> int:
        """The default budget of turns for a pack's level, seen untouched."""
        return self.actions_for(seen)

    def forbids(self, seen: V, action: Action, conditions: Conditions) -> str | None:
        """Why the conditions rule out a well-formed action, if they do."""
        return None

    def failure(self, seen: V) -> str | None:
        """A sentence on why a single attempt can no longer succeed, if the view shows as much."""
        return None

    def restrict(self, seen: V, conditions: Conditions) -> V:
        """An observation that offers nothing which the conditions rule out."""
        return seen
