"""Turning what users send into typed values."""

import re
from numbers import Integral
from typing import Any, TypeVar

import msgspec

from glowwood.core.errors import InputError, printable

T = TypeVar("T")

# The largest integer that survives a round trip through JavaScript.
MAX_SAFE_INTEGER = 2**53 - 1
MAX_NESTING = 100
# No typed value lies deeper than this.
TYPED_DEPTH = 8


def parse_json(source: bytes | str, what: str) -> Any:
    too_deep = f"{what} is nested more than {MAX_NESTING} deep"
    try:
        text = source.decode("utf-8-sig") if isinstance(source, bytes) else source
        data = msgspec.json.decode(text)
    except RecursionError:
        raise InputError(too_deep) from None
    except msgspec.DecodeError as error:
        raise InputError(f"{what} is not JSON: {_with_line(str(error), text)}") from None
    except ValueError as error:
        raise InputError(f"{what} is not JSON: {error}") from None
    if text.count("[") + text.count("{") > MAX_NESTING and _depth(data) > MAX_NESTING:
        raise InputError(too_deep)
    return data


def _with_line(message: str, text: str) -> str:
    """The decoder's message, with a line number for its byte offset if the text has lines."""
    if "\n" not in text.strip() or not (found := re.search(r"byte (\d+)", message)):
        return message
    line = text.encode().count(b"\n", 0, int(found[1])) + 1
    return message.replace(found[0], f"line {line}")


def _depth(data: object) -> int:
    depth, layer = 0, [data]
    while nests := [item for item in layer if isinstance(item, dict | list)]:
        depth += 1
        layer = [x for nest in nests for x in (nest.values() if isinstance(nest, dict) else nest)]
    return depth


def convert(data: object, kind: type[T], what: str) -> T:
    """Check plain data against a type. As in JSON Schema, `3.0` is an integer and `"3"` is not."""
    try:
        try:
            return msgspec.convert(data, kind)
        except msgspec.ValidationError:
            return msgspec.convert(_with_plain_integers(data, TYPED_DEPTH), kind)
    except ValueError as error:
        raise InputError(f"bad {what}: {printable(str(error))}") from None


def plain(value: msgspec.Struct) -> dict[str, Any]:
    """A struct as JSON would give it back: lists for tuples, and nothing shared."""
    data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return data


def from_array(value: Any) -> object:
    """An `enc_hook` that gives NumPy's and PyTorch's numbers as Python's."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"a {type(value).__name__} is not JSON data")
    return value.tolist()


def check_range(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InputError(f"{name} must be from {low:,} to {high:,}")


def read_range(text: str, name: str) -> range:
    """The numbers in text such as "3" or "1-20"."""
    match = re.fullmatch(r"\s*(\d{1,12})\s*(?:-\s*(\d{1,12})\s*)?", text)
    if not match or not (numbers := range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise InputError(f"{name} takes a number, or a rising range such as 1-5")
    return numbers


def _with_plain_integers(data: object, depth: int) -> object:
    """The data with an `int` for each whole float, and for each integer of NumPy's or the like."""
    if isinstance(data, float) and data.is_integer():
        return int(data)
    if isinstance(data, Integral) and not isinstance(data, bool):
        return int(data)
    if depth and isinstance(data, dict):
        return {key: _with_plain_integers(item, depth - 1) for key, item in data.items()}
    if depth and isinstance(data, list | tuple):
        return [_with_plain_integers(item, depth - 1) for item in data]
    return data
