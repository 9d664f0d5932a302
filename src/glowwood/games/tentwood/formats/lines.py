"""Numbered lines, so that every complaint can say where."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from glowwood.core.errors import InputError


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> InputError:
        return InputError(f"line {self.number}: {cause}")


@contextmanager
def blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise line.error(str(error)) from None
