import pytest

from glowwood.core.errors import InputError
from glowwood.core.replay import MAX_ACTIONS, Replay
from glowwood.games import get_game
from glowwood.games.tentwood import camps
from glowwood.server.leaderboard import judge as judging
from tests.server.leaderboard.runs import (
    END,
    SKIP,
    bot_actions,
    bot_run,
    replay_of,
    slower_run,
    tick,
)

TENTWOOD = get_game("tentwood")


def judge(data):
    return judging.judge(Replay.load(data))


def fingerprint(slug, actions):
    return judge(replay_of(slug, actions)).fingerprint


def is_tick(action):
    return action["type"] == "tick"


def test_a_bots_run_is_ranked_by_its_own_score(game):
    run = bot_run(game.slug, levels=2)
    ranked = judge(run)
    assert (ranked.replay.score, ranked.level, ranked.skipped) == (run["score"], 3, False)
    assert ranked.replay.last_state(game).score == run["score"] > 0


@pytest.mark.parametrize("error", [1, -1, 100_000])
def test_a_forged_score_is_refused_with_the_true_one(game, error):
    run = bot_run(game.slug)
    with pytest.raises(InputError, match=f"but its actions score {run['score']:,}$"):
        judge({**run, "score": run["score"] + error})


def test_a_custom_level_is_refused_even_if_it_is_the_seeds_own(game):
    level = game.observe(game.init(7))
    with pytest.raises(InputError, match="custom level"):
        judge({**bot_run(game.slug), "level": level})


def test_a_late_start_is_refused(game):
    with pytest.raises(InputError, match="late start"):
        judge({**bot_run(game.slug), "startAt": 2})


def test_a_run_with_no_points_is_refused(game):
    with pytest.raises(InputError, match="banked no points, so"):
        judge(replay_of(game.slug, [END]))


def test_only_what_was_played_is_kept(game):
    actions = bot_actions(game.slug)
    noisy = [each for action in actions for each in ({**action, "note": "<b>"}, "nonsense")]
    kept = judge(replay_of(game.slug, [*noisy, END, tick()])).replay
    assert [game.decode(action) for action in kept.actions] == [*map(game.decode, [*actions, END])]
    assert "<b>" not in str(kept.dump())


def test_a_refused_action_is_not_kept():
    actions = bot_actions("glowmarch")
    assert judge(replay_of("glowmarch", [tick(), *actions])) == judge(
        replay_of("glowmarch", actions)
    )


class TestDaylight:
    @pytest.mark.parametrize(
        ("before", "after"),
        [([], []), ([tick(50)], []), ([tick(0)], []), ([], [tick(50)]), ([], [SKIP, tick(50)])],
        ids=["no tick", "refused", "malformed", "after the last point", "after a skip"],
    )
    def test_a_run_that_scored_only_while_it_stood_still_is_refused(self, before, after):
        moves = [action for action in bot_actions("tentwood", levels=2) if not is_tick(action)]
        with pytest.raises(InputError, match="daylight never ran"):
            judge(replay_of("tentwood", [*before, *moves, *after, END]))

    def test_a_run_that_ends_at_nightfall_is_ranked(self):
        run = replay_of("tentwood", [*bot_actions("tentwood"), tick(10**18)])
        assert judge(run).replay.score == 150


class TestSkips:
    def test_only_the_score_before_the_first_skip_is_ranked(self):
        # Camp 3 is the same whichever way it is reached.
        third = bot_actions("tentwood", levels=3)[len(bot_actions("tentwood", levels=2)) :]
        run = replay_of("tentwood", [*bot_actions("tentwood"), SKIP, *third, END])
        ranked = judge(run)
        assert run["score"] == 150 + 210
        assert (ranked.replay.score, ranked.level, ranked.skipped) == (150, 2, True)
        assert ranked.replay.last_state(TENTWOOD).score == 150

    def test_a_claim_cannot_raise_the_score_before_a_skip(self):
        run = replay_of("tentwood", [*bot_actions("tentwood"), SKIP])
        assert judge({**run, "score": 199_999}).replay.score == 150

    def test_a_claim_below_the_score_before_a_skip_is_forged(self):
        run = replay_of("tentwood", [*bot_actions("tentwood"), SKIP])
        with pytest.raises(InputError, match="claims 149, but its actions score 150"):
            judge({**run, "score": 149})

    def test_a_skip_that_was_refused_is_no_skip(self):
        run = replay_of("tentwood", [*bot_actions("tentwood"), END, SKIP])
        assert not judge(run).skipped

    def test_a_flood_of_skips_makes_no_camp(self, monkeypatch):
        made, generate = [], camps.generate
        monkeypatch.setattr(camps, "generate", lambda *key: made.append(key) or generate(*key))
        flood = {**replay_of("tentwood", []), "actions": [SKIP] * MAX_ACTIONS}
        with pytest.raises(InputError, match="no points before its first skip"):
            judge(flood)
        assert set(made) == {(7, 1, 1)}


