"""Seeded randomness that is the same on every Python version and platform."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Rng:
    """A stream of draws named by a key, such as `Rng("tentwood", seed, camp)`.

    Python promises to keep `Random.random()` and its seeding from text stable, but not
    `randrange`, `choice` or `shuffle`, so every draw here is made from `random()` alone.
    """

    def __init__(self, *key: int | str) -> None:
        self.fraction = random.Random("/".join(map(str, key))).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        fraction = self.fraction
        return sorted(items, key=lambda _: fraction())
