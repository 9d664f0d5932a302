"""How kernels are compiled and cached, and the plumbing that they share."""

import hashlib
import os
import threading
import warnings
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import glowwood
from glowwood.agents.gym.kernels.records import Array
from glowwood.system.extras import needs

with needs("rl"):
    import numba

F = TypeVar("F", bound=Callable[..., Any])
prange = cast(Callable[[int], range], numba.prange)
# A child forked from this process inherits OpenMP's state but not its threads.
IMPORTED_IN = os.getpid()
# Without OpenMP, Numba aborts the process if two threads run parallel loops at once.
PARALLEL_LOCK = threading.Lock()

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

    A serial version runs in a forked child, which OpenMP would kill.
    """

    @wraps(function)
    def run(*arguments: Any) -> Any:
        if os.getpid() != IMPORTED_IN:
            return _compiled(function, parallel=False)(*arguments)
        with PARALLEL_LOCK:
            return _compiled(function, parallel=True)(*arguments)

    return cast(F, run)


@cache
def _compiled(function: FunctionType, *, parallel: bool) -> Any:
    # Numba's cache watches only the function's own file, so a changed constant or callee would
    # leave stale code running. Cache files are named after the function, so its name gets a digest.
    renamed = FunctionType(function.__code__, function.__globals__)
    renamed.__qualname__ += f"_{'parallel' if parallel else 'serial'}_{_digest()}"
    try:
        return numba.njit(parallel=parallel, nogil=True, cache=True)(renamed)
    except RuntimeError:
        warnings.warn(
            "Numba has no folder that it can write to, so the kernels are compiled anew in each "
            "process: set NUMBA_CACHE_DIR to one",
            stacklevel=1,
        )
        return numba.njit(parallel=parallel, nogil=True)(renamed)


@cache
def _digest() -> str:
    package = Path(glowwood.__file__).parent
    files = sorted(file for pattern in SOURCES for file in package.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


@inlined_kernel
def copy(source: Array, target: Array) -> None:
    """Fill `target` from the start of `source`. A slice would be slower to compile and to run."""
    for i in range(len(target)):
        target[i] = source[i]


@inlined_kernel
def clear(target: Array) -> None:
    for i in range(len(target)):
        target[i] = 0
