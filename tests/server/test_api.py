"""The routes of the agent API."""

import json

import pytest

from tests.games.glowmarch.drawing import level
from tests.games.tentwood.camping import SMALL
from tests.playing import bot_replay

TURN = {"state", "observation", "legalActions", "score", "gameOver"}
MARCH, TENTS = "/api/games/glowmarch", "/api/games/tentwood"


@pytest.fixture
def api(game):
    return f"/api/games/{game.slug}"


@pytest.fixture
def state(game):
    return game.dump_state(game.init(7))


def post(client, path, **body):
    response = client.post(path, json=body)
    assert response.status_code == 200, response.text
    return response.json()


def complaint(response, status=400):
    assert response.status_code == status
    return response.json()["message"]


def test_the_index_lists_the_games_with_absolute_urls_that_work(client):
    index = client.get("/api/games").json()
    assert set(index) == {"service", "description", "howToPlay", "docs", "count", "games"}
    assert index["count"] == len(index["games"]) == 2
    for url in [index["docs"], *(g[key] for g in index["games"] for key in ("initUrl", "docsUrl"))]:
        assert url.startswith("http://testserver.local/")
        assert client.get(url).status_code == 200


def test_urls_follow_a_proxys_headers(client):
    headers = {"X-Forwarded-Host": "games.example, inner", "X-Forwarded-Proto": "https"}
    assert (
        client.get("/api/games", headers=headers).json()["docs"] == "https://games.example/docs/api"
    )
    assert "https://games.example/openapi.json" in client.get("/llms.txt", headers=headers).text
    assert "Host" in complaint(client.get("/docs/api", headers={"X-Forwarded-Host": "x)<b>"}))


def test_init_gives_the_engines_own_first_turn(client, game, api, state):
    turn = client.get(f"{api}/init?seed=7").json()
    assert set(turn) == TURN | {"seed", "ladder", "spec"}
    assert set(turn["spec"]) == {"goal", "scoring", "rules", "actionGrammar"}
    assert (turn["seed"], turn["ladder"], turn["state"]) == (7, 1, state)
    assert turn["observation"] == game.observe(game.init(7))
    assert turn["legalActions"] == game.legal_actions(game.init(7))


def test_init_takes_its_options_from_the_query_or_the_body(client, game, api):
    expected = game.dump_state(game.init(-3, start_at=4))
    assert client.get(f"{api}/init?seed=-3&startAt=4&ladder=1").json()["state"] == expected
    assert client.post(f"{api}/init?seed=-3&startAt=4").json()["state"] == expected
    assert post(client, f"{api}/init", seed=-3.0, startAt=4)["state"] == expected


def test_a_seed_is_drawn_when_none_is_given_and_zero_is_a_seed(client, api):
    assert len({client.get(f"{api}/init").json()["seed"] for _ in range(3)}) > 1
    assert post(client, f"{api}/init", seed=0)["seed"] == 0


@pytest.mark.parametrize(
    "query", ["seed=abc", "seed=", "seed=1.5", f"seed={2**53}", "startAt=0", "ladder=2", "view=x"]
)
def test_a_bad_option_is_named(client, api, query):
    assert query.split("=")[0] in complaint(client.get(f"{api}/init?{query}"))


def test_a_replays_actions_sent_one_by_one_give_its_score(client, game, api, state):
    replay, turn = bot_replay(game.slug), {"state": state}
    for action in replay.actions:
        turn = post(client, f"{api}/action", state=turn["state"], action=action)
        assert turn["ok"]
    assert turn["score"] == replay.score > 0


@pytest.mark.parametrize("action", [None, "tick", {"type": "tick"}])
def test_a_refusal_is_a_200_with_the_state_unchanged(client, api, state, action):
    turn = post(client, f"{api}/action", state=state, action=action)
    assert set(turn) >= TURN | {"reason", "message"}
    assert (turn["ok"], turn["state"]) == (False, state)


def test_a_batch_runs_through_the_clock_starting_and_stops_at_a_change_of_phase(client):
    state = post(client, f"{MARCH}/init", level=level(">H"))["state"]
    actions = [{"type": "start"}, *[{"type": "tick", "count": 5}] * 9]
    turn = post(client, f"{MARCH}/action", state=state, actions=actions)
    assert (turn["ok"], turn["applied"], turn["observation"]["beatTicks"]) == (True, 3, 60)


