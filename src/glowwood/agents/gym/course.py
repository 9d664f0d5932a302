"""What an episode asks for. The single and the vector envs take the same settings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from numbers import Integral
from typing import Any

from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.errors import InputError
from glowwood.core.game import MAX_START

STEPS_PER_LEVEL = 1000
MAX_LEVELS = 1_000_000


@dataclass(frozen=True)
class Course:
    start_at: int
    levels: int
    max_steps: int
    shaped: bool
    # The seeds whose ladders are played. With none, any seed may be.
    pool: Sequence[int]

    @classmethod
    def of(
        cls,
        *,
        start_at: int = 1,
        levels: int = 1,
        max_steps: int | None = None,
        shaped: bool = False,
        pool: int | Iterable[int] | None = None,
        **unknown: object,
    ) -> "Course":
        """The course for a user's settings. Raises `InputError` if one makes no sense."""
        if unknown:
            known = ", ".join(field.name for field in fields(cls))
            raise InputError(f"unknown setting {min(unknown)!r}: the settings are {known}")
        levels = whole("levels", levels, 1, MAX_LEVELS)
        if max_steps is None:
            max_steps = STEPS_PER_LEVEL * levels
        if not isinstance(shaped, bool):
            raise InputError(f"shaped must be True or False, not {shaped!r}")
        return cls(
            start_at=whole("start_at", start_at, 1, MAX_START),
            levels=levels,
            max_steps=whole("max_steps", max_steps, 1),
            shaped=shaped,
            pool=() if pool is None else _seeds_of(pool),
        )

    def with_options(self, options: Mapping[str, Any] | None) -> "Course":
        """The course after a `reset` with these options."""
        if not options:
            return self
        if unknown := sorted(options.keys() - {"start_at"}):
            raise InputError(f"unknown reset option {unknown[0]!r}: the only one is 'start_at'")
        return replace(self, start_at=whole("start_at", options["start_at"], 1, MAX_START))


def whole(name: str, value: object, low: int, high: int = MAX_SAFE_INTEGER) -> int:
    """A Python or NumPy integer as a plain one, if it is in range."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(f"{name} must be an integer from {low:,} to {high:,}, not {value!r}")
    return int(value)


def _seeds_of(pool: int | Iterable[int]) -> Sequence[int]:
    if not isinstance(pool, Iterable):
        return range(whole("pool", pool, 1, TRAINING_SEEDS))
    if seeds := tuple(whole("a seed in the pool", seed, -MAX_SAFE_INTEGER) for seed in pool):
        return seeds
    raise InputError("the pool is empty: give a number of seeds, or the seeds themselves")
