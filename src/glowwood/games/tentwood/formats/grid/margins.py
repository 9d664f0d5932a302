"""Grids with their clues in the margins: above or below, and left or right."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats.grid.marks import BLANK, NO_CLUE, TOKEN, Marks, clue_tokens
from glowwood.games.tentwood.formats.lines import Line, blaming
from glowwood.games.tentwood.puzzle import Puzzle, check_shape, check_sides

CORNERS = (BLANK, "+", "\\", "*", "x", *NO_CLUE)
WORD = re.compile(r"(?<![^\s,;|\"])[^\s,;|\"]*[a-z][^\s,;|\"]+")


class Row(NamedTuple):
    """A line split into the clue on its left, its cells, and the clue on its right."""

    line: Line
    left: str
    cells: list[str]
    right: str

    @classmethod
    def split(cls, line: Line, marks: Marks) -> "Row":
        cells = TOKEN.findall(line.text)
        left = cells.pop(0) if cells and marks.is_clue(cells[0]) else ""
        right = cells.pop() if cells and marks.is_clue(cells[-1]) else ""
        return cls(line, left, cells, right)

    @property
    def clue(self) -> str:
        return self.left or self.right


def read(lines: Sequence[Line], marks: Marks) -> Puzzle:
    rows = [Row.split(line, marks) for line in lines]
    width = _width(rows, marks)
    heading = _take_heading(rows, width, marks)
    with blaming(lines[0]):
        check_sides(len(rows), width)
    on_left = _clues_are_on_left(rows)
    trees: list[int] = []
    row_clues = []
    for index, row in enumerate(rows):
        cells = row.cells
        if not row.clue:
            cells = _without_placeholder(cells, width, on_left, (marks.blank,))
        with blaming(row.line):
            trees += [index * width + col for col in marks.tree_columns(cells, width)]
            row_clues.append(marks.clue(row.clue, width))
    with blaming(heading):
        tokens = _heading_tokens(heading, width, on_left, marks)
        col_clues = [marks.clue(token, len(rows)) for token in tokens]
    puzzle = Puzzle(len(rows), width, tuple(trees), tuple(row_clues), tuple(col_clues))
    with blaming(lines[0]):
        check_shape(puzzle)
    return puzzle


def is_row(line: Line, width: int, marks: Marks) -> bool:
    """Whether it is a row of the grid, and not the line of column clues."""
    return not _clues_in_heading(Row.split(line, marks), width, marks)


def _width(rows: Sequence[Row], marks: Marks) -> int:
    """The width that most rows have, so that an error names the odd one."""
    sure = [*rows[1:-1], *(row for row in (rows[0], rows[-1]) if marks.tree in row.cells)]
    clued = [row for row in sure if row.clue]
    return Counter(len(row.cells) for row in clued or sure).most_common(1)[0][0]


def _take_heading(rows: list[Row], width: int, marks: Marks) -> Line:
    """Remove the line of column clues, which is the first or the last, and return it."""
    first, last = (_clues_in_heading(row, width, marks) for row in (rows[0], rows[-1]))
    if not first and not last:
        raise rows[0].line.error(
            "this grid has no line of column clues above or below it (write ? for a missing clue)"
        )
    if min(first, last) > width // 2 + 1:
        top, bottom = rows.pop(0).line, rows.pop().line
        if TOKEN.findall(top.text) != TOKEN.findall(bottom.text):
            raise bottom.error(f"these column clues differ from those on line {top.number}")
        return top
    return rows.pop(0 if first >= last else -1).line


def _clues_in_heading(row: Row, width: int, marks: Marks) -> int:
    """How many clue characters the line has, or 0 if it is a row of the grid."""
    if marks.tree in row.cells or (row.clue and row.cells == [marks.blank] * width):
        return 0
    return sum(map(marks.is_clue, row.line.text))


def _clues_are_on_left(rows: Sequence[Row]) -> bool:
    on_left = next((bool(row.left) for row in rows if row.clue), False)
    for row in rows:
        if row.left and row.right and row.left != row.right:
            raise row.line.error("this row has a different clue at each end: keep one")
        if row.clue and not (row.left if on_left else row.right):
            raise row.line.error("the row clues must all be on the left, or all on the right")
    return on_left


def _heading_tokens(heading: Line, width: int, on_left: bool, marks: Marks) -> list[str]:
    tokens = TOKEN.findall(heading.text)
    if len(tokens) < width:
        tokens = clue_tokens(heading.text)
    tokens = _without_placeholder(tokens, width, on_left, (*CORNERS, marks.blank))
    if len(tokens) != width:
        # A word counts as many tokens, so the count would mislead.
        if word := WORD.search(heading.text):
            raise InputError(f"{word[0][:20]!r} is not a clue: write a number, or ? for none")
        raise InputError(
            f"{width} columns need {width} clues, not {len(tokens)} (write ? for a missing clue)"
        )
    return tokens


def _without_placeholder(
    tokens: list[str], width: int, on_left: bool, placeholders: Collection[str]
) -> list[str]:
    """Drop a mark that only holds the place of a row clue."""
    if len(tokens) == width + 1 and tokens[0 if on_left else -1] in placeholders:
        return tokens[1:] if on_left else tokens[:-1]
    return tokens
