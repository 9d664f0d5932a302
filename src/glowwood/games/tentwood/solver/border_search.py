"""Search over each tree's options, with counting across borders."""

from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.borders import DeadEndError, Options
from glowwood.games.tentwood.solver.grid import indexes

# By the number of a tree's options, in inverse proportion: few options make a better guess.
URGENCY = (0, 0, 6, 4, 3)
# Counting across borders needs every clue, so each way to fill in missing ones is searched in turn.
# This many may be missing among the rows, and as many among the columns.
MOST_MISSING = 2
# What setting up one of those searches costs, in positions.
SETTING_UP = 20

Clues = tuple[int | None, ...]


class Outcome(NamedTuple):
    """Up to two solutions, or `None` if the search gave up, and the positions that it visited."""

    solutions: list[tuple[int, ...]] | None
    positions: int


def search_borders(puzzle: Puzzle, most_positions: int) -> Outcome:
    """Search a puzzle whose clues can add up to its trees. It gives up if many are missing."""
    rows, cols, trees = puzzle.row_clues, puzzle.col_clues, len(puzzle.trees)
    if None not in rows + cols:
        return _search(puzzle, most_positions)
    if max(rows.count(None), cols.count(None)) > MOST_MISSING:
        return Outcome(None, 0)
    found: list[tuple[int, ...]] = []
    positions = 0
    for side, top in product(_filled(rows, trees, len(cols)), _filled(cols, trees, len(rows))):
        filled = replace(puzzle, row_clues=side, col_clues=top)
        more, visited = _search(filled, most_positions - positions)
        positions += SETTING_UP + visited
        if more is None or positions > most_positions:
            return Outcome(None, most_positions)
        found += more
        if len(found) > 1:
            break
    return Outcome(sorted(found[:2]), positions)


def _filled(clues: Clues, trees: int, length: int) -> list[Clues]:
    """Each way to fill in the missing clues of lines of this length, with a tent for every tree."""
    counts = range((length + 1) // 2 + 1)
    ways = product(*(counts if clue is None else [clue] for clue in clues))
    return [way for way in ways if sum(way) == trees]


def _search(puzzle: Puzzle, most_positions: int) -> Outcome:
    """Guess for the tree that has had most part in dead ends, for the options that it has left."""
    options = Options(puzzle)
    if options.is_plainly_impossible():
        return Outcome([], 0)
    found: set[tuple[int, ...]] = set()
    blame = [1] * len(options.of_tree)
    stack = [(options.everything, 0, options.everything)]
    positions = 0
    while stack and len(found) < 2:
        if positions >= most_positions:
            return Outcome(None, positions)
        positions += 1
        try:
            left, taken = options.narrow(*stack.pop())
        except DeadEndError as dead_end:
            for index in indexes(dead_end.options):
                blame[options.tree[index]] += 1
            continue
        undecided = left ^ taken
        if not undecided:
            found.add(tuple(sorted(options.cell[index] for index in indexes(taken))))
            continue
        best = choices = 0
        for tree, weight in zip(options.of_tree, blame, strict=True):
            if (own := undecided & tree) and (score := weight * URGENCY[own.bit_count()]) > best:
                best, choices = score, own
        guess = choices & -choices
        stack += ((left ^ gone, taken, gone) for gone in (guess, choices ^ guess))
    return Outcome(sorted(found), positions)
