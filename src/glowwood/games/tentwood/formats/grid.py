"""Typed grids: `T` and `.`, the column clues above or below, the row clues left or right."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats.lines import Line, blaming
from glowwood.games.tentwood.puzzle import MIN_SIDE, Puzzle, check_shape, check_sides

TREE, BLANK = "t", "."
NO_CLUE = ("?", "-", "_")
FEWEST_LINES = MIN_SIDE + 1
TOKEN = re.compile(r"[0-9]+|[^\s,;|\"]")


class Row(NamedTuple):
    """A line split into the clue on its left, its cells, and the clue on its right."""

    line: Line
    left: str
    cells: list[str]
    right: str

    @classmethod
    def split(cls, line: Line) -> "Row":
        cells = TOKEN.findall(line.text)
        left = cells.pop(0) if cells and _is_clue(cells[0]) else ""
        right = cells.pop() if cells and _is_clue(cells[-1]) else ""
        return cls(line, left, cells, right)

    @property
    def clue(self) -> str:
        return self.left or self.right


def _is_clue(token: str) -> bool:
    return token in NO_CLUE or (token.isascii() and token.isdigit())


def read(lines: Sequence[Line]) -> Puzzle:
    if len(lines) < FEWEST_LINES or not any(TREE in line.text for line in lines):
        raise lines[0].error("this is not a game ID, a puzz.link URL, JSON or a grid with trees")
    rows = [Row.split(line) for line in lines]
    width = _width(rows)
    heading = _take_heading(rows, width)
    with blaming(lines[0]):
        check_sides(len(rows), width)
    on_left = _clues_are_on_left(rows)
    trees: list[int] = []
    row_clues = []
    for index, row in enumerate(rows):
        with blaming(row.line):
            trees += [index * width + col for col in _tree_columns(row, width, on_left)]
            row_clues.append(_clue(row.clue, width))
    with blaming(heading):
        col_clues = [_clue(token, len(rows)) for token in _heading_tokens(heading, width, on_left)]
    puzzle = Puzzle(len(rows), width, tuple(trees), tuple(row_clues), tuple(col_clues))
    with blaming(lines[0]):
        check_shape(puzzle)
    return puzzle


def _width(rows: Sequence[Row]) -> int:
    """What most rows agree on, so that the odd one out gets the blame."""
    sure = [*rows[1:-1], *(row for row in (rows[0], rows[-1]) if TREE in row.cells)]
    clued = [row for row in sure if row.clue]
    return Counter(len(row.cells) for row in clued or sure).most_common(1)[0][0]


def _take_heading(rows: list[Row], width: int) -> Line:
    """Remove the line of column clues, which is the first or the last, and return it."""
    first, last = (_clues_in_heading(row, width) for row in (rows[0], rows[-1]))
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


def _clues_in_heading(row: Row, width: int) -> int:
    """How many clue characters the line has, or 0 if it is a row of the grid."""
    if TREE in row.cells or (row.clue and row.cells == [BLANK] * width):
        return 0
    return sum(map(_is_clue, row.line.text))


def _clues_are_on_left(rows: Sequence[Row]) -> bool:
    on_left = next((bool(row.left) for row in rows if row.clue), False)
    for row in rows:
        if row.left and row.right and row.left != row.right:
            raise row.line.error("this row has a different clue at each end: keep one")
        if row.clue and not (row.left if on_left else row.right):
            raise row.line.error("the row clues must all be on the left, or all on the right")
    return on_left


def _tree_columns(row: Row, width: int, on_left: bool) -> list[int]:
    cells = row.cells
    if strange := [cell for cell in cells if cell not in (TREE, BLANK)]:
        raise InputError(f"{strange[0][:20]!r} is not a cell: write T for a tree and . for a blank")
    if not row.clue:
        cells = _without_placeholder(cells, width, on_left, (BLANK,))
    if len(cells) != width:
        raise InputError(f"this row has {len(cells)} cells, and the others have {width}")
    return [col for col, cell in enumerate(cells) if cell == TREE]


def _heading_tokens(heading: Line, width: int, on_left: bool) -> list[str]:
    tokens = TOKEN.findall(heading.text)
    # With no space between them, the clues have one digit each.
    if len(tokens) < width and len(heading.text.strip("| ").split()) == 1:
        tokens = list("".join(tokens))
    tokens = _without_placeholder(tokens, width, on_left, (BLANK, "+", "\\", "*", "x", *NO_CLUE))
    if len(tokens) != width:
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


def _clue(token: str, length: int) -> int | None:
    if token in ("", BLANK, *NO_CLUE):
        return None
    if not _is_clue(token) or len(token) > 4 or int(token) > length:
        raise InputError(f"{token[:20]!r} is not a clue: write 0 to {length}, or ? for none")
    return int(token)


def write(puzzle: Puzzle, tents: Collection[int] = ()) -> str:
    """The grid as `read` takes it; with `tents`, a picture of a solution, with `A` for each."""
    marks = dict.fromkeys(puzzle.trees, "T") | dict.fromkeys(tents, "A")
    lines = [[_clue_text(clue) for clue in puzzle.col_clues]]
    size = max(map(len, lines[0]))
    for row, clue in enumerate(puzzle.row_clues):
        cells = [marks.get(row * puzzle.cols + col, BLANK) for col in range(puzzle.cols)]
        lines.append([*cells, f" {_clue_text(clue)}"])
    return "\n".join(" ".join(item.rjust(size) for item in line) for line in lines)


def _clue_text(clue: int | None) -> str:
    return "?" if clue is None else str(clue)
