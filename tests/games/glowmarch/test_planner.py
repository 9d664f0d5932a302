import json
import os
import subprocess
import sys

import pytest

from glowwood.games.glowmarch import planner
from glowwood.games.glowmarch.planner import budget
from tests.games.glowmarch.drawing import GAME, PLENTY, level

STREAM = {"cohort": 8, "need": 8}
PLUG = """
    ......oo.....
    >.....oo....H
"""
POOL = """
    >...........H
    #####xxx#####
"""
DEEP_WELL = """
    >......
    ####o##
    ####o##
    ####o##
    ####o##
    ####o##
    ####o##
    ####o##
    ####o##
    H......
"""
CURL_AT_THE_BRINK = """
    H.......>....
    ############x
"""

# A drawing, and just the charges that it takes.
PUZZLES = {
    "plug": (PLUG, {"gnaw": 1}),
    "pool": (POOL, {"shelf": 1}),
    "plug too thick for one gnaw": (
        """
        ....ooooooooo..
        >...ooooooooo.H
        """,
        {"gnaw": 2},
    ),
    "cliff of two shelves": (
        """
        ..........H
        ........###
        ........###
        >.......###
        """,
        {"shelf": 2},
    ),
    "long fall into blight": (
        """
        >..#### ##.#### ##.#### ##.#### ##.#### ##.#### ##.#### ##.#### ##.####
        ##....H
        ##x####
        """,
        {"shelf": 1, "puffcap": 1},
    ),
    "well too deep for followers": (DEEP_WELL, {"burrow": 1, "puffcap": 1}),
    "crust to be replaced as it goes": (
        """
        >.........H
        ####~~#####
        ####xx#####
        """,
        {"shelf": 1},
    ),
    "burrow inside a tunnel": (
        """
        ....oooo#
        >...oooo#
        ######o##
        H.......#
        """,
        {"gnaw": 1, "burrow": 1},
    ),
    "two Spouts": (
        """
        .....o.#.......
        >....o.#......<
        ######.####o###
        ........H......
        """,
        {"gnaw": 1, "burrow": 1},
    ),
    "shelf as a lid on the brink": (CURL_AT_THE_BRINK, {"shelf": 1}),
}


def follow(run, plan):
    """Play a plan, which must be legal throughout and end just as the stage clears."""
    for action in plan.actions:
        assert run["phase"] != "stageClear"
        assert action["type"] not in ("undo", "retry")
        assert 1 <= action.get("count", 1) <= 600
        run.state, verdict = GAME.attempt(run.state, action)
        assert verdict.ok, verdict.message
    assert (run["phase"], run["beatTicks"]) == ("stageClear", 60)
    assert run["stageScore"] == plan.stage_score
    return [action.get("ability", action["type"]) for action in plan.actions]


def plan_for(run, work=40_000):
    return planner.plan(GAME.observe(run.state), work=work)


def solve(run, work=40_000):
    return follow(run, plan_for(run, work))


@pytest.mark.parametrize("name", PUZZLES)
def test_it_brings_everyone_home(cavern, name):
    drawing, charges = PUZZLES[name]
    solve(cavern(drawing, charges=charges, **STREAM))


def test_a_curl_turns_the_stream_and_the_stage_ends_without_the_curler(cavern):
    run = cavern(CURL_AT_THE_BRINK, charges={"curl": 1}, cohort=5, need=4)
    assert solve(run) == ["curl", "start", "tick", "advance"]
    assert run["homed"] == 4


def test_it_releases_a_curler_who_would_wake_too_late(cavern):
    run = cavern(">...H", charges={"curl": 1}, clockTicks=200).place("curl", 2, 0).after_steps(3)
    assert "release" in solve(run)


def test_it_spends_no_more_than_it_needs_and_marks_up_front(cavern):
    run = cavern(POOL, **STREAM)
    assert solve(run) == ["shelf", "start", "tick"]


def test_it_goes_past_the_quota_for_a_second_spout(cavern):
    run = cavern(PUZZLES["two Spouts"][0], cohort=8, need=2)
    solve(run)
    assert run["homed"] == 8


def test_it_holds_a_slow_stream_back_to_make_a_chain(cavern):
    run = cavern(PLUG, charges={"gnaw": 1}, cadence=120, **STREAM)
    solve(run, work=200_000)
    assert run["chain"] >= 6


@pytest.mark.parametrize("slip", [-4, 4])
def test_a_timed_mark_forgives_a_slip(cavern, slip):
    run = cavern(DEEP_WELL, charges={"burrow": 1, "puffcap": 1}, **STREAM)
    actions = plan_for(run).actions
    cap = next(i for i, action in enumerate(actions) if action.get("ability") == "puffcap")
    actions[cap - 1]["count"] += slip
    for action in actions[: cap + 1]:
        run.state = GAME.step(run.state, action)
    assert run.to_the_end()["homed"] == 8


def test_it_plans_from_the_banner(cavern):
    run = cavern(POOL, **STREAM).tick(5).do("retry").tick(20)
    assert run["phase"] == "stageIntro"
    solve(run)


def test_it_takes_over_mid_stage_and_stops_spending_steady(cavern):
    run = cavern(PLUG, steadyTicks=900, **STREAM).do("setPace", pace="steady").tick(200)
    solve(run)
    assert run["steadyTicks"] == 700


def test_it_reclaims_a_misplaced_sigil(cavern):
    run = cavern(PLUG, charges={"gnaw": 1}, **STREAM).place("gnaw", 2, 1)
    assert solve(run)[:2] == ["reclaim", "gnaw"]


def test_with_the_quota_met_and_the_rest_lost_it_advances(cavern):
    run = cavern(">.H#>..", cohort=2, need=1).tick(60)
    assert solve(run.place("curl", 0, 0)) == ["reclaim", "advance"]


@pytest.mark.parametrize("drawing", [">..#..H", ">......"])
def test_it_says_when_it_finds_nothing(cavern, drawing):
    assert plan_for(cavern(drawing)) is None


def test_there_is_nothing_to_plan_once_the_stage_is_over(cavern):
    assert plan_for(cavern(">.H").to_the_end()) is None
    assert plan_for(cavern(">.H").do("endRun")) is None


def test_too_little_work_finds_nothing(cavern):
    assert plan_for(cavern(PLUG, **STREAM), work=100) is None


def test_work_bounds_the_search_of_a_hostile_cavern(monkeypatch):
    payments = []
    spend = budget.Budget.spend
    monkeypatch.setattr(budget.Budget, "spend", lambda b, n: (payments.append(n), spend(b, n)))
    hostile = level(
        " ".join([">" * 18, *["o~" * 9, "." * 18] * 8, "#" * 18, "H"]),
        cohort=200,
        need=200,
        cadence=1,
        clockTicks=100_000,
        charges=dict.fromkeys(PLENTY, 999),
    )
    assert planner.plan(GAME.observe(GAME.init(1, level=hostile)), work=100_000) is None
    # The timed search gets a third as much again.
    assert 133_000 < sum(payments) < 200_000


def test_a_plan_is_the_same_under_every_hash_seed():
    observation = GAME.observe(GAME.init(3, start_at=18))
    code = (
        "import json, sys; from glowwood.games.glowmarch import planner;"
        "print(planner.plan(json.load(sys.stdin), work=150_000))"
    )
    plans = {
        subprocess.check_output(
            [sys.executable, "-c", code],
            input=json.dumps(observation),
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            text=True,
        ).strip()
        for hash_seed in "12"
    }
    assert plans == {str(planner.plan(observation, work=150_000))} != {"None"}
