"""The arrays and records that kernels work on."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
# One element of a structured array. Kernels read and write its fields as attributes.
Record: TypeAlias = Any


def record_type(counters: Iterable[str], **fields: Any) -> np.dtype[Any]:
    """A record of int32 counters and other fields. `counters` reads the former as one array."""
    named = [(name, np.int32) for name in counters]
    plain = np.dtype([*named, *fields.items()], align=True)
    layout: dict[str, Any] = dict(plain.fields or {})
    layout["counters"] = (np.dtype((np.int32, len(named))), 0)
    formats, offsets = zip(*layout.values(), strict=True)
    return np.dtype(
        {"names": list(layout), "formats": formats, "offsets": offsets, "itemsize": plain.itemsize},
        align=True,
    )
