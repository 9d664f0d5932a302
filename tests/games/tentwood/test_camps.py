import hashlib
from itertools import pairwise, product

import msgspec
import pytest

from glowwood.core.errors import InputError
from glowwood.games.tentwood import camps
from glowwood.games.tentwood.camps import minimal_puzzles
from glowwood.games.tentwood.camps.planting import Layout
from glowwood.games.tentwood.deductions import walkthrough
from glowwood.games.tentwood.puzzle import check_shape
from glowwood.games.tentwood.search import solutions
from glowwood.games.tentwood.solver.grid import grid_of, singles
from glowwood.games.tentwood.solver.reasoning import tier_of
from glowwood.games.tentwood.tiers import TIER_NAMES, TOP_TIER
from scripts.check_camps import sample, tent_sets


def test_ladder_1_never_changes():
    pairs = [*sample(500), *product((2**53 - 1, 1 - 2**53, -1), (1, 13, 20, 10**12))]
    ladder = msgspec.json.encode([camps.generate(seed, camp) for seed, camp in pairs])
    assert (
        hashlib.sha256(ladder).hexdigest()
        == "9e5395369ed711178518303fe6371858d8e9d77bf9e3b649d46fb87f7d45d448"
    )


def test_each_camp_has_one_solution_and_needs_just_its_tier():
    for seed, camp in sample(150):
        puzzle = camps.generate(seed + 1_000, camp)
        check_shape(puzzle)
        (answer,) = tent_sets(puzzle)
        steps = list(walkthrough(puzzle))
        assert sorted(tent for step in steps for tent in step.tents) == list(answer)
        assert max(step.tier for step in steps) == camps.tier_of_camp(camp)


def test_size_and_tier_never_fall():
    ladder = [camps.generate(7, camp) for camp in range(1, 41)]
    rungs = [(puzzle.rows, puzzle.cols, tier_of(puzzle)) for puzzle in ladder]
    assert (rungs[0], rungs[5]) == ((5, 5, 1), (8, 8, 2))
    assert set(rungs[19:]) == {(camps.MAX_SIDE, camps.MAX_SIDE, TOP_TIER)}
    assert all(a <= b for low, high in pairwise(rungs) for a, b in zip(low, high, strict=True))
    assert any(rows > cols for rows, cols, _ in rungs)
    assert any(rows < cols for rows, cols, _ in rungs)


def test_the_summit_stays_varied():
    summit = [camps.generate(7, camp) for camp in range(10**6, 10**6 + 60)]
    assert len(set(summit)) == 60
    assert {len(puzzle.trees) for puzzle in summit} == set(range(22, 31))


def test_a_camp_that_runs_out_of_tries_still_has_its_size_and_tier(monkeypatch):
    usual = [camps.generate(3, camp) for camp in range(1, 22)]
    monkeypatch.setattr(camps, "LADDER_TRIES", 0)
    for camp, expected in enumerate(usual, 1):
        puzzle = camps.generate(3, camp)
        assert (puzzle.rows, puzzle.cols) == (expected.rows, expected.cols)
        assert tier_of(puzzle) == camps.tier_of_camp(camp)
        assert len(tent_sets(puzzle)) == 1


@pytest.mark.parametrize("tier", TIER_NAMES)
@pytest.mark.parametrize(("rows", "cols"), [(5, 5), (7, 16), (30, 3), (30, 30)])
def test_make_gives_the_size_and_tier_asked_for(rows, cols, tier):
    puzzle = camps.make(rows, cols, tier, 5)
    assert (puzzle.rows, puzzle.cols, tier_of(puzzle)) == (rows, cols, tier)
    assert len(solutions(puzzle)) == 1
    if min(rows, cols) > 5:
        assert len(puzzle.trees) == rows * cols // 5


def test_make_follows_its_seed():
    assert camps.make(8, 8, 3, 1) == camps.make(8, 8, 3, 1) != camps.make(8, 8, 3, 2)


@pytest.mark.parametrize("tier", TIER_NAMES)
def test_the_smallest_grids_of_a_tier_can_be_made(tier):
    for size in minimal_puzzles.smallest_sizes(tier):
        rows, cols = map(int, size.split("x"))
        for puzzle in (camps.make(rows, cols, tier, 0), camps.make(cols, rows, tier, 0)):
            assert (tier_of(puzzle), len(tent_sets(puzzle))) == (tier, 1)


def every_layout(grid, free, tents=0, tree_sets=frozenset([0])):
    for tent in singles(free):
        free ^= tent
        sites = singles(grid.beside(tent) & grid.everywhere)
        grown = {trees | site for trees in tree_sets for site in sites if not trees & site}
        yield from (Layout(grid, tents | tent, trees) for trees in grown)
        yield from every_layout(grid, free & ~grid.around(tent), tents | tent, grown)


@pytest.mark.parametrize(("rows", "cols"), [(2, 6), (2, 8), (3, 4), (3, 6), (4, 4)])
def test_a_tier_is_refused_only_where_no_layout_has_it(rows, cols):
    grid = grid_of(rows, cols)
    possible = {tier_of(layout.puzzle()) for layout in every_layout(grid, grid.everywhere)}
    assert possible - {None} == {t for t in TIER_NAMES if minimal_puzzles.fitting(rows, cols, t)}


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ((1, 5, 1), "from 2 to 30"),
        ((5, 31, 1), "from 2 to 30"),
        ((5, 5, 0), "tiers run from 1 to 5"),
        ((5, 5, 6), "tiers run from 1 to 5"),
        ((4, 4, 5), "no 4x4 puzzle needs tier 5: that takes 3x9 or 4x5"),
        ((30, 2, 3), "no 30x2 puzzle needs tier 3"),
    ],
)
def test_an_impossible_order_says_why(order, message):
    with pytest.raises(InputError, match=message):
        camps.make(*order, 0)


def test_there_is_no_camp_0():
    with pytest.raises(InputError, match="numbered from 1"):
        camps.generate(7, 0)
