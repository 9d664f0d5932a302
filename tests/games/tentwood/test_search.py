from collections import Counter

import pytest

from glowwood.core.errors import InputError
from glowwood.core.rng import Rng
from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.puzzle import Puzzle, is_solution
from glowwood.games.tentwood.search import BUDGET, solutions, totals_fault
from glowwood.games.tentwood.solver.border_search import MOST_MISSING, search_borders
from glowwood.games.tentwood.solver.cell_search import CellSearch
from scripts.check_camps import tent_sets
from tests.games.tentwood.puzzles import TRAPS, each_trap, outside, planted, rough_puzzles


@each_trap
def test_traps(trap):
    puzzle = read_level(trap)
    expected = [] if trap["tents"] is None else [tuple(trap["tents"])]
    if trap["solutionCount"] == 2:
        expected.append(tuple(trap["decoy"]))
    assert solutions(puzzle) == expected
    assert sorted(tent_sets(puzzle)) == expected


@pytest.mark.parametrize(("name", "count"), [("public", 703), ("tatham", 200), ("puzzlink", 3)])
def test_other_peoples_puzzles_take_a_small_part_of_the_budget(name, count):
    puzzles = outside(name)
    assert len(puzzles) == count
    for record in puzzles:
        assert solutions(read_level(record), BUDGET // 100) == [tuple(record["tents"])]


def test_it_counts_as_the_independent_checker_does():
    counts = Counter()
    for puzzle in rough_puzzles(1_500):
        found = solutions(puzzle)
        assert len(set(found)) == len(found) == len(tent_sets(puzzle))
        assert all(is_solution(puzzle, tents) for tents in found)
        counts[len(found)] += 1
    assert min(counts[0], counts[1], counts[2]) > 100


def test_a_hard_puzzle_is_refused_at_the_budget():
    with pytest.raises(InputError, match="more than 80,000 search nodes"):
        solutions(planted(50, 50, 320, Rng("hard")))


def test_clues_that_do_not_add_up_need_no_search():
    puzzle = planted(50, 50, 320, Rng("hard"))
    one_tree_short = Puzzle(50, 50, puzzle.trees[1:], puzzle.row_clues, puzzle.col_clues)
    assert solutions(one_tree_short, budget=1) == []


def test_the_largest_grid_with_no_clues_has_several_solutions():
    trees = tuple(row * 50 + col for row in range(0, 50, 3) for col in range(0, 50, 3))
    puzzle = Puzzle(50, 50, trees, (None,) * 50, (None,) * 50)
    first, second = solutions(puzzle)
    assert first != second
    assert is_solution(puzzle, first)
    assert is_solution(puzzle, second)


def test_the_border_search_counts_as_the_independent_checker_does():
    counts = Counter()
    for puzzle in [*rough_puzzles(1_500), *map(read_level, TRAPS)]:
        if totals_fault(puzzle):
            continue
        missing = max(puzzle.row_clues.count(None), puzzle.col_clues.count(None))
        found = search_borders(puzzle, BUDGET).solutions
        if missing > MOST_MISSING:
            assert found is None
        else:
            assert len(set(found)) == len(found) == len(tent_sets(puzzle))
            assert all(is_solution(puzzle, tents) for tents in found)
            counts[len(found), missing] += 1
    assert all(counts[solved, missing] > 5 for solved in range(3) for missing in range(3))


def test_the_two_searches_agree_on_larger_puzzles():
    rng, counts = Rng("two searches"), Counter()
    for _ in range(150):
        puzzle = planted(12, 11, rng.between(20, 27), rng)
        by_cells = CellSearch(puzzle).run(BUDGET)
        by_borders = search_borders(puzzle, BUDGET).solutions
        assert by_cells == by_borders or len(by_cells) == len(by_borders) == 2
        counts[len(by_cells)] += 1
    assert min(counts[1], counts[2]) > 20
