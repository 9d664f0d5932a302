"""Walking, falling, spawning and the terrain."""

import pytest

from tests.games.glowmarch.drawing import Run, frame


def shaft(depth, bottom="."):
    """A drop of `depth` cells beside the Spout, with the Haven beside its foot."""
    return ">.# " + "#.# " * (depth - 1) + f"#{bottom}H"


def test_a_step_takes_nine_ticks_and_until_then_a_body_is_wholly_in_its_cell(cavern):
    run = cavern(">..").tick(9)
    assert run.frame == ["R.."]
    assert run.tick(1).frame == [">R."]
    assert run.leader["ticksLeft"] == 9


def test_a_turn_at_a_wall_uses_up_a_step(cavern):
    run = cavern(">.#").after_steps(2)
    assert run.frame == [">L#"]
    assert run.tick(9).frame == ["L.#"]


def test_everything_outside_the_grid_is_basalt(cavern):
    assert cavern("<.").after_steps(1).frame == ["R."]
    assert cavern(">#").after_steps(1).frame == ["L#"]
    bottom_row = cavern("### " * 19 + ">..").after_steps(2)
    assert bottom_row.frame[19] == ">.R"


def test_the_edge_of_the_grid_does_not_wrap_round(cavern):
    run = cavern("""
        ..................
        <.................
    """)
    assert run.after_steps(1).frame[1] == "R................."


@pytest.mark.parametrize("ledge", "#o~=")
def test_a_walker_climbs_one_ledge_of_anything_solid(cavern, ledge):
    run = cavern(f"""
        ..
        >{ledge}
    """)
    assert run.after_steps(1).frame == frame(f"""
        .R
        >{ledge}
    """)


def test_two_ledges_are_a_wall(cavern):
    run = cavern("""
        ..
        .#
        >#
    """)
    assert run.after_steps(1).frame[2] == "L#"


def test_a_ledge_needs_headroom(cavern):
    run = cavern("""
        #.
        >#
    """)
    assert run.after_steps(1).frame[1] == "L#"


def test_walkers_pass_through_each_other(cavern):
    run = cavern(">..<", cohort=2).after_steps(1)
    assert run.frame == [">RL<"]
    assert run.tick(9).frame == [">LR<"]


def test_a_fall_takes_four_ticks_a_cell(cavern):
    run = cavern(shaft(2)).after_steps(1)
    assert run.tick(3).frame == frame(">F# #.# #.H")
    assert run.tick(1).frame == frame(">.# #F# #.H")
    assert run.leader["fallen"] == 1
    assert run.tick(4).frame == frame(">.# #.# #RH")
    assert (run.leader["fallen"], run.leader["ticksLeft"]) == (0, 9)


def test_a_fall_of_five_is_safe_and_of_six_drifts(cavern):
    assert cavern(shaft(5)).to_the_end()["homed"] == 1
    assert cavern(shaft(6)).to_the_end()["drifted"] == 1


def test_the_haven_takes_a_body_even_from_a_long_fall(cavern):
    assert cavern(shaft(12, bottom="H")).to_the_end()["homed"] == 1


def test_blight_drifts_whoever_walks_or_falls_into_it(cavern):
    assert cavern(">xH").after_steps(1)["drifted"] == 1
    assert cavern(shaft(1, bottom="x")).to_the_end()["drifted"] == 1


def test_a_puffcap_restarts_the_count_and_the_faller_drops_through(cavern):
    assert cavern(shaft(10)).place("puffcap", 1, 5).to_the_end()["homed"] == 1
    assert cavern(shaft(10)).place("puffcap", 1, 4).to_the_end()["drifted"] == 1


def test_a_puffcap_in_the_landing_cell_saves_any_fall_for_everyone(cavern):
    assert cavern(shaft(18), cohort=3).place("puffcap", 1, 18).to_the_end()["homed"] == 3


def test_a_puffcap_placed_on_a_body_has_not_been_entered(cavern):
    run = cavern(shaft(6)).after_steps(1).tick(5 * 4)
    assert run.place("puffcap", 1, 5).to_the_end()["drifted"] == 1


def test_a_faller_lands_at_once_on_a_shelf_laid_under_it(cavern):
    run = cavern(shaft(8)).after_steps(1).tick(2 * 4 + 1)
    assert run.place("shelf", 1, 3).tick(1).frame[2:4] == ["#R#", "#=#"]


def test_a_fall_that_is_due_does_not_enter_a_shelf_laid_under_it(cavern):
    run = cavern(shaft(8)).after_steps(1).tick(3)
    assert run.place("shelf", 1, 1).tick(1).frame[:2] == [">R#", "#=#"]


def test_crust_carries_three_and_the_fourth_falls(cavern):
    drawing = """
        >..H
        #~##
        #x##
    """
    run = cavern(drawing, cohort=4).after_steps(1)
    assert run.wear(1, 1) == 0
    assert run.tick(9).wear(1, 1) == 1
    assert run.tick(30).wear(1, 1) == 2
    assert run.tick(30).frame[1] == "#.##"
    assert run.wear(1, 1) == 0
    assert (run.to_the_end()["homed"], run["drifted"]) == (3, 1)


def test_a_turn_does_not_wear_crust(cavern):
    assert cavern("># ~#").after_steps(8).wear(0, 1) == 0


def test_a_gnawer_does_not_wear_crust(cavern):
    run = cavern(">.oo #~##").place("gnaw", 1, 0).after_steps(1).tick(12)
    assert (run.frame[0], run.wear(1, 1)) == (">.Go", 0)


def test_a_body_that_loses_its_floor_still_completes_a_move_due_that_tick(cavern):
    # Both step off the crust on one tick, and the first of them breaks it.
    run = cavern(">.< #~# #x#", cohort=4, cadence=18).after_steps(2)
    assert run.wear(1, 1) == 2
    assert run.tick(18).frame[1] == "#.#"
    assert {body["mode"] for body in run["chalkbacks"][2:]} == {"walking"}


def test_bodies_spawn_on_tick_one_and_then_at_the_cadence_until_the_cohort_is_out(cavern):
    run = cavern(">....", cohort=3, cadence=20)
    assert [run.tick(n)["spawned"] for n in (1, 19, 1, 19, 1, 200)] == [1, 1, 2, 2, 3, 3]
    assert [body["id"] for body in run["chalkbacks"]] == [0, 1, 2]


def test_spouts_take_their_turns_in_order_of_index():
    run = Run("#####< >#####", cohort=3, cadence=2).tick(3)
    assert [(b["x"], b["y"], b["facing"]) for b in run["chalkbacks"]] == [
        (5, 0, "left"),
        (0, 1, "right"),
        (5, 0, "left"),
    ]


def test_a_body_spawned_over_a_drop_falls_on_that_tick(cavern):
    assert cavern("> . .").tick(1).frame == frame("F . .")
