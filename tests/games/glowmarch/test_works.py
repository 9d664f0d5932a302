"""Shelves and puffcaps, and undoing them."""

import pytest

from tests.games.glowmarch.drawing import frame


def test_a_shelf_floors_three_cells_of_air_or_blight_at_once(cavern):
    assert cavern(">.... #x.x.").place("shelf", 2, 1).frame == frame(">.... #===.")


@pytest.mark.parametrize("other", ">H*o~#")
def test_a_shelf_leaves_other_terrain_alone_and_cannot_be_centred_on_it(cavern, other):
    run = cavern(f">.{other}..")
    assert run.refusal("place", 2, 0, ability="shelf") == "not_air"
    assert run.place("shelf", 3, 0).frame == [f">.{other}=="]


def test_a_shelf_does_not_wrap_round_the_edge(cavern):
    run = cavern(">................. ..................").place("shelf", 0, 1)
    assert run.frame == frame(">................. ==................")


def test_a_shelf_skips_a_cell_that_holds_a_body_even_its_centre(cavern):
    assert cavern(">....").after_steps(2).place("shelf", 2, 0).frame == [">=R=."]


def test_a_shelf_that_floors_nothing_is_still_spent(cavern):
    run = cavern(">.#").after_steps(1).place("shelf", 1, 0)
    assert (run.frame, run["charges"]["shelf"]) == ([">R#"], 4)


def test_a_shelf_may_not_bury_a_sigil_until_it_is_reclaimed(cavern):
    run = cavern(">......").place("curl", 3, 0)
    refusals = [run.refusal("place", x, 0, ability="shelf") for x in range(1, 6)]
    assert refusals == [None, "already_marked", "already_marked", "already_marked", None]
    assert run.do("reclaim", 3, 0).refusal("place", 3, 0, ability="shelf") is None


def test_only_cells_that_a_shelf_would_floor_count_as_marked(cavern):
    on_a_puffcap = cavern(">.*..").place("curl", 2, 0)
    assert on_a_puffcap.place("shelf", 3, 0).frame == [">.*=="]
    under_a_body = cavern(">....").after_steps(2).place("curl", 2, 0)
    assert under_a_body.place("shelf", 3, 0).frame == [">.R=="]


def test_a_sigil_at_the_far_edge_of_the_next_row_is_not_in_the_way(cavern):
    run = cavern(">................. ..................").place("curl", 0, 1)
    assert run.refusal("place", 17, 0, ability="shelf") is None


@pytest.mark.parametrize("other", ">H*xo~=#")
def test_a_puffcap_needs_air(cavern, other):
    run = cavern(f">.{other}")
    assert run.refusal("place", 2, 0, ability="puffcap") == "not_air"
    assert run.place("puffcap", 1, 0).frame == [f">*{other}"]


@pytest.mark.parametrize("ability", ["curl", "gnaw", "burrow", "shelf", "puffcap"])
def test_no_charges_comes_after_out_of_bounds_and_before_all_else(cavern, ability):
    run = cavern(">#", charges={})
    assert run.refusal("place", 1, 0, ability=ability) == "no_charges"
    assert run.refusal("place", 18, 0, ability=ability) == "out_of_bounds"


def test_undo_takes_back_the_newest_work_with_its_charge_and_what_it_covered(cavern):
    run = cavern(">.... #x.x.").place("shelf", 2, 1).place("puffcap", 4, 0)
    assert run.do("undo").frame == frame(">.... #===.")
    assert run.do("undo").frame == frame(">.... #x.x.")
    assert (run["charges"]["shelf"], run["charges"]["puffcap"]) == (5, 5)
    assert run.refusal("undo") == "nothing_to_undo"


def test_undo_does_not_take_back_a_sigil(cavern):
    assert cavern(">.").place("curl", 1, 0).refusal("undo") == "nothing_to_undo"


def test_a_work_can_be_undone_for_45_playing_ticks(cavern):
    run = cavern(">#.").place("puffcap", 2, 0)
    assert run.tick(45).refusal("undo") is None
    assert run.tick(1).refusal("undo") == "nothing_to_undo"


def test_the_intro_does_not_age_a_work(cavern):
    run = cavern(">#.").tick(1).do("retry").place("puffcap", 2, 0)
    assert run.tick(60 + 45).refusal("undo") is None


def test_a_shelf_that_was_stood_on_is_passed_over_for_an_older_work(cavern):
    run = cavern(">...#. #...##").place("puffcap", 5, 0).place("shelf", 2, 1).after_steps(1)
    assert run.do("undo").frame == frame(">R..#. #===##")
    assert run.refusal("undo") == "nothing_to_undo"


def test_landing_on_a_shelf_settles_it_even_if_the_fall_was_too_long(cavern):
    run = cavern("> " + ". " * 7, cohort=2, cadence=99).place("shelf", 0, 7).tick(25)
    assert (run["drifted"], run.refusal("undo")) == (1, "nothing_to_undo")


def test_digging_a_shelf_settles_it(cavern):
    run = cavern(">....").place("shelf", 3, 0).place("gnaw", 1, 0).after_steps(1)
    assert run.tick(11).refusal("undo") is None
    assert run.tick(1).refusal("undo") == "nothing_to_undo"


def test_entering_a_puffcap_settles_it(cavern):
    assert cavern(">..").place("puffcap", 1, 0).after_steps(1).refusal("undo") == "nothing_to_undo"


def test_turning_at_a_shelf_does_not_settle_it(cavern):
    run = cavern(">....").place("shelf", 3, 0).after_steps(2)
    assert run.do("undo").frame == [">L..."]