def test_a_batch_runs_on_from_the_banner_but_not_back_into_it(client):
    state = post(client, f"{MARCH}/init", level=level(">."))["state"]
    turn = post(client, f"{MARCH}/action", state=state, action={"type": "start"})
    actions = [{"type": "retry"}, {"type": "tick", "count": 60}, {"type": "tick"}]
    turn = post(client, f"{MARCH}/action", state=turn["state"], actions=actions)
    assert turn["applied"] == 1
    assert post(client, f"{MARCH}/action", state=turn["state"], actions=actions[1:])["applied"] == 2


def test_a_batch_stops_at_a_change_of_level_or_at_a_refusal(client):
    state = post(client, f"{TENTS}/init", level=SMALL)["state"]

    def pitch(*cells):
        actions = [{"type": "cycle", "cell": cell} for cell in cells]
        return post(client, f"{TENTS}/action", state=state, actions=actions)

    solved, refused = pitch(0, 7, 13, 2), pitch(0, 1, 7)
    assert (solved["ok"], solved["applied"], any(solved["observation"]["marks"])) == (
        True,
        3,
        False,
    )
    assert (refused["reason"], refused["applied"]) == ("tree_cell", 1)
    assert sum(refused["observation"]["marks"]) == 1
    assert (pitch()["applied"], pitch()["state"]) == (0, state)


@pytest.mark.parametrize("times", [1, 300])
def test_validate_judges_each_action_against_the_one_state(client, api, state, times):
    actions = [{"type": "endRun"}, {"type": "endRun"}, 3] * times
    results = post(client, f"{api}/validate", state=state, actions=actions)["results"]
    assert [result.get("reason") for result in results] == [None, None, "invalid_action"] * times
    assert results[0] == {"ok": True}


def test_the_text_view_has_a_text_observation_and_no_placements(client, game, api, state):
    first = client.get(f"{api}/init?seed=7&view=text").json()
    later = post(client, f"{api}/action?view=text", state=state, action=None)
    for turn in (first, later):
        assert turn["observation"] == game.describe(game.observe(game.init(7)))
        assert turn["legalActions"]
        assert all(action["type"] != "place" for action in turn["legalActions"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_body_is_json_whatever_its_content_type(client, api, state, encoding):
    body = json.dumps({"state": state, "action": {"type": "endRun"}}).encode(encoding)
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert client.post(f"{api}/action", content=body, headers=headers).json()["gameOver"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "state"),
        (b'{"state": {', "not JSON"),
        (b"\xff\xfe", "not JSON"),
        (b"[]", "object"),
        (b'{"state": {}}', "`action` or `actions`"),
        (b'{"state": {}, "action": 1, "actions": []}', "`action` or `actions`"),
        (b'{"state": {}, "actions": 1}', "actions"),
        (b'{"state": {}, "actions": [' + b"1," * 2000 + b"1]}", "at most 2,000"),
        (b'{"state": ' + b"9" * 5000 + b', "action": 1}', "not JSON"),
        (b"[" * 101 + b"]" * 101, "nested"),
        (b"[" * 100_000, "nested"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_body_is_a_400_that_names_the_cause(client, api, body, cause):
    assert cause in complaint(client.post(f"{api}/action", content=body))


def test_unknown_games_routes_and_methods_and_large_bodies_get_json_errors(client):
    assert "glowmarch, tentwood" in complaint(client.get("/api/games/chess/init"), 404)
    assert complaint(client.get("/nowhere"), 404)
    assert complaint(client.get(f"{TENTS}/action"), 405)
    assert "bytes" in complaint(client.post(f"{TENTS}/action", content=b" " * 300_000), 413)


def test_a_batch_that_would_take_too_long_is_refused(client):
    crowd = level(">.................", cohort=200, cadence=1, clockTicks=100_000)
    state = post(client, f"{MARCH}/init", level=crowd)["state"]
    body = {"state": state, "actions": [{"type": "start"}] + [{"type": "tick", "count": 600}] * 99}
    assert "send fewer" in complaint(client.post(f"{MARCH}/action", json=body))


def test_the_api_and_its_manual_and_nothing_else_allow_any_origin(client):
    def allowed(response):
        return response.headers.get("access-control-allow-origin")

    preflight = client.options(f"{TENTS}/action", headers={"Origin": "https://other.example"})
    assert (preflight.status_code, allowed(preflight)) == (204, "*")
    assert "POST" in preflight.headers["access-control-allow-methods"]
    assert allowed(client.get("/api/games")) == allowed(client.get("/api/games/x/init")) == "*"
    for path in ("/llms.txt", "/docs/api", "/docs/api/tentwood", "/openapi.json"):
        assert allowed(client.get(path)) == "*"
    assert allowed(client.get("/ui/today")) is allowed(client.get("/")) is None
