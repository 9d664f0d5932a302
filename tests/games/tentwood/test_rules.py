"""Marks, conflicts, hints and the clock."""

import json
from pathlib import Path

import pytest

from glowwood import InputError
from tests.games.tentwood.camping import EMPTY, GAME, GRASS, SMALL, TENT, Run

TRAPS = list(map(json.loads, Path(__file__).with_name("traps.jsonl").read_text().splitlines()))


@pytest.fixture
def camp():
    return Run(SMALL)


def test_cycle_goes_from_empty_to_tent_to_grass_to_empty(camp):
    assert [camp.do("cycle", cell=0)["marks"][0] for _ in range(3)] == [TENT, GRASS, EMPTY]


def test_the_board_shows_cells_row_by_row_and_counts_tents(camp):
    camp.pitch(7).mark(GRASS, 2)
    assert camp["board"] == [".T-.", "...A", "...T", "T..."]
    assert (camp["rowCounts"], camp["colCounts"]) == ([0, 1, 0, 0], [0, 0, 0, 1])


def test_trees_and_cells_off_the_board_cannot_be_marked(camp):
    assert camp.refusal("cycle", cell=1) == "tree_cell"
    assert camp.refusal("setMark", cell=1, mark=EMPTY) == "tree_cell"
    assert camp.refusal("cycle", cell=16) == camp.refusal("cycle", cell=-1) == "out_of_bounds"


def test_the_last_tent_completes_the_camp_and_the_next_begins(camp):
    assert camp.pitch(0, 7)["camp"] == 1
    assert (camp.pitch(13)["camp"], camp["campsSolved"], any(camp["marks"])) == (2, 1, False)


def test_grass_is_never_checked(camp):
    assert camp.mark(GRASS, 0, 7, 13, 5)["conflicts"] == 0
    assert camp.pitch(0, 7, 13)["camp"] == 2


@pytest.mark.parametrize("mark", [EMPTY, GRASS])
def test_a_removal_can_complete_a_camp(camp, mark):
    assert camp.pitch(15, 0, 7, 13).mark(mark, 15)["camp"] == 2


def test_a_hint_can_complete_a_camp(camp):
    assert camp.pitch(0, 7).do("hint")["camp"] == 2
    assert Run(SMALL).pitch(15, 0, 7, 13).do("hint")["camp"] == 2


@pytest.mark.parametrize(
    "tents",
    [(0, 5), (0, 2), (10,), (7, 15), (4,), (0, 4), (8, 9)],
    ids=["corner", "row", "zero clue", "column", "no tree", "all at once", "after another"],
)
def test_a_tent_that_breaks_a_visible_rule_lands_and_counts_one_conflict(camp, tents):
    before = camp.pitch(*tents[:-1])["conflicts"]
    camp.pitch(tents[-1])
    assert (camp["marks"][tents[-1]], camp["conflicts"]) == (TENT, before + 1)


def test_a_wrong_tent_that_breaks_no_visible_rule_is_no_conflict(camp):
    assert camp.pitch(5, 15)["conflicts"] == 0


def test_a_tree_at_the_end_of_the_row_above_is_not_beside_a_tent():
    level = {"rows": 2, "cols": 3, "trees": [2], "rowClues": [0, 1], "colClues": [None, None, 1]}
    assert Run(level).pitch(3)["conflicts"] == 1


def test_a_missing_clue_binds_nothing():
    camp = Run(SMALL | {"rowClues": [None, 1, 0, 1], "colClues": [1, 1, None, 1]})
    assert camp.pitch(0, 2)["conflicts"] == 0


def test_removing_changing_or_repeating_a_tent_is_no_conflict(camp):
    camp.pitch(4).pitch(4).mark(GRASS, 4).mark(EMPTY, 4)
    assert camp["conflicts"] == 1


def test_a_hint_fixes_the_lowest_wrong_tent_before_it_pitches_the_lowest_missing_one(camp):
    camp.pitch(15, 5).mark(GRASS, 0)
    assert camp.do("hint")["board"] == ["-T..", ".-..", "...T", "T..A"]
    assert camp.do("hint")["board"] == ["-T..", ".-..", "...T", "T..-"]
    assert camp.do("hint")["board"] == ["AT..", ".-..", "...T", "T..-"]
    assert (camp["conflicts"], camp["hintsLeft"], camp.refusal("hint")) == (0, 0, "no_hints_left")


def test_each_camp_brings_three_hints_and_no_conflicts(camp):
    camp.pitch(4).do("hint").do("breakCamp")
    assert (camp["hintsLeft"], camp["conflicts"]) == (3, 0)


def test_sweep_clears_the_board_and_keeps_conflicts_and_hints_used(camp):
    camp.do("hint").pitch(4).mark(GRASS, 5).do("sweep")
    assert (any(camp["marks"]), camp["conflicts"], camp["hintsLeft"]) == (False, 1, 2)


def test_break_camp_moves_on_with_no_points_and_no_daylight(camp):
    camp.pitch(0).do("breakCamp")
    assert [camp[f] for f in ("camp", "campsSolved", "score", "daylightTicks")] == [2, 0, 0, 1500]


def test_the_clock_waits_for_a_change_to_a_cell(camp):
    camp.mark(EMPTY, 0).do("sweep").do("breakCamp")
    assert (camp["status"], camp.refusal("tick")) == ("waiting", "clock_not_running")


@pytest.mark.parametrize(
    ("kind", "fields"), [("cycle", {"cell": 0}), ("setMark", {"cell": 0, "mark": 2}), ("hint", {})]
)
def test_a_change_to_a_cell_starts_the_clock_for_good(camp, kind, fields):
    camp.do(kind, **fields).do("sweep").do("breakCamp").solve()
    assert (camp["status"], camp.refusal("tick")) == ("playing", None)


def test_daylight_falls_only_on_ticks_and_ends_the_run_at_zero(camp):
    assert camp.pitch(0).do("tick")["daylightTicks"] == 1499
    assert camp.do("tick", count=1498)["status"] == "playing"
    assert (camp.do("tick")["status"], camp.refusal("sweep")) == ("done", "game_over")


def test_a_count_has_no_upper_limit_but_must_be_at_least_one(camp):
    assert camp.refusal("tick", count=0) == "invalid_action"
    assert camp.pitch(0).do("tick", count=10**30)["daylightTicks"] == 0


def test_end_run_keeps_every_banked_point(camp):
    assert (camp.solve().do("endRun")["status"], camp["score"]) == ("done", 150)


def test_legal_actions_are_the_utility_actions_that_are_legal(camp):
    def listed():
        return [action["type"] for action in GAME.legal_actions(camp.state)]

    assert listed() == ["hint", "sweep", "breakCamp", "endRun"]
    camp.pitch(4).do("hint", times=3)
    assert listed() == ["sweep", "breakCamp", "endRun", "tick"]
    camp.do("endRun")
    assert listed() == []


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: trap["id"])
def test_trap_board(trap):
    if trap["solutionCount"] != 1:
        cause = "several solutions" if trap["solutionCount"] else "no solution"
        with pytest.raises(InputError, match=cause):
            Run(trap)
        return
    assert Run(trap).pitch(*trap["tents"])["score"] == 150
    assert Run(trap["gameId"]).state == Run(trap).state
    if trap["decoy"]:
        fooled = Run(trap).pitch(*trap["decoy"])
        assert (fooled["camp"], fooled["conflicts"]) == (1, 0)


def test_a_clue_of_zero_is_not_a_missing_clue():
    (tall,) = (trap for trap in TRAPS if trap["id"] == "tall-zero-clues")
    assert Run(tall).pitch(4)["conflicts"] == 1
