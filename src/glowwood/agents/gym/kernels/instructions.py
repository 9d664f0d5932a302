"""Two machine instructions that Numba has no public name for."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from glowwood.agents.gym.kernels.compiling import inlined_kernel

CACHE_LINE = 64
# An address, and a number of bytes from there on.
Span = tuple[int, int]


def _trailing_zeros(typing_context: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(False))

    return bits(bits), generate


def _prefetch(typing_context: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
        function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        # For reading, into the second-level cache, as data.
        builder.call(function, [builder.inttoptr(arguments[0], pointer), flag(0), flag(2), flag(1)])

    return types.void(types.intp), generate


# The index of an integer's lowest set bit.
trailing_zeros = cast(Callable[[int], int], cast(Any, intrinsic)(_trailing_zeros))
# Starts to bring an address into the cache. It is only a hint, so any address is safe.
prefetch = cast(Callable[[int], None], cast(Any, intrinsic)(_prefetch))


@inlined_kernel
def row_span(array: Any, row: int) -> Span:
    return types.intp(array.ctypes.data) + row * array.strides[0], array.strides[0]


@inlined_kernel
def prefetch_part(spans: tuple[Span, ...], part: int, parts: int) -> None:
    """Asking for all at once would stall, since a core can wait for only a few lines at a time."""
    for start, size in spans:
        lines = size // (CACHE_LINE * parts) + 1
        for line in range(part * lines, (part + 1) * lines):
            prefetch(start + line * CACHE_LINE)
