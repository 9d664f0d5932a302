"""Grids, as people type them and as spreadsheets and puzzle collections save them."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats.grid import clue_lists, digits, margins, spreadsheet
from glowwood.games.tentwood.formats.grid.marks import BLANK, TOKEN, TREE, Marks, find_marks
from glowwood.games.tentwood.formats.lines import FORMATS, Line
from glowwood.games.tentwood.puzzle import MIN_SIDE, Puzzle
from glowwood.games.tentwood.search import totals_fault

FEWEST_LINES = MIN_SIDE + 1
SMALL_NUMBER = re.compile(r"[0-9]{1,4}")
SIDE = r"\"?([2-9]|[1-9][0-9])\"?"
SIZE_LINE = re.compile(rf"\s*{SIDE}(?:[\s,;]+{SIDE})?[\s,;]*")


def read(lines: Sequence[Line]) -> Puzzle:
    """The one puzzle that these lines hold. The first may give its size."""
    first = next(line for line in lines if not line.is_filler)
    size = SIZE_LINE.fullmatch(first.text)
    if size is None or first == lines[-1]:
        return _read(lines)
    sides = int(size[1]), int(size[2] or size[1])
    try:
        puzzle = _read(lines[lines.index(first) + 1 :], is_sized=True)
        if sides not in ((puzzle.rows, puzzle.cols), (puzzle.cols, puzzle.rows)):
            raise first.error(
                f"this gives the size as {sides[0]} by {sides[1]}, "
                f"but the grid has {puzzle.rows} rows and {puzzle.cols} columns"
            )
    except InputError:
        # What looked like a size may be the clues of a narrow grid.
        with suppress(InputError):
            return _read(lines)
        raise
    return puzzle


def _read(lines: Sequence[Line], *, is_sized: bool = False) -> Puzzle:
    first = next((line for line in lines if not line.is_filler), lines[0])
    labelled, rest = clue_lists.take_labelled(lines)
    rest, edges = spreadsheet.fill(rest, trim=not labelled)
    solid = [line for line in rest if not line.is_filler]
    marks = find_marks([line.text for line in solid])
    puzzles = _readings(rest, labelled, marks) if marks else _readings_in_digits(solid, labelled)
    if not puzzles:
        raise first.error(f"this is not {FORMATS}")
    # Any mark but T is only a guess, until the totals bear it out.
    if not marks or marks.tree != TREE:
        guess, puzzles = puzzles[0], [puzzle for puzzle in puzzles if not totals_fault(puzzle)]
        if not puzzles:
            raise first.error(
                f"read as {guess.rows} rows of {guess.cols} cells, with the rarer mark for a tree, "
                f"{totals_fault(guess)}"
            )
    if len(set(puzzles)) > 1:
        raise first.error(
            "nothing shows which clues are for the rows and which for the columns: "
            "give them as two lines that start with 'rows:' and 'columns:'"
        )
    # Only a column beyond the row clues is sure to be outside the grid.
    if not is_sized and not all(_holds_row_clues(edge, puzzles[0]) for edge in edges):
        raise first.error(
            "an empty column may be part of this grid: "
            "delete it, give it a clue, or give the grid's size on a line above"
        )
    return puzzles[0]


def _readings(lines: Sequence[Line], labelled: Mapping[str, Line], marks: Marks) -> list[Puzzle]:
    lines = [line for line in lines if not line.is_filler or _is_all_blank(line, marks)]
    if len(lines) + len(labelled) < FEWEST_LINES:
        return []
    if puzzles := clue_lists.readings(lines, labelled, marks):
        return puzzles
    solid = [*labelled.values(), *(line for line in lines if not line.is_filler)]
    if len(solid) < FEWEST_LINES:
        return []
    puzzle = margins.read(solid, marks)
    top, bottom = min(solid), max(solid)
    has_heading = top in labelled.values() or not margins.is_row(top, puzzle.cols, marks)
    for line in lines:
        if line.is_filler and len(TOKEN.findall(line.text)) - puzzle.cols in (0, 1):
            # It may be left out if that moves no cell, and the other rows hold every tent.
            is_outside = line > bottom or (line < top and has_heading)
            if not is_outside or sum(filter(None, puzzle.row_clues)) != len(puzzle.trees):
                raise line.error("this may be a row with no trees: delete it, or give it a clue")
    return [puzzle]


def _readings_in_digits(lines: Sequence[Line], labelled: Mapping[str, Line]) -> list[Puzzle]:
    puzzles = []
    for rewritten in digits.rewritings(lines):
        with suppress(InputError):
            puzzles += _readings(rewritten, labelled, Marks())
    # Without row clues, almost any table of 0s and 1s would pass for a puzzle.
    return [puzzle for puzzle in puzzles if any(puzzle.row_clues)]


def _is_all_blank(line: Line, marks: Marks) -> bool:
    return set(TOKEN.findall(line.text)) == {marks.blank}


def _holds_row_clues(column: Sequence[str], puzzle: Puzzle) -> bool:
    clues = [clue for clue in puzzle.row_clues if clue is not None]
    return bool(clues) and [int(cell) for cell in column if SMALL_NUMBER.fullmatch(cell)] == clues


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
