import itertools

from glowwood.games.glowmarch.paths import trace_paths
from glowwood.games.glowmarch.terrain import cell_at
from tests.games.glowmarch.drawing import Run

POOL = """
    >...H
    ##x##
"""


def steps_along(*places):
    cells = [cell_at(x, y) for x, y in places]
    return list(itertools.pairwise(cells))


def test_a_path_ends_where_the_chalkbacks_drift():
    paths = trace_paths(Run(POOL, cohort=2).state, 1000)
    assert paths.steps == steps_along((0, 0), (1, 0), (2, 0), (2, 1))
    assert (paths.losses, paths.homed, paths.drifted, paths.whole) == ([cell_at(2, 1)], 0, 2, True)


def test_a_path_follows_the_marks_to_the_haven():
    paths = trace_paths(Run(POOL, cohort=2).place("shelf", 2, 1).state, 1000)
    assert paths.steps == steps_along(*((x, 0) for x in range(5)))
    assert (paths.losses, paths.homed, paths.drifted) == ([], 2, 0)


def test_a_path_that_is_cut_short_says_so():
    paths = trace_paths(Run(POOL).state, 10)
    assert (paths.steps, paths.whole) == (steps_along((0, 0), (1, 0)), False)
