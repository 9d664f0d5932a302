"""Confirm that camps across the ladder have exactly one solution.

    python -m scripts.check_camps --camps 10000

The checker shares no code with the solver, and none of its reasoning: it gives each tree a tent
in every way that the rules allow, and collects the sets of tents that come out.
"""

import argparse
import sys
from collections.abc import Iterator

from glowwood.games.tentwood.camps import generate
from glowwood.games.tentwood.puzzle import Puzzle

Cell = tuple[int, int]
Choices = list[list[Cell]]


def tent_sets(puzzle: Puzzle, most: int = 2) -> set[tuple[int, ...]]:
    """The puzzle's solutions, up to `most` of them."""
    trees = {divmod(tree, puzzle.cols) for tree in puzzle.trees}
    choices = [
        [
            (y, x)
            for y, x in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
            if 0 <= y < puzzle.rows and 0 <= x < puzzle.cols and (y, x) not in trees
        ]
        for row, col in sorted(trees)
    ]
    due = {
        (axis, index): clue
        for axis, clues in enumerate((puzzle.row_clues, puzzle.col_clues))
        for index, clue in enumerate(clues)
        if clue is not None
    }
    found: set[tuple[int, ...]] = set()
    for tents in pitch(choices, due):
        found.add(tuple(sorted(row * puzzle.cols + col for row, col in tents)))
        if len(found) == most:
            break
    return found


def pitch(choices: Choices, due: dict[tuple[int, int], int]) -> Iterator[list[Cell]]:
    """Every way to take one cell from each list, so that none touch and each line gets its due."""
    choices = [
        [(y, x) for y, x in cells if due.get((0, y)) != 0 and due.get((1, x)) != 0]
        for cells in choices
    ]
    suppliers = dict.fromkeys(due, 0)
    for cells in choices:
        for line in {line for cell in cells for line in enumerate(cell)} & due.keys():
            suppliers[line] += 1
    if any(suppliers[line] < count for line, count in due.items()):
        return
    if not choices:
        yield []
        return
    cells = min(choices, key=len)
    choices.remove(cells)
    for row, col in cells:
        rest = [
            [(y, x) for y, x in others if abs(y - row) > 1 or abs(x - col) > 1]
            for others in choices
        ]
        lines = ((0, row), (1, col))
        for tents in pitch(rest, {line: count - (line in lines) for line, count in due.items()}):
            yield [(row, col), *tents]


def sample(count: int) -> Iterator[tuple[int, int]]:
    """Seeds and camps: for each seed, the whole climb and five camps from the summit."""
    numbers = [*range(1, 21), 21, 30, 100, 10**6, 10**12]
    for index in range(count):
        seed, place = divmod(index, len(numbers))
        yield seed, numbers[place]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--camps", type=int, default=10_000)
    count = parser.parse_args().camps
    failures = 0
    for seed, camp in sample(count):
        if (found := len(tent_sets(generate(seed, camp)))) != 1:
            print(f"seed {seed}, camp {camp}: {'several solutions' if found else 'no solution'}")
            failures += 1
    print(f"{count - failures} of {count} camps have exactly one solution")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
