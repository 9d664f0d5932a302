"""What a game gives to packs: levels made to a grade, and a verdict on any level."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

GRADES = range(1, 6)

Actions = list[dict[str, Any]]


class GradedLevel(msgspec.Struct, frozen=True, kw_only=True):
    """A new level, as plain data, with the actions that clear it from its first state."""

    level: dict[str, Any]
    proof: Actions
    # The keys in `Grader.tricks` of what it takes to clear the level.
    tricks: tuple[str, ...] = ()


class Assessment(msgspec.Struct, frozen=True, kw_only=True):
    """What a panel of unlike players made of a level. `proof` is `None` if none cleared it."""

    proof: Actions | None
    grade: int | None
    # Whether each member of the panel cleared the level.
    panel: dict[str, bool]
    tricks: tuple[str, ...] = ()


class Grader(ABC):
    # One sentence on each trick or technique, by its name.
    tricks: Mapping[str, str]

    @abstractmethod
    def make(self, grade: int, seed: int, number: int) -> GradedLevel:
        """Level `number`, from 1, of a grade and a seed. It depends on no other level."""

    @abstractmethod
    def assess(self, level: object, proof: Sequence[object] | None = None) -> Assessment:
        """Grade a well-formed level. A `proof`, if given, is known to clear it."""
