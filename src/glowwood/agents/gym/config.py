"""The settings of an env. The single and the vector envs take the same ones."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from numbers import Integral
from os import PathLike
from typing import Any

from numpy.typing import ArrayLike

from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.core.data import MAX_SAFE_INTEGER
from glowwood.core.errors import InputError
from glowwood.core.game import MAX_START
from glowwood.core.pack import Pack
from glowwood.packs.loading import PackSource
from glowwood.packs.splits import SPLITS, Split

STEPS_PER_LEVEL = 1000
MAX_LEVELS = 1_000_000
# Of the ladder, in all of a curriculum's ranges together.
MAX_CURRICULUM_LEVELS = 1000

# One source of a curriculum's episodes: some level numbers of the ladder, or a pack.
Source = range | PackSource
ONE_PACK = (str, PathLike, Pack, dict)


@dataclass(frozen=True, eq=False)
class EnvConfig:
    start_at: int
    levels: int
    max_steps: int
    shaped: bool
    # The seeds whose ladders are played. With none, any seed may be.
    pool: Sequence[int]
    curriculum: tuple[Source, ...]
    weights: ArrayLike | None
    split: Split | None

    @classmethod
    def of(
        cls,
        *,
        start_at: int | None = None,
        levels: int = 1,
        max_steps: int | None = None,
        shaped: bool = False,
        pool: int | Iterable[int] | None = None,
        curriculum: object = None,
        weights: ArrayLike | None = None,
        split: Split | None = None,
        **unknown: object,
    ) -> "EnvConfig":
        """A user's settings, checked. Raises `InputError` if one makes no sense."""
        if unknown:
            known = ", ".join(field.name for field in fields(cls))
            raise InputError(f"unknown setting {min(unknown)!r}: the settings are {known}")
        levels = whole("levels", levels, 1, MAX_LEVELS)
        if max_steps is None:
            max_steps = STEPS_PER_LEVEL * levels
        if not isinstance(shaped, bool):
            raise InputError(f"shaped must be True or False, not {shaped!r}")
        if split not in (None, *SPLITS):
            raise InputError(f"split must be 'train' or 'test', not {split!r}")
        config = cls(
            start_at=1,
            levels=levels,
            max_steps=whole("max_steps", max_steps, 1),
            shaped=shaped,
            pool=() if pool is None else _seeds_of(pool),
            curriculum=() if curriculum is None else _sources_of(curriculum),
            weights=weights,
            split=split,
        )
        return config if start_at is None else config._starting_at(start_at)

    @property
    def sources(self) -> tuple[Source, ...]:
        return self.curriculum or (range(self.start_at, self.start_at + 1),)

    @property
    def names_levels(self) -> bool:
        """Whether `info` says which level an episode is."""
        return bool(self.curriculum or self.split)

    def with_options(self, options: Mapping[str, Any] | None, *others: str) -> "EnvConfig":
        """The settings after a `reset` with these options. The caller reads the `others`."""
        known = ("start_at", *others)
        if unknown := sorted((options or {}).keys() - set(known)):
            takes = " and ".join(map(repr, known))
            raise InputError(f"unknown reset option {unknown[0]!r}: this env takes {takes}")
        return self._starting_at(options["start_at"]) if options and "start_at" in options else self

    def _starting_at(self, start_at: object) -> "EnvConfig":
        if self.curriculum:
            raise InputError(
                "give start_at or a curriculum, not both: set_weights steers the latter"
            )
        number = whole("start_at", start_at, 1, MAX_START)
        return self if number == self.start_at else replace(self, start_at=number)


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


def _sources_of(curriculum: Any) -> tuple[Source, ...]:
    if isinstance(curriculum, ONE_PACK) or not isinstance(curriculum, Iterable):
        curriculum = [curriculum]
    sources, numbers = [], 0
    for item in curriculum:
        sources.append(source := _source_of(item))
        numbers += len(source) if isinstance(source, range) else 0
        if numbers > MAX_CURRICULUM_LEVELS:
            raise InputError(
                f"a curriculum may span {MAX_CURRICULUM_LEVELS:,} levels of the ladder"
            )
    if not sources:
        raise InputError("the curriculum is empty: list some levels, ranges of levels or packs")
    return tuple(sources)


def _source_of(item: Any) -> Source:
    if isinstance(item, (*ONE_PACK, list)):
        return item
    if isinstance(item, Integral):
        item = range(int(item), int(item) + 1)
    if not isinstance(item, range) or not item:
        raise InputError(f"a curriculum lists levels, ranges of levels and packs, not {item!r}")
    for number in (item[0], item[-1]):
        whole("a level of the curriculum", number, 1, MAX_START)
    return item
