"""The table of calls, without a server."""

import json

import pytest

from glowwood.core.errors import InputError
from glowwood.play import calls
from glowwood.play.daily import is_reserved

TODAY = 20310309


def ask(name, answer=calls.answer, **request):
    reply = answer(name, json.dumps(request).encode(), TODAY)
    return reply and json.loads(reply)


def test_init_and_action_answer_as_the_public_api_does(client, game):
    start = ask("init", game=game.slug, seed=7, startAt=2)
    assert start == client.get(f"/api/games/{game.slug}/init?seed=7&startAt=2").json()
    turn = {"state": start["state"], "actions": [{"type": "endRun"}]}
    expected = client.post(f"/api/games/{game.slug}/action", json=turn).json()
    for answer in (calls.answer, calls.answer_quickly):
        assert ask("action", answer, game=game.slug, **turn) == expected


def test_slow_work_has_no_quick_answer():
    assert ask("init", calls.answer_quickly, game="tentwood", seed=7) is None
    state = ask("init", game="tentwood", seed=7)["state"]
    skip = {"game": "tentwood", "state": state, "actions": [{"type": "breakCamp"}]}
    assert ask("action", calls.answer_quickly, **skip) is None


def test_a_request_cannot_choose_what_day_it_is():
    with pytest.raises(InputError, match="today's seed"):
        ask("tentwood/practice", seed=TODAY, today=TODAY + 1)


@pytest.mark.parametrize("name", [*calls.CALLS, "no/such"])
@pytest.mark.parametrize("body", [b"[", b"7", b"\xff"])
def test_a_bad_body_or_name_is_bad_input(name, body):
    with pytest.raises(InputError):
        calls.answer(name, body, TODAY)


def test_today_and_later_days_are_reserved_and_no_other_seed_is():
    seeds = [TODAY, TODAY + 1, 20320229, TODAY - 1, 20330229, 20311301, 20310400, -TODAY, 10**15]
    assert [seed for seed in seeds if is_reserved(seed, TODAY)] == seeds[:3]
