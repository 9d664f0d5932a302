"""The batched half of `sample_legal`."""

from typing import Any

import numpy as np

from glowwood.agents.gym.kernels.compiling import batch_kernel, inlined_kernel, kernel, prange
from glowwood.agents.gym.kernels.instructions import prefetch
from glowwood.agents.gym.kernels.records import Array

# Masks are long and sparse, so they are counted in blocks, which compile to vector instructions.
BLOCK = 64


@batch_kernel
def pick_legal(masks: Array, fractions: Array, actions: Array) -> None:
    """For each mask, the legal action that lies the given fraction of the way along them."""
    for i in prange(len(masks)):
        actions[i] = _pick(masks[i], fractions[i])


@kernel
def _pick(mask: Array, fraction: float) -> int:
    blocks, count = len(mask) // BLOCK, 0
    for block in range(blocks):
        # The same block of the next mask.
        prefetch(int(np.intp(mask.ctypes.data)) + len(mask) + block * BLOCK)
        count += _count(mask, block)
    for value in mask[blocks * BLOCK :]:
        count += value != 0
    to_skip, block = int(fraction * count), 0
    while block < blocks:
        found = _count(mask, block)
        if found > to_skip:
            break
        to_skip -= found
        block += 1
    for offset, value in enumerate(mask[block * BLOCK :]):
        to_skip -= value != 0
        if to_skip < 0:
            return block * BLOCK + offset
    return 0


@inlined_kernel
def _count(mask: Array, block: int) -> Any:
    count = np.uint8(0)
    for i in range(BLOCK):
        # Numba would widen the sum to 64 bits, and one instruction would add an eighth as many.
        count = np.uint8(count + (mask[np.uint64(block * BLOCK + i)] != 0))
    return count
