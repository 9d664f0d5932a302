import json

import pytest

from glowwood.agents.episode import Episode
from glowwood.core.errors import InputError
from glowwood.games import GAMES
from glowwood.games.glowmarch import bot as glowmarch_bot
from glowwood.games.glowmarch.constants import BEAT_TICKS
from glowwood.games.tentwood import bot as tentwood_bot
from tests.agents.playing import play_out, verified_score

HINT, SKIP, SWEEP = {"type": "hint"}, {"type": "breakCamp"}, {"type": "sweep"}
START, RETRY = {"type": "start"}, {"type": "retry"}
LONG_TICK = {"type": "tick", "count": 600}


def tents(episode):
    return [a for a in tentwood_bot.reference(episode.observe()) if a["type"] == "setMark"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_the_replay_bears_out_the_result(game, bot):
    episode = play_out(game, bot)
    assert verified_score(episode.replay().dump()) == episode.result().score


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_scores_par(game):
    episode = play_out(game, "reference", levels=2, start_at=2)
    result = episode.result()
    assert result.score == result.par == verified_score(episode.replay().dump()) > 0
    assert (result.share_of_par, result.ending, result.refused_actions) == (1, "complete", 0)
    assert result.levels_cleared == result.levels_without_hints == 2


@pytest.mark.parametrize("game", GAMES)
def test_the_viewer_opens_the_replay(client, game):
    replay = play_out(game, "greedy").replay().dump()
    assert client.post("/ui/replays/open", json={"replay": replay}).status_code == 200


def test_each_accepted_action_costs_a_second_of_daylight():
    episode = Episode("tentwood", 7)
    episode.play(SWEEP)
    assert episode.observe()["daylightTicks"] == 1500, "the clock has not begun"
    episode.play([*tents(episode)[:2], SWEEP, {"type": "cycle", "cell": -1}])
    assert episode.observe()["daylightTicks"] == 1470


def test_dawdling_runs_out_of_daylight():
    episode = Episode("tentwood", 7)
    turn = episode.play([HINT] + [SWEEP] * 200)
    assert (turn.applied, turn.dropped, turn.news) == (150, 51, ("Daylight ran out.",))
    assert episode.result().ending == "gameOver"


def test_a_skipped_camp_uses_up_a_level():
    episode = Episode("tentwood", 7, levels=3)
    assert episode.play([SKIP] * 50).applied == 1
    episode.play(SKIP)
    episode.play(tents(episode))
    result = episode.result()
    assert result.outcomes == ("skipped", "skipped", "cleared")
    assert (result.ending, result.levels_cleared) == ("complete", 1)
    assert (result.score, result.par) == (210, 150 + 180 + 210)


def test_a_hinted_camp_is_counted_apart():
    episode = Episode("tentwood", 7, levels=2)
    episode.play(HINT)
    episode.play(tents(episode))
    episode.play(tents(episode))
    result = episode.result()
    assert (result.levels_cleared, result.levels_without_hints, result.score) == (2, 1, 60 + 180)


def test_glowmarch_stops_at_the_banner():
    episode = Episode("glowmarch", 7)
    plan = glowmarch_bot.reference(episode.observe())
    turn = episode.play([*plan, *[LONG_TICK] * 5])
    seen = episode.observe()
    assert (turn.applied, turn.dropped) == (len(plan), 5)
    assert (seen["stage"], seen["phase"], seen["beatTicks"]) == (2, "stageIntro", BEAT_TICKS)
    assert seen["episode"]["actionsLeft"] == 500 - len(plan)
    assert "Stage 1 is cleared" in episode.text()


def test_a_retry_loop_runs_into_the_budget():
    episode = Episode("glowmarch", 7, levels=1, budget=21)
    episode.play(START)
    for _ in range(10):
        assert not episode.over
        turn = episode.play([RETRY, LONG_TICK])
        assert (turn.applied, turn.news) == (1, ("The stage starts over.",))
        episode.play({"type": "tick", "count": BEAT_TICKS})
    assert (episode.result().ending, episode.result().score) == ("budget", 0)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "turn",
    [
        None,
        [],
        "",
        "hello",
        7,
        {},
        [[]],
        b"x",
        {"type": "x" * 10_000},
        {"type": "\ud800"},
        object(),
        {"type": "tick", "count": 10**5000},
        {"type": "tick", "count": -(2**53)},
    ],
    ids=lambda turn: type(turn).__name__,
)
def test_nonsense_is_one_refused_action(game, turn):
    episode = Episode(game, 7, levels=1, budget=2)
    assert episode.play(turn).reason == "invalid_action"
    assert episode.observe()["episode"]["reason"] == "invalid_action"
    assert len(episode.report().encode()) < 600
    assert 'A turn looks like this: [{"type": ' in episode.report()
    episode.play(turn)
    assert episode.over
    assert [action["type"] for action in episode.replay().actions] == [*["refused"] * 2, "endRun"]
    assert episode.result().refused_actions == 2
    assert len(json.dumps(episode.replay().actions)) < 400


def test_only_the_action_itself_reaches_the_replay():
    episode = Episode("tentwood", 7)
    episode.play({"type": "sweep", "why": object()})
    assert json.dumps(episode.replay().actions) == '[{"type": "sweep"}, {"type": "endRun"}]'


def test_asking_for_the_result_does_not_end_the_episode():
    episode = Episode("tentwood", 7, levels=1)
    assert episode.result().ending == "stopped"
    episode.replay()
    episode.play(tents(episode))
    assert verified_score(episode.replay().dump()) == 150


def test_the_text_view_says_what_just_happened():
    episode = Episode("tentwood", 7, levels=2, budget=9)
    tree = episode.observe()["trees"][0]
    episode.play([SWEEP, {"type": "cycle", "cell": tree}, HINT])
    happened, standing = episode.text().splitlines()[:2]
    assert happened.startswith("Actions played: 1. Action 2 was refused (tree_cell): ")
    assert happened.endswith("Later actions dropped, at no cost: 1.")
    assert standing == "Level 1 of 2. Actions left: 7."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", 1), "no game 'chess'"),
        (("tentwood", "7"), "bad seed"),
        (("tentwood", 1, 0), "levels must be from 1"),
        (("tentwood", 1, 1, 0), "budget must be from 1"),
        (("tentwood", 1, 1, 10**6), "budget must be from 1"),
    ],
)
def test_bad_settings_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        Episode(*arguments)