class TestGuard:
    def test_a_claim_past_the_guard_is_refused(self):
        run = replay_of("tentwood", [*bot_actions("tentwood"), SKIP])
        assert judge({**run, "score": 200_000})
        with pytest.raises(InputError, match="200,001 is past the guard of 200,000"):
            judge({**run, "score": 200_001})

    def test_a_true_score_past_the_guard_is_refused_whatever_is_claimed(self, monkeypatch):
        monkeypatch.setattr(TENTWOOD.ranking, "guard", 300)
        with pytest.raises(InputError, match="330 is past the guard"):
            judge({**bot_run("tentwood", levels=2), "score": 300})


class TestWork:
    def test_a_loop_of_retries_is_refused_before_it_is_played(self, monkeypatch):
        loop = [{"type": "start"}, *[tick(600), {"type": "retry"}] * 2_000]
        run = {**replay_of("glowmarch", []), "actions": loop}
        monkeypatch.setattr(judging, "_Rerun", None)
        with pytest.raises(InputError, match="at most 1,000,000 ticks"):
            judge(run)

    def test_a_run_may_reach_the_tick_limit_but_not_pass_it(self, monkeypatch):
        monkeypatch.setattr(judging, "MAX_TICKS", 5)
        first, *rest = (action for action in bot_actions("tentwood") if not is_tick(action))
        assert judge(replay_of("tentwood", [first, tick(5), *rest])).level == 2
        with pytest.raises(InputError, match="at most 5 ticks"):
            judge(replay_of("tentwood", [first, tick(6), *rest]))

    def test_ticks_after_a_skip_count_towards_no_limit(self):
        run = replay_of("tentwood", [*bot_actions("tentwood"), SKIP])
        run["actions"] += [tick(600)] * (judging.MAX_TICKS // 600 + 1)
        assert judge(run).replay.score == 150

    def test_a_run_may_reach_the_limit_on_malformed_actions_but_not_pass_it(self, monkeypatch):
        monkeypatch.setattr(judging, "MAX_MALFORMED", 2)
        run = bot_run("tentwood")
        assert judge({**run, "actions": [None] * 2 + run["actions"]}).level == 2
        with pytest.raises(InputError, match="over 2 of this run's actions are malformed"):
            judge({**run, "actions": [None] * 3 + run["actions"]})

    def test_a_run_may_reach_the_level_limit_but_not_pass_it(self, game, monkeypatch):
        monkeypatch.setattr(judging, "MAX_LEVELS", 2)
        assert judge(bot_run(game.slug, levels=1)).level == 2
        with pytest.raises(InputError, match="at most level 2"):
            judge(bot_run(game.slug, levels=2))


def one_by_one(actions):
    """Each tick on its own. The bots never ask for more ticks than they get."""
    return [
        each
        for action in actions
        for each in ([{"type": "tick"}] * action["count"] if is_tick(action) else [action])
    ]


RESPELLINGS = {
    "ticks split": one_by_one,
    "extra keys": lambda actions: [{**action, "why": "because"} for action in actions],
    "refused actions": lambda actions: [tick(), None, *actions, {"type": "fly"}],
    "whole floats": lambda actions: [
        {key: float(value) if isinstance(value, int) else value for key, value in action.items()}
        for action in actions
    ],
    "ended": lambda actions: [*actions, END],
    "ended later": lambda actions: [*actions, tick(9), END, tick()],
}


class TestDuplicates:
    @pytest.mark.parametrize("respell", RESPELLINGS.values(), ids=RESPELLINGS)
    def test_another_spelling_is_the_same_run(self, game, respell):
        actions = bot_actions(game.slug)
        assert fingerprint(game.slug, respell(actions)) == fingerprint(game.slug, actions)

    def test_cycling_grass_and_what_follows_a_skip_make_no_new_run(self):
        actions = bot_actions("tentwood")
        cycled = [a if is_tick(a) else {"type": "cycle", "cell": a["cell"]} for a in actions]
        taken = {*TENTWOOD.observe(TENTWOOD.init(7))["trees"], *(a.get("cell") for a in actions)}
        grass = {"type": "setMark", "cell": min(set(range(99)) - taken), "mark": 2}
        copy = [{"type": "sweep"}, grass, *cycled, SKIP, {"type": "hint"}]
        assert fingerprint("tentwood", copy) == fingerprint("tentwood", actions)

    def test_moves_taken_back_at_once_make_no_new_run(self):
        actions = bot_actions("glowmarch")
        there_and_back = [{"type": "setPace", "pace": pace} for pace in ("steady", "normal")]
        copy = [each for action in actions for each in (*there_and_back, action)]
        assert fingerprint("glowmarch", copy) == fingerprint("glowmarch", actions)

    def test_the_same_score_by_other_timing_is_another_run(self):
        runs = [judge(slower_run(ticks)) for ticks in (1, 2)]
        assert runs[0].replay.score == runs[1].replay.score
        assert runs[0].fingerprint != runs[1].fingerprint

    def test_the_same_moves_left_to_bring_more_home_are_another_run(self):
        gnaw = bot_actions("glowmarch")[0]
        actions = [gnaw, {"type": "start"}, tick(400)]
        short, long = (judge(replay_of("glowmarch", [*actions, tick(n)])) for n in (100, 200))
        assert short.replay.score < long.replay.score
        assert short.fingerprint != long.fingerprint

    def test_a_run_that_goes_further_is_another_run(self, game):
        short, long = (bot_actions(game.slug, levels=levels) for levels in (1, 2))
        assert fingerprint(game.slug, short) != fingerprint(game.slug, long)
