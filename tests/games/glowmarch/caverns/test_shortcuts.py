"""The shortcut search finds what there is to find, and finds nothing in late stages."""

import pytest

from glowwood.games.glowmarch import caverns
from glowwood.games.glowmarch.terrain import cell_at
from scripts.cavern_bounds import Bound
from scripts.hunt_shortcuts import HUNTED, hunt


@pytest.mark.parametrize("stage", [1, 3, 5, 9, 14, 20, 100])
def test_the_bound_never_rules_out_a_real_solution(stage):
    for seed in range(10, 20):
        made = caverns.design(seed, stage)
        marks = [(mark.ability, cell_at(mark.x, mark.y)) for _, mark in made.solution]
        assert Bound(made.cavern, marks).may_clear()


@pytest.mark.parametrize(
    ("stage", "outcome"),
    [
        (1, "Cleared with one mark"),
        (2, "Cleared with one mark"),
        (4, "Cleared with two marks"),
        (5, "Cleared with two marks"),
    ],
)
def test_the_search_clears_early_stages(stage, outcome):
    for seed in range(2):
        assert hunt(caverns.generate(seed, stage))[0] == outcome


@pytest.mark.parametrize(("seed", "stage"), HUNTED[:4])
def test_two_marks_do_not_clear_a_late_stage(seed, stage):
    assert hunt(caverns.generate(seed, stage))[1] is None
