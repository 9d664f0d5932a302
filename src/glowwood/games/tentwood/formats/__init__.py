"""The formats that people keep Tents puzzles in."""

import msgspec

from glowwood.core.data import convert
from glowwood.games.tentwood.puzzle import Puzzle, check_shape


def read_level(level: object) -> Puzzle:
    puzzle = convert(level, Puzzle, "level")
    puzzle = msgspec.structs.replace(puzzle, trees=tuple(sorted(puzzle.trees)))
    check_shape(puzzle)
    return puzzle
