"""Random legal actions, quickly."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from glowwood.core.errors import InputError


def sample_legal(mask: NDArray[Any], rng: np.random.Generator) -> Any:
    """A uniformly random legal action for a mask, or an array of them for a batch of masks.

    A space's own `sample(mask)` does the same, but checks the mask at more than a step's cost.
    A mask that allows nothing gives action 0, as it does there.
    """
    if mask.itemsize != 1 or mask.ndim not in (1, 2):
        raise InputError("give an int8 or bool action mask, or a batch with one mask a row")
    if mask.ndim == 1:
        legal, fraction = mask.view(np.bool_).nonzero()[0], rng.random()
        return legal.item(int(fraction * len(legal))) if len(legal) else 0

    # Only those who play in batches wait for Numba to load.
    from glowwood.agents.gym.kernels.sampling import pick_legal

    actions = np.empty(len(mask), np.int64)
    pick_legal(np.ascontiguousarray(mask).view(np.int8), rng.random(len(mask)), actions)
    return actions
