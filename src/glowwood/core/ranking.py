"""What a game tells the leaderboard and the replay viewer about its runs."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

S = TypeVar("S")
A = TypeVar("A")


class Ranking(ABC, Generic[S, A]):
    """How to read a run of a game with states `S` and typed actions `A`."""

    clock_name: str
    # One sentence for the board's page.
    ranked_by: str
    # The highest score that is believed, if the game has one.
    guard: int | None = None

    @abstractmethod
    def ticks_in(self, action: A) -> int:
        """The most ticks that an action can take; 0 for anything but a tick."""

    @abstractmethod
    def position(self, state: S) -> tuple[object, ...]:
        """The clock, and all that a player's decisions change.

        Stored fingerprints are made from this, so it must stay the same within a ladder.
        """

    def is_skip(self, action: A) -> bool:
        """Whether an action leaves a level unplayed. A run is ranked up to its first skip."""
        return False

    def finale(self, state: S, action: A) -> S | None:
        """For an action that leaves a level: the finished level, if no other state shows it."""
        return None
