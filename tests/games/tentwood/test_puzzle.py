from itertools import combinations

import msgspec
import pytest

from glowwood.core.errors import InputError
from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.pairing import pair_up, without_slack
from glowwood.games.tentwood.puzzle import Puzzle, check_shape, is_solution
from scripts.check_camps import tent_sets
from tests.games.tentwood.puzzles import each_trap, rough_puzzles

SMALL = Puzzle(2, 3, (1,), (1, 0), (1, 0, None))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rows": 1}, "sides must be from 2 to 50"),
        ({"cols": 51}, "sides must be from 2 to 50"),
        ({"trees": ()}, "at least one tree"),
        ({"trees": (1, 1)}, "no cell twice"),
        ({"trees": (2, 1)}, "rising order"),
        ({"trees": (-1,)}, "off the grid"),
        ({"trees": (6,)}, "from 0 to 5"),
        ({"row_clues": (1,)}, "2 rows need 2 row clues, not 1"),
        ({"row_clues": (0, 4)}, "the clue of row 2 must be from 0 to 3"),
        ({"col_clues": (0, None, -1)}, "the clue of column 3 must be from 0 to 2"),
    ],
)
def test_a_bad_shape_is_named(change, message):
    check_shape(SMALL)
    with pytest.raises(InputError, match=message):
        check_shape(msgspec.structs.replace(SMALL, **change))


@each_trap
def test_a_decoy_is_a_solution_only_if_it_has_no_fault(trap):
    puzzle = read_level(trap)
    if trap["tents"]:
        assert is_solution(puzzle, trap["tents"])
    if trap["decoy"]:
        assert is_solution(puzzle, trap["decoy"]) == (not trap["decoyFaults"])


def test_it_accepts_just_the_sets_that_the_independent_checker_finds():
    for puzzle in rough_puzzles(300):
        if (area := puzzle.rows * puzzle.cols) <= 16:
            sets = combinations(range(-1, area + 1), len(puzzle.trees))
            accepted = {tents for tents in sets if is_solution(puzzle, tents)}
            assert accepted == tent_sets(puzzle, most=10**6)


def test_pairing_can_move_a_chain_longer_than_the_recursion_limit():
    options = {seeker: [seeker, seeker + 1] for seeker in range(5_000)} | {5_000: [0]}
    assert pair_up(options) == {0: 5_000} | {seeker + 1: seeker for seeker in range(5_000)}
    assert pair_up(options | {5_001: [7]}) is None


def test_a_group_has_no_slack_when_it_needs_all_its_options():
    options = {0: [10, 11], 1: [10, 11], 2: [11, 12], 3: [12, 13, 14], 4: [15, 13]}
    assert without_slack(options, pair_up(options)) == [0, 1, 2]
