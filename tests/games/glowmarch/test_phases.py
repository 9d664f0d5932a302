"""Time, the phases, and the ways into and out of a stage."""

import pytest

from tests.games.glowmarch.drawing import GAME, Run

FRESH = ("rows", "wearRows", "sigils", "chalkbacks", "charges", "clockTicks", "steadyTicks", "pace")
FRESH += ("chain", "flowTicks", "spawned", "homed", "drifted", "stageScore", "undoTicks")
MARKING = {"waiting", "stageIntro", "playing"}


def in_phase(cavern, phase):
    run = cavern(">H.", cohort=2, steadyTicks=9)
    if phase == "waiting":
        return run
    way = {"stageClear": "advance", "stageIntro": "retry", "done": "endRun"}
    run.after_steps(1)
    return run.do(way[phase]) if phase in way else run


@pytest.mark.parametrize("phase", ["waiting", "playing", "stageClear", "stageIntro"])
@pytest.mark.parametrize(
    ("kind", "fields", "phases"),
    [
        ("start", {}, {"waiting"}),
        ("tick", {}, {"playing", "stageClear", "stageIntro"}),
        ("advance", {}, {"playing"}),
        ("retry", {}, {"playing"}),
        ("endRun", {}, MARKING | {"stageClear"}),
        ("place", {"ability": "curl", "x": 99, "y": 0}, MARKING),
        ("reclaim", {"x": 2, "y": 0}, MARKING),
        ("release", {"x": 2, "y": 0}, MARKING),
        ("undo", {}, MARKING),
        ("setPace", {"pace": "steady"}, MARKING),
    ],
)
def test_each_action_has_its_phases(cavern, phase, kind, fields, phases):
    reason = in_phase(cavern, phase).refusal(kind, **fields)
    assert (reason == "wrong_phase") == (phase not in phases)
    assert in_phase(cavern, "done").refusal(kind, **fields) == "game_over"


@pytest.mark.parametrize(("count", "played"), [(-5, 1), (0, 1), (7, 7), (601, 600), (10**30, 600)])
def test_a_count_is_clamped_and_never_refused(cavern, count, played):
    assert cavern(">.").tick(count)["clockTicks"] == 3000 - played


def test_a_tick_with_no_count_is_one_tick(cavern):
    assert cavern(">.").do("start").do("tick")["clockTicks"] == 2999


def test_a_batch_stops_the_moment_that_a_stage_resolves(cavern):
    run = cavern(">H").tick(600)
    assert (run["phase"], run["clockTicks"], run["beatTicks"]) == ("stageClear", 2990, 60)


def test_meeting_the_quota_does_not_resolve_a_stage(cavern):
    run = cavern(">H", cohort=2).after_steps(1)
    assert (run["homed"], run["phase"]) == (1, "playing")


def test_a_curled_body_keeps_the_stage_open(cavern):
    assert cavern(">.H").place("curl", 1, 0).tick(200)["phase"] == "playing"


def test_a_missed_quota_ends_the_run_with_its_score_and_no_bonus(cavern):
    run = cavern(">H#x<", cohort=2, need=2).to_the_end()
    assert (run["phase"], run["score"]) == ("done", 100)


def test_the_clock_resolves_a_stage_and_those_left_have_not_drifted(cavern):
    lost = cavern(">.", clockTicks=50).tick(600)
    assert (lost["phase"], lost["drifted"], len(lost["chalkbacks"])) == ("done", 0, 1)
    won = cavern(">H#.<", cohort=2, clockTicks=50).tick(600)
    assert (won["phase"], won["clockTicks"], len(won["chalkbacks"])) == ("stageClear", 0, 1)


def test_an_arrival_on_the_last_tick_counts(cavern):
    assert cavern(">H", clockTicks=10).tick(600)["phase"] == "stageClear"
    assert cavern(">H", clockTicks=9).tick(600)["phase"] == "done"


def test_advance_needs_the_quota(cavern):
    run = cavern(">H", cohort=3).tick(9)
    assert run.refusal("advance") == "quota_not_met"
    assert run.tick(1).do("advance")["phase"] == "stageClear"


def test_during_a_beat_only_the_beat_counts_down(cavern):
    run = cavern(">H#.<", cohort=4, steadyTicks=99).do("setPace", pace="steady").after_steps(1)
    before = GAME.observe(run.do("advance").state)
    assert GAME.observe(run.tick(59).state) == before | {"beatTicks": 1}


