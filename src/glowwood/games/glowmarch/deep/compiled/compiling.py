"""How the kernels are compiled and cached."""

import inspect
import sys
from collections.abc import Callable
from hashlib import sha256
from typing import Any, TypeVar, cast

import numba

from glowwood.games.glowmarch import constants, terrain

F = TypeVar("F", bound=Callable[..., Any])

# Nothing here allocates, and counting references would take most of the time.
OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
UNWRAPPED: dict[str, Any] = OPTIONS | {"no_cpython_wrapper": True}
# The modules whose kernels other modules call.
SHARED = ("records", "draws", "options", "stream", "archive", "painting")


def compiled(function: F) -> F:
    """Compile a function that only other kernels call."""
    return cast(F, numba.njit(**UNWRAPPED)(function))


def inlined(function: F) -> F:
    """The same, for one that is called at every move."""
    return cast(F, numba.njit(forceinline=True, **UNWRAPPED)(function))


def entry_point(function: F) -> F:
    """Compile a function that Python calls, and cache it on disk."""
    # Numba's cache watches only the function's own file, so a changed constant or callee would
    # leave stale code running. Cache files are named after the function, so its name gets a digest.
    # Its callees are all in modules that have been imported by now.
    shared = (sys.modules.get(f"{__package__}.{name}") for name in SHARED)
    source = "".join(map(inspect.getsource, [constants, terrain, *filter(None, shared)]))
    function.__qualname__ += "_" + sha256(source.encode()).hexdigest()[:12]
    return cast(F, numba.njit(cache=True, **OPTIONS)(function))
