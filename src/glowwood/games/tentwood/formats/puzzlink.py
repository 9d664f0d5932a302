"""puzz.link URLs: `https://puzz.link/p?tents/COLS/ROWS/BODY`, and the same on its sister sites."""

import re
from itertools import groupby, pairwise

from glowwood.core.errors import InputError
from glowwood.games.tentwood.puzzle import Puzzle, check_shape, check_sides

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
MISSING_RUNS = DIGITS[16:]  # 1 to 20 missing clues
LONGEST_GAP = 17  # after a tree; the digits above it are 1 to 18 blanks

ANY_GENRE = re.compile(r"[?&]([a-z_]{1,30})/[0-9]{1,4}/[0-9]{1,4}/|/p(?:\.html)?\?|^tents/[0-9]")
TENTS = re.compile(
    r"(?:^|[?&])tents(?:_edit|_play)?/(?:[a-z:]{1,9}/)?([0-9]{1,4})/([0-9]{1,4})/([^\s/&#?=,;\"'>)\]`]*)"
)
CLUE = re.compile(r"-[0-9a-f]{2}|[0-9a-z.]")


def is_url(line: str) -> bool:
    return bool(TENTS.search(line) or ANY_GENRE.search(line))


def read(line: str) -> Puzzle:
    url = TENTS.search(line)
    if url is None:
        raise InputError("this is not the URL of a Tents puzzle: expected ?tents/COLS/ROWS/BODY")
    cols, rows = int(url[1]), int(url[2])
    check_sides(rows, cols)
    clues, rest = _clues(url[3], cols + rows)
    puzzle = Puzzle(rows, cols, _trees(rest.rstrip("."), rows * cols), clues[cols:], clues[:cols])
    check_shape(puzzle)
    return puzzle


def _clues(body: str, count: int) -> tuple[tuple[int | None, ...], str]:
    clues: list[int | None] = []
    at = 0
    while len(clues) < count:
        token = CLUE.match(body, at)
        if token is None:
            raise InputError(f"the URL's clues break off after {len(clues)} of {count}")
        at = token.end()
        if token[0] == ".":
            clues.append(None)
        elif token[0] in MISSING_RUNS:
            clues += [None] * (MISSING_RUNS.index(token[0]) + 1)
        else:
            clues.append(int(token[0].lstrip("-"), 16))
    if len(clues) > count:
        raise InputError(f"the URL has {len(clues)} clues, and its size calls for {count}")
    return tuple(clues), body[at:]


def _trees(digits: str, area: int) -> tuple[int, ...]:
    trees, cell = [], 0
    for digit in digits:
        if digit not in DIGITS:
            raise InputError(f"{digit!r} has no meaning among the trees of a URL")
        if cell >= area:
            raise InputError(f"the URL's trees run on past its {area} cells")
        value = DIGITS.index(digit)
        if value <= LONGEST_GAP:
            trees.append(cell)
            cell += 1 + value
        else:
            cell += value - LONGEST_GAP
    if cell < area:
        raise InputError(f"the URL's trees break off after {cell} of {area} cells")
    return tuple(trees)


def write(puzzle: Puzzle) -> str:
    body = ""
    for clue, run in groupby(puzzle.col_clues + puzzle.row_clues):
        count = len(list(run))
        if clue is None:
            body += _run(count, MISSING_RUNS)
        else:
            body += (f"{clue:x}" if clue < 16 else f"-{clue:02x}") * count
    blanks = DIGITS[LONGEST_GAP + 1 :]
    body += _run(puzzle.trees[0], blanks)
    for tree, following in pairwise((*puzzle.trees, puzzle.rows * puzzle.cols)):
        gap = following - tree - 1
        body += DIGITS[min(gap, LONGEST_GAP)] + _run(max(gap - LONGEST_GAP, 0), blanks)
    return f"https://puzz.link/p?tents/{puzzle.cols}/{puzzle.rows}/{body}"


def _run(length: int, digits: str) -> str:
    """Spell a length in `digits`, which stand for 1, 2, 3 and so on."""
    whole, rest = divmod(length, len(digits))
    return digits[-1] * whole + (digits[rest - 1] if rest else "")
