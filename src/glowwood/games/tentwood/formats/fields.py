"""Our own JSON: `{rows, cols, trees, rowClues, colClues}`."""

import msgspec

from glowwood.core.data import convert
from glowwood.games.tentwood.puzzle import Puzzle, check_shape


def read(data: object) -> Puzzle:
    puzzle = convert(data, Puzzle, "level")
    puzzle = msgspec.structs.replace(puzzle, trees=tuple(sorted(puzzle.trees)))
    check_shape(puzzle)
    return puzzle


def write(puzzle: Puzzle) -> str:
    return msgspec.json.encode(puzzle).decode()
