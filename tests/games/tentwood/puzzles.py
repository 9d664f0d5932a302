"""Puzzles for the solver's tests: the traps, other people's, and random ones."""

import json
from pathlib import Path

import msgspec
import pytest

from glowwood.core.rng import Rng
from glowwood.games.tentwood.camps.planting import Layout
from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.solver.grid import grid_of

HERE = Path(__file__).parent
OUTSIDE = HERE.parents[3] / "shared" / "tents"


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


TRAPS = records(HERE / "traps.jsonl")
each_trap = pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap["id"])

# No technique up to tier 5 gets far with these. The linear relaxation settles the first.
COUNTING_ALONE = read_level(
    "12x12:bebe_hafjbefaeecc_icbcpabcafa,3,2,3,2,2,3,2,1,3,2,2,3,3,2,2,1,4,1,3,1,3,2,2,4"
)
NESTED_CASES = read_level(
    "15x15:abhi__edgchbdgdcabp_ddfcabcchcddcdcjcbd_eefaba,"
    "3,3,3,3,3,3,2,4,2,4,2,3,4,1,5,4,1,4,2,3,3,3,3,3,3,3,3,4,1,5"
)
# Tier 7 solves this one.
DEEP = read_level(
    "15x14:kebadhbcbbcifafdfebfckgablbaacajdbeapc,"
    "1,3,3,2,2,2,3,3,2,3,4,2,3,2,2,2,4,2,3,3,2,3,2,3,3,3,3,2,2"
)


def outside(name):
    if not OUTSIDE.is_dir():
        pytest.skip("other people's puzzles are kept outside the project, in ../shared/tents")
    return records(OUTSIDE / f"{name}.jsonl")


def planted(rows, cols, trees, rng):
    """A puzzle with at least one solution."""
    layout = Layout(grid_of(rows, cols))
    layout.plant(rng, trees, rng.fraction(), spread=rng.chance(0.5))
    return layout.puzzle()


def rough_puzzles(count):
    """Small puzzles with no solution, one or several, many of them short of clues."""
    rng = Rng("rough")
    for _ in range(count):
        rows, cols = rng.between(2, 8), rng.between(2, 8)
        puzzle = planted(rows, cols, rows * cols // rng.between(4, 6) or 1, rng)
        lost = rng.choice((0, 0, 0.2, 0.5, 0.8))
        row_clues = rng.shuffled(puzzle.row_clues) if rng.chance(0.3) else puzzle.row_clues
        yield msgspec.structs.replace(
            puzzle,
            row_clues=tuple(None if rng.chance(lost) else clue for clue in row_clues),
            col_clues=tuple(None if rng.chance(lost) else clue for clue in puzzle.col_clues),
        )
