"""Search over each tree's options, with counting across borders. It needs every clue."""

from typing import NamedTuple

from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.borders import DeadEndError, Options
from glowwood.games.tentwood.solver.grid import indexes

# By the number of a tree's options, in inverse proportion: few options make a better guess.
URGENCY = (0, 0, 6, 4, 3)


class Outcome(NamedTuple):
    """Up to two solutions, or `None` if the search gave up, and the positions that it visited."""

    solutions: list[tuple[int, ...]] | None
    positions: int


def search_borders(puzzle: Puzzle, most_positions: int) -> Outcome:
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
