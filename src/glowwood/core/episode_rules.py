"""What an episode needs to know of a game, beyond its rules."""

from abc import ABC, abstractmethod
from typing import Any, Generic, Literal, TypeVar

V = TypeVar("V")

# How a level was left behind. A hinted level is a cleared one too.
Outcome = Literal["cleared", "hinted", "skipped"]


class EpisodeRules(ABC, Generic[V]):
    """The terms on which agents play a game whose observations are `V`."""

    actions_per_level: int
    # What a player must be told about these terms, and a turn to show the form of one.
    notes: str
    example: tuple[dict[str, Any], ...]

    def time_charge(self) -> dict[str, Any] | None:
        """The action that the referee plays, if it is legal, after each accepted action."""
        return None

    def to_banner(self, seen: V) -> dict[str, Any] | None:
        """The action that leads from a finished level to the first sight of the next."""
        return None

    @abstractmethod
    def outcome(self, before: V, after: V) -> Outcome | None:
        """How one action finished a level, if it did."""

    @abstractmethod
    def news(self, before: V, after: V) -> list[str]:
        """What happened in a turn, as sentences."""

    @abstractmethod
    def random_action(self, seen: V, turn: int) -> dict[str, Any]:
        """An aimless move that neither gives up nor asks for help.

        It is drawn from the board and a number for the turn, so it needs no seed to be repeatable.
        """
