"""How a function is offered to the pages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

import msgspec

R = TypeVar("R", bound=msgspec.Struct)

# Where a call runs. Calls in one lane never wait for those in another.
# "inline" always takes a few milliseconds at most, "play" has a player waiting in mid-game,
# "advice" is a long search, and "replays" feeds the viewer.
Lane = Literal["inline", "play", "advice", "replays"]

# In the units of `Game.effort`. Less work than this is over sooner than a trip to a worker.
INLINE_EFFORT = 2_500


class NoArguments(msgspec.Struct, frozen=True):
    """The request of a call that needs nothing."""


@dataclass(frozen=True)
class Call(Generic[R]):
    """A function from a request to anything that msgspec can encode. It may raise `InputError`.

    If the request has a field `today`, the host fills it with the UTC date, such as 20270131.
    """

    name: str
    request: type[R]
    function: Callable[[R], object]
    lane: Lane
    # Tried first, in place. It gives the function's answer, or `None` if that would be slow.
    quick: Callable[[R], object] | None = None
