"""Simon Tatham's game IDs: `COLSxROWS:TREES,column clues,row clues`."""

import re

from glowwood.core.errors import InputError
from glowwood.games.tentwood.puzzle import Puzzle, check_shape, check_sides

# The letter at index n is n blanks and then a tree. `z` is the longest gap with no tree after it.
GAPS = "_abcdefghijklmnopqrstuvwxy"
LONG_GAP = 25

# What follows the size is a difficulty, which only matters to his generator.
HEAD = re.compile(r"(?<![0-9])([0-9]{1,4}) ?[x\u00d7] ?([0-9]{1,4})(?:d[a-z])? ?([:#])")
# A spreadsheet may have made the commas into semicolons or tabs.
SEPARATOR = re.compile(r" ?[,;] ?| ")
# A title such as "5x5: for beginners" starts as an ID does, but goes on otherwise.
START = re.compile(HEAD.pattern + r"(?:[0-9a-z_]| ?[a-z_]{1,2600} ?[,;] ?[0-9?-])")
# A square puzzle may give one side, as in `5:ebbcce,3,0,...`, or no size at all.
SHORTHAND = re.compile(
    r"(?:(?<![0-9])([0-9]{1,2}):)?(?<![a-z_])([a-z_]{2,2600})"
    r"((?:\"?(?: ?[,;] ?| )\"?[0-9]{1,2}){4,})"
)


def with_size(line: str) -> str:
    """The line, with a square shorthand in it written out as a game ID."""
    short = None if is_id(line) else SHORTHAND.search(line)
    if short is None:
        return line
    side = int(short[1] or len(re.findall("[0-9]+", short[3])) // 2)
    cells = sum(LONG_GAP if gap == "z" else GAPS.index(gap) + 1 for gap in short[2]) - 1
    # With no size, only letters that fill the square tell it from a word and some numbers.
    return f"{side}x{side}:{line[short.start(2) :]}" if short[1] or cells == side**2 else line


def is_id(line: str) -> bool:
    return bool(START.search(line))


def read(line: str) -> Puzzle:
    head = START.search(line)
    assert head is not None
    if head[3] == "#":
        raise InputError("this is a Tatham random seed: copy the game ID, which has a colon")
    cols, rows = int(head[1]), int(head[2])
    check_sides(rows, cols)
    body = re.split(r"[#&'>)`]", line[head.end(3) :])[0].replace('"', "").strip(",;. ")
    letters, *fields = SEPARATOR.split(body)
    trees = _trees(letters, rows * cols)
    clues = tuple(map(_clue, fields))
    if len(clues) != cols + rows:
        raise InputError(f"a {cols}x{rows} game ID needs {cols + rows} clues, not {len(clues)}")
    puzzle = Puzzle(rows, cols, trees, clues[cols:], clues[:cols])
    check_shape(puzzle)
    return puzzle


def _trees(letters: str, area: int) -> tuple[int, ...]:
    trees, cell = [], 0
    for letter in letters:
        if letter == "z":
            cell += LONG_GAP
        elif letter in GAPS:
            trees.append(cell + GAPS.index(letter))
            cell = trees[-1] + 1
        else:
            raise InputError(f"{letter!r} has no meaning among the trees of a game ID")
    if trees[-1:] != [area] or cell != area + 1:
        raise InputError(f"the trees of this game ID cover {max(cell - 1, 0)} cells, not {area}")
    return tuple(trees[:-1])


def _clue(field: str) -> int | None:
    if field in ("?", "-"):
        return None
    if not re.fullmatch(r"[0-9]{1,4}", field):
        raise InputError(f"{field[:20]!r} is not a clue: write a number, or ? for none")
    return int(field)


def write(puzzle: Puzzle) -> str:
    clues = puzzle.col_clues + puzzle.row_clues
    if None in clues:
        raise InputError("a Tatham game ID cannot leave a clue out")
    letters, cell = "", 0
    for tree in (*puzzle.trees, puzzle.rows * puzzle.cols):
        long_gaps = max(tree - cell - 1, 0) // LONG_GAP
        letters += "z" * long_gaps + GAPS[tree - cell - long_gaps * LONG_GAP]
        cell = tree + 1
    return f"{puzzle.cols}x{puzzle.rows}:{letters},{','.join(map(str, clues))}"