def test_the_last_tick_of_stage_clear_brings_the_next_cavern_all_fresh(cavern):
    run = cavern(">.H", steadyTicks=99).place("curl", 0, 0).do("setPace", pace="steady")
    score = run.to_the_end()["score"]
    run.tick(60)
    fresh = GAME.observe(GAME.init(7, start_at=2))
    assert (run["phase"], run["stage"], run["beatTicks"]) == ("stageIntro", 2, 60)
    assert [run[field] for field in FRESH] == [fresh[field] for field in FRESH]
    assert (run["score"], run["totalHomed"]) == (score, 1)


def test_the_tick_after_the_intro_is_tick_one(cavern):
    run = cavern(">.").tick(1).do("retry").tick(60)
    assert (run["phase"], run["beatTicks"], run["spawned"]) == ("playing", 0, 0)
    assert (run.tick(1)["spawned"], run["clockTicks"]) == (1, 2999)


def test_a_long_tick_runs_through_both_beats_into_the_next_stage(cavern):
    run = cavern(">H").to_the_end().tick(60 + 60 + 5)
    whole_clock = GAME.observe(GAME.init(7, start_at=2))["clockTicks"]
    assert (run["stage"], run["phase"], run["clockTicks"]) == (2, "playing", whole_clock - 5)


def test_retry_gives_back_the_banner_and_takes_back_the_attempt(cavern):
    run = cavern(">..H. #~##.", cohort=5, steadyTicks=500)
    banner = [run[field] for field in FRESH]
    run.place("puffcap", 4, 0).place("curl", 4, 1).do("setPace", pace="steady").tick(70)
    assert run["score"] == 200
    run.do("retry")
    assert [run[field] for field in FRESH] == banner
    assert (run["phase"], run["score"], run["totalHomed"]) == ("stageIntro", 0, 0)


def test_retry_leaves_cleared_stages_standing(cavern):
    run = cavern(">H").to_the_end()
    score = run["score"]
    run.tick(125).do("retry")
    assert (run["stage"], run["score"], run["totalHomed"]) == (2, score, 1)


def test_end_run_keeps_the_score_and_the_board_and_pays_no_bonus(cavern):
    run = cavern(">H#.<", cohort=2).place("curl", 0, 0).after_steps(1)
    before = GAME.observe(run.state)
    assert GAME.observe(run.do("endRun").state) == before | {"phase": "done"}


def test_beat_ticks_are_zero_once_a_run_is_ended_in_a_beat(cavern):
    assert cavern(">H").to_the_end().do("endRun")["beatTicks"] == 0


def test_steady_spends_its_budget_and_changes_nothing_else(cavern):
    steady = cavern(">...", steadyTicks=50).do("setPace", pace="steady").tick(20)
    normal = cavern(">...", steadyTicks=50).tick(20)
    changes = {"pace": "steady", "steadyTicks": 30}
    assert GAME.observe(steady.state) == GAME.observe(normal.state) | changes


def test_the_pace_returns_to_normal_when_the_budget_is_gone(cavern):
    run = cavern(">.", steadyTicks=5).do("setPace", pace="steady").do("setPace", pace="steady")
    assert run.tick(4)["pace"] == "steady"
    assert (run.tick(1)["pace"], run["steadyTicks"]) == ("normal", 0)
    assert run.refusal("setPace", pace="steady") == "no_steady"
    assert run.refusal("setPace", pace="normal") is None


def test_legal_actions_list_the_first_120_placements_by_cell_and_then_ability():
    run = Run(">................. " + "..o..~...x..*..... " * 19).place("gnaw", 2, 0)
    every = [
        {"type": "place", "ability": ability, "x": x, "y": y}
        for y in range(20)
        for x in range(18)
        for ability in ("curl", "gnaw", "burrow", "shelf", "puffcap")
    ]
    legal = [action for action in every if GAME.is_valid_action(run.state, action)]
    assert len(legal) > 120
    assert [a for a in GAME.legal_actions(run.state) if a["type"] == "place"] == legal[:120]


def test_legal_actions_list_every_other_legal_action_once():
    run = Run(">..#.", steadyTicks=1).place("curl", 1, 0).place("gnaw", 2, 0)
    run.after_steps(1).place("puffcap", 4, 0)
    listed = [tuple(a.values()) for a in GAME.legal_actions(run.state) if a["type"] != "place"]
    assert sorted(listed) == [
        ("endRun",),
        ("reclaim", 2, 0),
        ("release", 1, 0),
        ("retry",),
        ("setPace", "normal"),
        ("setPace", "steady"),
        ("tick", 1),
        ("undo",),
    ]


def test_a_refusal_teaches():
    run = Run(">. #.")
    verdict = GAME.is_valid_action(run.state, {"type": "place", "ability": "curl", "x": 1, "y": 0})
    assert verdict.message == "no ground under (1, 0): a sigil needs a solid cell below it"
