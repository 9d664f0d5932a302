"""How kernels are compiled and cached, and the plumbing that they share."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import glowwood
from glowwood.agents.gym.vector.records import Array
from glowwood.system.extras import needs

with needs("rl"):
    import numba
    from numba.cpython.unsafe import numbers

F = TypeVar("F", bound=Callable[..., Any])
prange = cast(Callable[[int], range], numba.prange)
trailing_zeros = cast(Callable[[int], int], numbers.trailing_zeros)

# All that the kernels are made of: themselves, the array layouts, and the engines' constants.
SOURCES = (
    "agents/gym/**/*.py",
    "games/*/constants.py",
    "games/*/scoring.py",
    "games/*/state.py",
    "games/*/terrain.py",
)


def kernel(function: F, *, inlined: bool = False) -> F:
    """Compile a function that only other kernels call."""
    # Wrappers for calls from Python would only add to the compile time.
    unwrapped: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, numba.njit(error_model="numpy", forceinline=inlined, **unwrapped)(function))


def inlined_kernel(function: F) -> F:
    """A kernel called so often that the call would cost more than its work."""
    return kernel(function, inlined=True)


def batch_kernel(function: F) -> F:
    """Compile a function that Python calls, with its `prange` loop spread over the cores.

    Numba's cache watches only the function's own file, so a changed constant or callee would
    leave stale code running. Cache files are named after the function, so its name gets a digest.
    """
    function.__qualname__ += f"_{_digest()}"
    return cast(F, numba.njit(parallel=True, nogil=True, cache=True)(function))


@cache
def _digest() -> str:
    package = Path(glowwood.__file__).parent
    files = sorted(file for pattern in SOURCES for file in package.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


@kernel
def copy(source: Array, target: Array) -> None:
    """Fill `target` from the start of `source`. A slice would be slower to compile and to run."""
    for i in range(len(target)):
        target[i] = source[i]


@kernel
def clear(target: Array) -> None:
    for i in range(len(target)):
        target[i] = 0
