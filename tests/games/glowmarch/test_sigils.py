"""Curl, gnaw and burrow: where they lie, who takes them and what they do."""

import pytest

from tests.games.glowmarch.drawing import frame

SIGILS = ["curl", "gnaw", "burrow"]


def test_only_the_first_walker_to_enter_takes_a_sigil(cavern):
    run = cavern(">..... #o#### ######", cohort=2).place("burrow", 1, 0).after_steps(1)
    assert (run.frame[0], run.sigils) == (">B....", [])
    assert run["charges"]["burrow"] == 4


def test_landing_does_not_take_a_sigil(cavern):
    run = cavern(">.# #.H").place("curl", 1, 1).to_the_end()
    assert (run["homed"], run.sigils) == (1, [("curl", 1, 1)])


def test_spawning_and_turning_do_not_take_a_sigil(cavern):
    assert cavern(">#").place("curl", 0, 0).after_steps(3).sigils == [("curl", 0, 0)]


def test_a_sigil_placed_on_a_walker_is_left_behind(cavern):
    run = cavern(">..H").after_steps(1).place("curl", 1, 0).to_the_end()
    assert run.sigils == [("curl", 1, 0)]


@pytest.mark.parametrize("drawing", [">H", ">x"])
def test_a_walker_that_has_left_the_cavern_takes_no_sigil(cavern, drawing):
    assert cavern(drawing).place("curl", 1, 0).to_the_end().sigils == [("curl", 1, 0)]


def test_climbing_into_a_cell_takes_its_sigil(cavern):
    assert cavern(".. >#").place("curl", 1, 0).after_steps(1).frame == frame(".C >#")


def test_a_sigil_under_a_puffcap_is_taken(cavern):
    assert cavern(">..").place("curl", 1, 0).place("puffcap", 1, 0).after_steps(1).frame == [">C."]


def test_a_sigil_whose_ground_goes_stays_untaken_and_can_be_reclaimed(cavern):
    run = cavern(">.. #.# #.#").place("shelf", 1, 1).place("curl", 1, 0).do("undo")
    assert run.after_steps(1).frame[0] == ">F."
    assert run.do("reclaim", 1, 0)["charges"]["curl"] == 5


def test_a_curl_lasts_270_ticks_and_then_the_body_walks_on(cavern):
    run = cavern(">...").place("curl", 1, 0).after_steps(1)
    assert run.tick(269).frame == [">C.."]
    assert run.tick(1).frame == [">R.."]
    assert run.tick(9).frame == [">.R."]


def test_walkers_turn_at_a_curled_body_and_do_not_climb_it(cavern):
    run = cavern(".... >...", cohort=2, cadence=18).place("curl", 2, 1).after_steps(4)
    assert run.frame == frame(".... >LC.")


def test_a_curled_body_on_a_ledge_turns_those_who_would_climb_it(cavern):
    run = cavern("... >.#", cohort=2, cadence=18).place("curl", 2, 0).after_steps(4)
    assert run.frame == frame("..C >L#")


def test_a_curled_body_does_not_stop_a_faller(cavern):
    run = cavern(">.# #.# >.#", cohort=2).place("curl", 1, 2).after_steps(1).tick(8)
    assert [(body["y"], body["mode"]) for body in run["chalkbacks"]] == [
        (2, "walking"),
        (2, "curled"),
    ]


def test_a_curled_body_that_loses_its_floor_falls_and_loses_its_role(cavern):
    run = cavern(">.## #o.< #.##", cohort=2)
    run.place("curl", 1, 0).place("gnaw", 2, 1).after_steps(1)
    assert run.frame[:2] == frame(">C## #oG<")
    assert run.tick(12).frame[:2] == frame(">F## #F.<")


def test_a_curled_body_that_fell_no_longer_turns_anyone(cavern):
    def begun():
        return cavern(">.## #o.< #.##", cohort=4).place("curl", 1, 0).place("gnaw", 2, 1)

    slow = begun()
    for _ in range(60):
        slow.tick(1)
    assert begun().tick(60).state == slow.state


def test_release_leaves_a_walker_in_the_same_cell_to_its_step(cavern):
    run = cavern(">.# #.# >.#", cohort=2).place("curl", 1, 2).after_steps(1).tick(8 + 4)
    assert [body["ticksLeft"] for body in run.do("release", 1, 2)["chalkbacks"]] == [5, 9]


