"""What every task provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import msgspec

from glowwood.core.rng import Rng
from glowwood.games import AnyGame

if TYPE_CHECKING:
    from PIL.Image import Image

# A row's metadata: the `level`, and whatever else its task needs to score a reply.
Metadata = Mapping[str, Any]


class Source(msgspec.Struct, frozen=True):
    """A level to ask about, with the actions that clear it if they are already known."""

    level: dict[str, Any]
    proof: list[Any] | None = None


class Task(ABC):
    name: str
    game: AnyGame

    def from_ladder(self, seed: int, number: int) -> Source:
        return Source(self.game.level_of(self.game.init(seed, start_at=number)))

    @abstractmethod
    def read_level(self, level: object) -> object:
        """The typed level. Raises `InputError` if it is not well formed."""

    def pose(self, source: Source, rng: Rng) -> Metadata | None:
        """The metadata that settles the question, or `None` if the level gives no question."""
        return {"level": source.level}

    @abstractmethod
    def question(self, metadata: Metadata, *, picture: bool) -> str:
        """The whole prompt. With a `picture`, it leaves out the grid."""

    @abstractmethod
    def draw(self, metadata: Metadata) -> "Image": ...

    @abstractmethod
    def answer(self, metadata: Metadata, source: Source) -> str | None:
        """A reply that earns 1, or `None` if none can be found."""

    @abstractmethod
    def explain(self, metadata: Metadata, answer: str) -> list[str]:
        """The steps that lead to the answer, in the question's own coordinates."""

    @abstractmethod
    def score(self, reply: str, metadata: Metadata, *, partial: bool) -> float:
        """From 0 to 1. Raises `InputError` for a reply that cannot be read."""
