"""Solving with proof of uniqueness, against OR-Tools CP-SAT on the same puzzles in one run.

    python -m benchmarks.tents_solve ../shared/tents/public.jsonl

Needs `ortools`, which is not among the project's dependencies. Times are CPU time.
"""

import argparse
import statistics
import time
from collections import defaultdict
from pathlib import Path

from ortools.sat.python import cp_model

from glowwood.games.tentwood.formats import read_puzzles
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.search import solutions


def build_model(puzzle: Puzzle) -> tuple[cp_model.CpModel, dict[int, cp_model.IntVar]]:
    """A variable for each way to pair a tree, and one for each cell that could be a tent."""
    model, rows, cols, trees = cp_model.CpModel(), puzzle.rows, puzzle.cols, set(puzzle.trees)
    claims = defaultdict(list)
    for tree in puzzle.trees:
        row, col = divmod(tree, cols)
        choices = []
        for y, x in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= y < rows and 0 <= x < cols and y * cols + x not in trees:
                choices.append(model.new_bool_var(""))
                claims[y * cols + x].append(choices[-1])
        model.add_exactly_one(choices)
    tents = {}
    for cell, claimants in claims.items():
        tents[cell] = claimants[0] if len(claimants) == 1 else model.new_bool_var("")
        if len(claimants) > 1:
            model.add_exactly_one([*claimants, ~tents[cell]])
    for corner in range((rows - 1) * cols):
        square = (corner, corner + 1, corner + cols, corner + cols + 1)
        if corner % cols < cols - 1:
            model.add_at_most_one(tents[cell] for cell in square if cell in tents)
    lines = [range(row * cols, (row + 1) * cols) for row in range(rows)]
    lines += [range(col, rows * cols, cols) for col in range(cols)]
    for line, clue in zip(lines, puzzle.row_clues + puzzle.col_clues, strict=True):
        if clue is not None:
            model.add(sum(tents[cell] for cell in line if cell in tents) == clue)
    return model, tents


def prove(model: cp_model.CpModel, tents: dict[int, cp_model.IntVar]) -> list[tuple[int, ...]]:
    """Solve, forbid that set of tents, and solve again."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    found: list[tuple[int, ...]] = []
    while len(found) < 2 and solver.solve(model) == cp_model.OPTIMAL:
        found.append(tuple(sorted(cell for cell, tent in tents.items() if solver.value(tent))))
        model.add_bool_or(~tents[cell] for cell in found[-1])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path)
    puzzles = list(read_puzzles(parser.parse_args().puzzles.read_text(encoding="utf-8")))
    ours, solving, whole = [], [], []
    for puzzle in puzzles:
        start = time.process_time()
        answers = solutions(puzzle)
        solved = time.process_time()
        model, tents = build_model(puzzle)
        built = time.process_time()
        theirs = prove(model, tents)
        end = time.process_time()
        if len(theirs) != len(answers) or (len(answers) == 1 and theirs != answers):
            raise SystemExit(f"the solvers disagree on {puzzle}")
        ours.append(solved - start)
        solving.append(end - built)
        whole.append(end - solved)
    print(f"{len(puzzles)} puzzles, the same answers\n{'':24}median ms  worst ms  ratio of medians")
    for name, times in (
        ("Glowwood", ours),
        ("CP-SAT, solving only", solving),
        ("CP-SAT, with its model", whole),
    ):
        median = statistics.median(times)
        ratio = median / statistics.median(ours)
        print(f"{name:24}{median * 1e3:9.3f}{max(times) * 1e3:10.2f}{ratio:18.1f}")


if __name__ == "__main__":
    main()