def test_release_wakes_a_curled_body_whose_first_step_takes_the_usual_nine(cavern):
    run = cavern(">...").place("curl", 1, 0).after_steps(1).tick(20)
    assert run.refusal("release", 2, 0) == "not_curled"
    assert run.do("release", 1, 0).tick(8).frame == [">R.."]
    assert run.refusal("release", 1, 0) == "not_curled"
    assert run.tick(1).frame == [">.R."]


def test_a_gnaw_takes_twelve_ticks_a_cell_through_loam_crust_and_shelf(cavern):
    run = cavern(">.o~=.").place("gnaw", 1, 0).after_steps(1)
    assert run.tick(11).frame == [">Go~=."]
    assert run.tick(1).frame == [">.G~=."]
    assert run.tick(24).frame == [">...R."]


def test_a_gnaw_ends_after_six_cells(cavern):
    run = cavern(">.ooooooo").place("gnaw", 1, 0).after_steps(1)
    assert run.tick(6 * 12).frame == [">......Ro"]


def test_a_gnaw_stops_dead_at_basalt(cavern):
    run = cavern(">.o#o").place("gnaw", 1, 0).after_steps(1).tick(12)
    assert (run.frame, run.leader["ticksLeft"]) == ([">.R#o"], 9)


def test_a_gnawer_over_a_drop_falls_and_loses_its_role(cavern):
    run = cavern(">.ooo ##.oo").place("gnaw", 1, 0).after_steps(1).tick(12)
    assert run.frame == frame(">.Foo ##.oo")
    assert run.tick(4).frame == frame(">..oo ##Roo")


def test_a_gnawer_whose_target_went_while_it_waited_walks_without_moving(cavern):
    run = cavern(">.o.<", cohort=2).place("gnaw", 1, 0).place("gnaw", 3, 0).after_steps(1).tick(12)
    assert sorted(abs(body["x"] - run.leader["x"]) for body in run["chalkbacks"]) == [0, 1]
    assert {(body["mode"], body["ticksLeft"]) for body in run["chalkbacks"]} == {("walking", 9)}


def test_a_burrow_takes_nine_ticks_a_cell_and_opens_into_a_fall(cavern):
    run = cavern(">. #o #o #. #.").place("burrow", 1, 0).after_steps(1)
    assert run.tick(9).frame == frame(">. #B #o #. #.")
    assert run.tick(9).frame == frame(">. #. #F #. #.")
    assert run.leader["fallen"] == 0


def test_a_burrow_ends_after_eight_cells(cavern):
    run = cavern(">. " + "#o " * 9).place("burrow", 1, 0).after_steps(1).tick(8 * 9)
    assert run.frame[7:] == frame("#. #R #o")


@pytest.mark.parametrize("sigil", ["gnaw", "burrow"])
def test_a_sigil_with_nothing_to_dig_is_spent_in_vain(cavern, sigil):
    run = cavern(">..o").place(sigil, 1, 0).after_steps(1)
    assert (run.frame, run.sigils, run["charges"][sigil]) == ([">R.o"], [], 4)


@pytest.mark.parametrize("sigil", SIGILS)
def test_a_sigil_needs_a_passable_cell_ground_under_it_and_no_other_sigil(cavern, sigil):
    run = cavern("""
        >..o
        ##..
    """).place("curl", 1, 0)
    assert run.refusal("place", 3, 0, ability=sigil) == "not_passable"
    assert run.refusal("place", 2, 0, ability=sigil) == "no_ground"
    assert run.refusal("place", 1, 0, ability=sigil) == "already_marked"
    assert run.refusal("place", 2, 1, ability=sigil) is None


@pytest.mark.parametrize("x", range(5))
def test_a_sigil_may_lie_on_any_passable_cell(cavern, x):
    assert cavern(">x*H.").place("gnaw", x, 0).sigils == [("gnaw", x, 0)]


def test_the_bottom_row_has_ground_under_it(cavern):
    assert cavern("> " + ". " * 19).refusal("place", 0, 19, ability="curl") is None


def test_an_untaken_sigil_is_reclaimed_for_a_full_refund(cavern):
    run = cavern(">..", charges={"curl": 1}).place("curl", 2, 0)
    assert run.refusal("reclaim", 1, 0) == "no_sigil"
    assert (run.do("reclaim", 2, 0).sigils, run["charges"]["curl"]) == ([], 1)


def test_a_taken_sigil_cannot_be_reclaimed(cavern):
    assert cavern(">..").place("curl", 1, 0).after_steps(1).refusal("reclaim", 1, 0) == "no_sigil"
