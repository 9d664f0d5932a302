"""Arrivals, flow and the clear bonus."""

from itertools import pairwise

from msgspec.structs import replace


def test_arrivals_pay_100_times_a_multiplier_that_rises_every_third_to_five(cavern):
    run = cavern(">H", cohort=20, cadence=10)
    scores = [0] + [run.tick(10)["score"] for _ in range(17)]
    paid = [after - before for before, after in pairwise(scores)]
    assert paid == [100] * 3 + [200] * 3 + [300] * 3 + [400] * 3 + [500] * 5


def test_an_arrival_90_ticks_after_the_last_keeps_the_chain_and_91_does_not(cavern):
    assert cavern(">H", cohort=5, cadence=90).tick(10 + 3 * 90)["score"] == 500
    assert cavern(">H", cohort=5, cadence=91).tick(10 + 3 * 91)["score"] == 400


def test_arrivals_on_one_tick_each_lengthen_the_chain(cavern):
    assert cavern(">H<", cohort=4).after_steps(1)["chain"] == 1


def test_the_flow_window_counts_down_and_the_chain_lapses_after_it(cavern):
    run = cavern(">H<#>.", cohort=6, cadence=1)
    assert run.tick(9)["flowTicks"] == 0
    assert (run.tick(2)["flowTicks"], run["chain"], run["multiplier"]) == (90, 3, 2)
    assert (run.tick(90)["flowTicks"], run["chain"], run["multiplier"]) == (0, 3, 2)
    assert (run.tick(1)["flowTicks"], run["chain"], run["multiplier"]) == (0, 0, 1)


def test_a_drifter_is_worth_nothing_and_costs_nothing(cavern):
    run = cavern(">H#>.x", cohort=4).after_steps(2)
    assert (run["drifted"], run["score"], run["flowTicks"]) == (1, 100, 81)


def test_a_clear_pays_for_the_stage_charges_everyone_home_and_whole_seconds(cavern):
    run = cavern(">H", clockTicks=10 + 89, steadyTicks=119, charges={"curl": 2, "shelf": 1})
    assert run.to_the_end()["clearBonus"] == {
        "stage": 400 + 100 * 1,
        "charges": 3 * 60,
        "allHome": 750,
        "clock": 2 * 5,
        "steady": 3 * 20,
    }
    assert run["score"] == run["stageScore"] == 100 + 1500


def test_the_stage_bonus_grows_with_the_stage(cavern):
    run = cavern(">H")
    run.state = replace(run.state, stage=12)
    assert run.to_the_end()["clearBonus"]["stage"] == 1600


def test_all_home_means_the_whole_cohort_and_not_just_those_spawned(cavern):
    assert cavern(">H", cohort=2).after_steps(1).do("advance")["clearBonus"]["allHome"] == 0


def test_a_sigil_left_lying_is_not_a_charge_held(cavern):
    run = cavern(">H.", charges={"curl": 2}).place("curl", 2, 0)
    assert run.to_the_end()["clearBonus"]["charges"] == 60
