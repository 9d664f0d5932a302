import pytest

from glowwood.core.data import plain
from glowwood.core.errors import InputError
from glowwood.core.pack import proof_of
from glowwood.games.tentwood import camps
from glowwood.games.tentwood.difficulty import rate
from glowwood.games.tentwood.formats import read_level
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.grading import making
from glowwood.games.tentwood.grading.relaxation import slack
from glowwood.games.tentwood.search import solutions
from tests.games.tentwood.puzzles import COUNTING_ALONE, DEEP, NESTED_CASES

GAME = Tentwood()
SEVERAL = "4x4:bcfb,1,1,0,1,1,1,0,1"


@pytest.mark.parametrize(("grade", "number"), [(1, 1), (2, 1), (3, 1), (3, 2), (4, 1), (5, 2)])
def test_a_made_camp_has_its_grade_and_a_proof(grade, number, monkeypatch):
    # The full depth takes half a minute.
    monkeypatch.setattr(making, "GRADE_5_POSITIONS", 1_500)
    made = GAME.grader.make(grade, 1, number)
    verdict = GAME.grader.assess(made.level)
    assert (verdict.grade, verdict.tricks, verdict.proof) == (grade, made.tricks, made.proof)
    assert rate(read_level(made.level)).grade == grade
    assert set(made.tricks) <= set(GAME.grader.tricks)
    assert proof_of(GAME, made.level, made.proof)


def test_a_level_depends_on_its_seed_and_number_alone():
    make = GAME.grader.make
    assert make(1, 5, 2) == make(1, 5, 2)
    assert len({str(make(1, seed, number).level) for seed in (5, 6) for number in (1, 2)}) == 4


def test_there_is_no_sixth_grade():
    with pytest.raises(InputError, match="grade"):
        GAME.grader.make(6, 1, 1)


@pytest.mark.parametrize(("puzzle", "moved"), [(COUNTING_ALONE, 0), (NESTED_CASES, 38)])
def test_slack_is_what_the_relaxation_can_move(puzzle, moved):
    assert round(slack(puzzle, solutions(puzzle)[0])) == moved


def test_slack_sees_a_second_solution():
    puzzle = read_level(SEVERAL)
    first, second = solutions(puzzle)
    assert slack(puzzle, first) == len(set(first) - set(second))


def test_the_panel_says_who_clears_a_camp():
    cleared = [name for name, won in GAME.grader.assess(plain(DEEP)).panel.items() if won]
    assert cleared == ["tiers-1-7", "short-search", "search"]


def test_a_puzzle_with_several_solutions_has_no_grade():
    verdict = GAME.grader.assess(SEVERAL)
    assert (verdict.proof, verdict.grade) == (None, None)


@pytest.mark.parametrize(("tier", "grade"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 2)])
def test_rating_a_puzzle_made_to_a_tier(tier, grade):
    rating = rate(camps.make(7, 7, tier, 0))
    assert (rating.tier, rating.grade) == (tier, grade)
