"""The batched half of `sample_legal`."""

import numpy as np

from glowwood.agents.gym.kernels.compiling import batch_kernel, kernel, prange
from glowwood.agents.gym.kernels.records import Array

# Masks are long and sparse, so they are counted in blocks, which compile to vector instructions.
BLOCK = 64
# All that `_count` can count.
MAX_ACTIONS = 2**16 - 1


@batch_kernel
def pick_legal(masks: Array, fractions: Array, actions: Array) -> None:
    """For each mask, the legal action that lies the given fraction of the way along them."""
    for i in prange(len(masks)):
        actions[i] = _pick(masks[i], fractions[i])


@kernel
def _pick(mask: Array, fraction: float) -> int:
    to_skip = int(fraction * _count(mask))
    start = 0
    while start + BLOCK < len(mask):
        found = _count(mask[start : start + BLOCK])
        if found > to_skip:
            break
        to_skip -= found
        start += BLOCK
    for action in range(start, len(mask)):
        to_skip -= mask[action] != 0
        if to_skip < 0:
            return action
    return 0


@kernel
def _count(mask: Array) -> int:
    count = np.uint16(0)
    for i in range(len(mask)):
        # Numba would widen the sum to 64 bits, and one instruction would add a quarter as many.
        count = np.uint16(count + (mask[i] != 0))
    return int(count)
