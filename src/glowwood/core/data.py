"""Turning what users send into typed values."""

from typing import Any, TypeVar

import msgspec

from glowwood.core.errors import InputError

T = TypeVar("T")

# The largest integer that survives a round trip through JavaScript.
MAX_SAFE_INTEGER = 2**53 - 1
MAX_NESTING = 8


def parse_json(text: bytes | str, what: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise InputError(f"{what} is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"{what} is not JSON: {error}") from None


def convert(data: object, kind: type[T], what: str) -> T:
    """Check plain data against a type. As in JSON Schema, `3.0` is an integer and `"3"` is not."""
    try:
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            return msgspec.convert(_with_whole_floats_as_integers(data, MAX_NESTING), kind)
    except ValueError as error:
        raise InputError(f"bad {what}: {error}") from None


def _with_whole_floats_as_integers(data: object, depth: int) -> object:
    if isinstance(data, float) and data.is_integer():
        return int(data)
    if depth and isinstance(data, dict):
        return {key: _with_whole_floats_as_integers(item, depth - 1) for key, item in data.items()}
    if depth and isinstance(data, list):
        return [_with_whole_floats_as_integers(item, depth - 1) for item in data]
    return data
