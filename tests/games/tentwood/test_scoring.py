"""Points and daylight."""

import pytest

from glowwood.games.tentwood import scoring
from tests.games.tentwood.camping import SMALL, Run


@pytest.mark.parametrize(
    ("camp", "base", "seconds"),
    [
        (1, 100, 75),
        (2, 130, 88),
        (3, 160, 101),
        (4, 200, 114),
        (5, 250, 127),
        (6, 300, 140),
        (7, 350, 135),
        (8, 400, 130),
        (15, 750, 95),
        (16, 800, 90),
        (4000, 200_000, 90),
    ],
)
def test_a_camp_pays_its_base_a_tidy_bonus_and_daylight(camp, base, seconds):
    run = Run(start_at=camp).solve()
    assert (run["score"], run["daylightTicks"]) == (base + 50, 1500 + 10 * seconds)


def test_daylight_is_capped():
    run = Run().solve(2)
    assert (run["daylightTicks"], run["lastCamp"]["daylightTicks"]) == (3000, 750)


@pytest.mark.parametrize(("conflicts", "tidy"), [(1, 35), (3, 5), (4, 0)])
def test_each_conflict_takes_15_off_the_tidy_bonus(conflicts, tidy):
    assert Run(SMALL).blunder(conflicts).solve()["score"] == 100 + tidy


@pytest.mark.parametrize(
    ("camp", "hints", "pay"), [(1, 1, 60), (1, 2, 40), (2, 2, 52), (7, 3, 230)]
)
def test_a_hint_costs_40_and_the_tidy_bonus_but_leaves_40_percent(camp, hints, pay):
    assert Run(start_at=camp).do("hint", times=hints).solve()["score"] == pay


def test_the_price_of_a_hint_is_what_it_takes_off_the_camps_value():
    run = Run()
    assert (run["campValue"], run["hintPrice"]) == (150, 90)
    assert (run.do("hint")["campValue"], run["hintPrice"]) == (60, 20)


def test_flawless_totals():
    run = Run()
    assert [run.solve(more)["score"] for more in (6, 4, 10)] == [2000, 3900, 12_150]


def test_flawless_play_passes_200000_at_camp_88():
    def total(camps):
        return sum(
            scoring.points(n, hints=0, conflicts=0, solved_before=n - 1, flawless=True).total()
            for n in range(1, camps + 1)
        )

    assert total(87) <= 200_000 < total(88)


@pytest.mark.parametrize("flawed_camp", [1, 6])
@pytest.mark.parametrize("flaw", [Run.blunder, lambda run: run.do("hint")])
def test_a_flaw_in_the_first_six_forfeits_starry_night_but_not_full_camp(flawed_camp, flaw):
    run = flaw(Run().solve(flawed_camp - 1)).solve(7 - flawed_camp)
    points = run["lastCamp"]["points"]
    assert (points["fullCamp"], points["starryNight"]) == (160, 0)


def test_a_skip_in_the_first_six_forfeits_both_for_good():
    run = Run().do("breakCamp").solve(6)
    assert run["score"] == 130 + 160 + 200 + 250 + 300 + 350 + 6 * 50


def test_nothing_after_camp_six_puts_its_bonuses_at_risk():
    assert Run().solve(6).blunder().do("hint").do("breakCamp")["score"] == 2000
