"""New arrays, in memory that nobody holds any longer."""

import math
import weakref
from collections import deque
from typing import Any

import numpy as np

from glowwood.agents.gym.kernels.records import Array


class Recycler:
    """Makes arrays of one shape. Memory comes back once its array and all views of it are gone.

    `np.empty` would do, but the allocator hands large blocks back to the system, and having their
    pages mapped again costs more than the step that fills them.
    """

    def __init__(self, shape: tuple[int, ...], dtype: Any) -> None:
        self._shape, self._dtype = shape, dtype
        self._spare: deque[Array] = deque(maxlen=2)

    def empty(self) -> Array:
        memory = self._spare.pop() if self._spare else np.empty(math.prod(self._shape), self._dtype)
        # Through a memoryview, so that every view counts `lent` as its base and keeps it alive.
        lent = np.frombuffer(memory.data, self._dtype)
        weakref.finalize(lent, self._spare.append, memory)
        return lent.reshape(self._shape)
