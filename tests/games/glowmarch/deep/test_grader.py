from collections import Counter

import pytest

from glowwood import InputError
from glowwood.core.data import plain
from glowwood.core.pack import proof_of
from glowwood.games.glowmarch import planner
from glowwood.games.glowmarch.cavern import read_level
from glowwood.games.glowmarch.deep import panel
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.making import proof_for
from glowwood.games.glowmarch.deep.reading import steps_in
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import TRICKS, tricks_in
from glowwood.games.glowmarch.deep.turns import allowed_tricks
from glowwood.games.glowmarch.planner.timed.plans import Step
from glowwood.games.glowmarch.planner.timed.tidying import trimmed
from glowwood.games.glowmarch.state import at_banner
from glowwood.games.glowmarch.terrain import cell_at
from tests.games.glowmarch.deep.lessons import LESSONS
from tests.games.glowmarch.drawing import GAME, level

GRADER = GAME.grader


@pytest.mark.parametrize("name", LESSONS)
def test_each_trick_is_found_in_its_lesson_and_in_no_other(name):
    cavern = LESSONS[name]
    solver = Solver(cavern)
    steps = trimmed(solver.homed, solver.solve(5_000_000, fair=True).steps, cavern.need)
    assert proof_of(GAME, plain(cavern), proof_for(cavern, steps))
    expected = {"waiting-mark": set(), "crust-counter": {name, "pioneer"}}.get(name, {name})
    assert set(tricks_in(Story(at_banner(cavern, "playing"), steps))) == expected


@pytest.mark.parametrize("name", TRICKS)
def test_the_planner_knows_each_trick(name):
    cavern = plain(LESSONS[name])
    plan = planner.plan(GAME.observe(GAME.init(0, level=cavern)), work=600_000, polish=0)
    assert proof_of(GAME, cavern, plan.actions).score == plan.stage_score


@pytest.mark.parametrize(
    ("name", "grade", "tricks"),
    [
        ("waiting-mark", 2, ()),
        ("way-back", 3, ("way-back",)),
        ("crust-counter", 4, ("crust-counter", "pioneer")),
    ],
)
def test_the_panel_grades_by_the_tricks_that_every_clear_needs(name, grade, tricks):
    cavern = plain(LESSONS[name])
    found = GRADER.assess(cavern)
    assert (found.grade, found.tricks) == (grade, tricks)
    assert proof_of(GAME, cavern, found.proof)


def test_a_corridor_is_grade_1_even_with_a_cohort_too_large_for_the_search():
    found = GRADER.assess(level(">....oo..H", cohort=40, need=40))
    assert (found.grade, found.panel) == (1, {"corridor": True, "planner": True})


def test_an_impossible_cavern_has_no_grade():
    found = GRADER.assess(level(">.#.H", charges={}))
    assert (found.grade, found.proof, any(found.panel.values())) == (None, None, False)


def test_grade_5_takes_a_proof_of_what_the_whole_panel_missed():
    cavern = LESSONS["way-back"]
    proof = proof_for(cavern, Solver(cavern).solve(1_000_000).steps)
    found = panel.verdict(cavern, dict.fromkeys(panel.PLAYERS), proof)
    assert (found.grade, found.proof, found.tricks) == (5, None, ("way-back",))


def test_a_proof_is_read_without_its_slips():
    def place(ability, x):
        return {"type": "place", "ability": ability, "x": x, "y": 0}

    start, undo, retry = ({"type": kind} for kind in ("start", "undo", "retry"))
    actions = [
        *(place("curl", 1), start, retry, {"type": "tick", "count": 69}),
        *(place("curl", 2), {"type": "reclaim", "x": 2, "y": 0}, place("puffcap", 3), undo),
        *("nonsense", place("gnaw", 5), place("gnaw", 4)),
    ]
    assert steps_in(read_level(level(">....oo..H")), actions) == (Step(9, "gnaw", cell_at(4, 0)),)


@pytest.mark.parametrize("grade", [1, 2])
def test_a_made_level_is_proved_and_depends_on_its_seed_and_number_alone(grade):
    made = GRADER.make(grade, 3, 1)
    assert proof_of(GAME, made.level, made.proof)
    assert GRADER.assess(made.level, made.proof).grade == grade
    assert GRADER.make(grade, 3, 2) != made == GRADER.make(grade, 3, 1)


def test_there_is_no_grade_6():
    with pytest.raises(InputError, match="grade"):
        GRADER.make(6, 0, 1)


@pytest.mark.parametrize("grade", [3, 4, 5])
def test_a_trick_is_allowed_on_six_levels_in_twenty(grade):
    turns = Counter(trick for n in range(1, 21) for trick in allowed_tricks(grade, -7, n))
    assert set(turns.values()) == {6}
    assert set(turns) <= set(TRICKS)
