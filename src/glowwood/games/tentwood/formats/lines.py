"""Numbered lines, so that every complaint can say where."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from glowwood.core.errors import InputError

Source = TypeVar("Source")
Read = TypeVar("Read")

# A spreadsheet's cell may hold `#` as a mark, or an error such as `#N/A`. Its row is no comment.
COMMENT = re.compile(r"(?:^|\s)(?:#(?![,;]|n/a|(?:ref|value|div/0|num|null)!|name\?)|// ).*")
FORMATS = (
    "a Tatham game ID, a puzz.link URL, our JSON, or a grid of trees and blanks with its clues"
)


class Line(NamedTuple):
    number: int
    text: str
    # Only dashes or commas, say: it may be decoration, or a row with no tree and no clue.
    is_filler: bool = False

    def error(self, cause: str) -> InputError:
        return InputError(f"line {self.number}: {cause}")


@contextmanager
def blaming(line: Line) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise line.error(str(error)) from None


def attempt(read: Callable[[Source], Read], source: Source) -> Read | InputError:
    """What is read, or the error, so that one bad puzzle need not hide the others."""
    try:
        return read(source)
    except InputError as error:
        return error
