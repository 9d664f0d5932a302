"""Episodes on a pack's levels, and on a level of one's own."""

import re

import pytest

from glowwood import GAMES, Episode, InputError
from glowwood.agents.bots import bot_of
from tests.agents.playing import small_pack, verified_score

each_game = pytest.mark.parametrize("game", GAMES)


def first_of(game, **limits):
    return Episode(game, pack=small_pack(game), level_id="a", **limits)


def tent(cell, mark=1):
    return {"type": "setMark", "cell": cell, "mark": mark}


def answer(episode, game="tentwood"):
    return bot_of(GAMES[game], "reference")(episode.observe())


@each_game
def test_a_level_is_cleared_and_its_replay_verifies(game):
    episode = first_of(game)
    episode.play(answer(episode, game))
    result = episode.result()
    assert (result.id, result.grade, result.levels_cleared, result.par) == ("a", 1, 1, None)
    assert episode.text().endswith("The episode is over: the level is cleared.")
    assert verified_score(episode.replay().dump()) == result.score > 0


@each_game
def test_the_views_leave_out_what_does_not_count(game):
    pointless = re.compile("score|daylight|hints left|worth|level 1 of", re.IGNORECASE)
    on_a_ladder = Episode(game, 0)
    assert pointless.search(on_a_ladder.text())
    assert not pointless.search(first_of(game).text())
    assert on_a_ladder.png() != first_of(game).png()


@each_game
def test_the_briefing_offers_only_what_one_attempt_allows(game):
    actions = first_of(game).briefing().partition("### Actions")[2]
    assert "Gives the level up" in actions
    assert not re.search("score|bonus|empty \\(0\\)", actions)


@each_game
def test_the_briefings_example_is_accepted(game):
    for episode in (first_of(game), Episode(game, 7)):
        turn = episode.play(episode.briefing().splitlines()[-1])
        assert (turn.applied, turn.reason) == (2, None)


@each_game
@pytest.mark.parametrize("turn", ["Hmm.", [], [{"type": "dance"}]])
def test_the_budget_of_turns_is_exact_and_counts_wasted_ones(game, turn):
    episode = first_of(game, turns=2)
    episode.play(turn)
    assert (episode.over, episode.observe()["episode"]["turnsLeft"]) == (False, 1)
    episode.play(turn)
    result = episode.result()
    assert (result.ending, result.turns, result.refused_actions) == ("budget", 2, 2)


@pytest.mark.parametrize(
    ("game", "action"),
    [("tentwood", "hint"), ("tentwood", "breakCamp"), ("glowmarch", "retry")],
)
def test_there_is_no_help_and_no_second_attempt(game, action):
    episode = first_of(game)
    episode.play(episode.briefing().splitlines()[-1])
    assert episode.play({"type": action}).reason == "not_allowed"
    assert verified_score(episode.replay().dump()) == 0


def test_a_bot_gives_up_when_its_move_is_forbidden():
    episode = first_of("tentwood")
    episode.play({"type": "breakCamp"})
    assert answer(episode) == [{"type": "endRun"}]


def test_a_tent_stays_and_a_conflict_ends_the_attempt():
    episode = first_of("tentwood")
    right, *rest = (action for action in answer(episode) if action["type"] == "setMark")
    episode.play(right)
    cell = right["cell"]
    for action in (
        tent(cell, 0),
        tent(cell, 2),
        {"type": "cycle", "cell": cell},
        {"type": "sweep"},
    ):
        assert episode.play(action).reason == "not_allowed"
    seen = episode.observe()
    beside = next(c for c in (cell + 1, cell + seen["cols"]) if c not in seen["trees"])
    turn = episode.play([tent(beside), *rest])
    assert (turn.applied, turn.dropped) == (1, len(rest))
    assert (episode.result().ending, episode.result().levels_cleared) == ("gameOver", 0)


def test_an_attempt_ends_once_the_quota_is_out_of_reach():
    rows = ["#" * 18] * 18 + ["#>.x" + "#" * 14, "#" * 18]
    level = {"rows": rows, "cohort": 9, "need": 8, "cadence": 50, "clockTicks": 900}
    episode = Episode("glowmarch", pack=[level | {"steadyTicks": 0, "charges": {}}])
    episode.play([{"type": "start"}, {"type": "tick", "count": 30}])
    assert not episode.over, "one may drift"
    episode.play({"type": "tick", "count": 50})
    assert "at most 7 of the 8 needed" in episode.text()
    assert episode.result().ending == "gameOver"


def test_daylight_never_ends_a_level_that_is_not_the_ladders():
    level = small_pack("tentwood")["levels"][0]["level"]
    episode = Episode("tentwood", level=level, budget=400)
    *most, last = (action for action in answer(episode) if action["type"] == "setMark")
    episode.play([*most, *[most[0]] * 300, last])
    assert episode.result().share_of_par == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "needs a level_id"),
        ({"level_id": "z"}, "no level 'z'"),
        ({"level_id": "a", "start_at": 2}, "played alone"),
        ({"level_id": "a", "hints": True}, "without hints"),
    ],
)
def test_bad_settings_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        Episode("tentwood", pack=small_pack("tentwood"), **arguments)
