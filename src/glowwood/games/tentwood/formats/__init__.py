"""The formats that people keep Tents puzzles in."""

from collections.abc import Callable
from itertools import islice

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats import fields, grid, puzzlink, tatham
from glowwood.games.tentwood.formats.text import read_each, read_puzzles
from glowwood.games.tentwood.puzzle import Puzzle

__all__ = ["WRITERS", "read_each", "read_level", "read_puzzles"]

# Four times the largest puzzle, written out as indented JSON.
MAX_LEVEL_CHARACTERS = 50_000

WRITERS: dict[str, Callable[[Puzzle], str]] = {
    "tatham": tatham.write,
    "puzzlink": puzzlink.write,
    "grid": grid.write,
    "json": fields.write,
}


def read_level(level: object) -> Puzzle:
    """One well-formed puzzle, from our JSON object or from text in any format. It is not solved."""
    if not isinstance(level, str):
        return fields.read(level)
    if len(level) > MAX_LEVEL_CHARACTERS:
        raise InputError(f"a level may have at most {MAX_LEVEL_CHARACTERS:,} characters")
    puzzle, *more = islice(read_puzzles(level), 2)
    if more:
        raise InputError("a level is one puzzle, and this text holds several")
    return puzzle
