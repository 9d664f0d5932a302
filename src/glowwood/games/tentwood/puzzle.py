"""A Tents puzzle: the trees and the clues, and nothing of the answer."""

from collections.abc import Collection
from operator import lt

import msgspec

from glowwood.core.errors import InputError
from glowwood.games.tentwood.pairing import pair_up

MIN_SIDE = 2
MAX_SIDE = 50


class Puzzle(msgspec.Struct, frozen=True, rename="camel"):
    """Cells count row by row from the top left. A clue of `None` binds nothing."""

    rows: int
    cols: int
    trees: tuple[int, ...]
    row_clues: tuple[int | None, ...]
    col_clues: tuple[int | None, ...]


def check_sides(rows: int, cols: int) -> None:
    if not (MIN_SIDE <= rows <= MAX_SIDE and MIN_SIDE <= cols <= MAX_SIDE):
        raise InputError(f"a puzzle's sides must be from {MIN_SIDE} to {MAX_SIDE} cells long")


def check_shape(puzzle: Puzzle) -> None:
    """Raise `InputError` unless the puzzle is well formed. It may still have no solution."""
    rows, cols, trees = puzzle.rows, puzzle.cols, puzzle.trees
    check_sides(rows, cols)
    if not trees:
        raise InputError("a puzzle needs at least one tree")
    if not all(map(lt, trees, trees[1:])):
        raise InputError("trees must be in rising order, with no cell twice")
    if trees[0] < 0 or trees[-1] >= rows * cols:
        raise InputError(f"a tree is off the grid, whose cells run from 0 to {rows * cols - 1}")
    _check_clues(puzzle.row_clues, "row", rows, cols)
    _check_clues(puzzle.col_clues, "column", cols, rows)


def _check_clues(clues: tuple[int | None, ...], line: str, count: int, length: int) -> None:
    if len(clues) != count:
        raise InputError(f"{count} {line}s need {count} {line} clues, not {len(clues)}")
    for clue in clues:
        if clue is not None and not 0 <= clue <= length:
            number = clues.index(clue) + 1
            raise InputError(f"the clue of {line} {number} must be from 0 to {length}")


def symmetry_key(puzzle: Puzzle) -> str:
    """The same text for a puzzle in each of the eight ways that it can be turned and mirrored."""
    cells = ["."] * (puzzle.rows * puzzle.cols)
    for tree in puzzle.trees:
        cells[tree] = "T"
    text, cols = "".join(cells), puzzle.cols
    upright = [text[at : at + cols] for at in range(0, len(text), cols)]
    sideways = [text[col::cols] for col in range(cols)]
    return min(
        f"{'/'.join(line[::across] for line in lines[::down])} {side[::down]} {top[::across]}"
        for lines, side, top in (
            (upright, puzzle.row_clues, puzzle.col_clues),
            (sideways, puzzle.col_clues, puzzle.row_clues),
        )
        for down in (1, -1)
        for across in (1, -1)
    )


def transposed(puzzle: Puzzle) -> Puzzle:
    """The same puzzle with its rows as columns."""
    rows, cols = puzzle.rows, puzzle.cols
    trees = sorted(tree % cols * rows + tree // cols for tree in puzzle.trees)
    return Puzzle(cols, rows, tuple(trees), puzzle.col_clues, puzzle.row_clues)


def is_solution(puzzle: Puzzle, tents: Collection[int]) -> bool:
    """Whether the clues are met, no tents touch, and trees and tents pair off one to one."""
    rows, cols = puzzle.rows, puzzle.cols
    if len(tents) != len(puzzle.trees):
        return False
    # One spare column keeps the end of a row from touching the start of the next.
    stride = cols + 1
    pitched = {tent + tent // cols for tent in tents if 0 <= tent < rows * cols}
    trees = [tree + tree // cols for tree in puzzle.trees]
    if len(pitched) != len(trees) or not pitched.isdisjoint(trees):
        return False
    counts = [0] * (rows + cols)
    for tent in tents:
        counts[tent // cols] += 1
        counts[rows + tent % cols] += 1
    clues = puzzle.row_clues + puzzle.col_clues
    if any(clue not in (None, count) for clue, count in zip(clues, counts, strict=True)):
        return False
    if any(at + step in pitched for at in pitched for step in (1, stride - 1, stride, stride + 1)):
        return False
    steps = (-stride, -1, 1, stride)
    options = {at: [at + step for step in steps if at + step in pitched] for at in trees}
    return pair_up(options) is not None
