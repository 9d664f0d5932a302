"""States come from clients, and may be anything."""

import json

import pytest
from hypothesis import given, settings

from tests.games.glowmarch.drawing import GAME as GLOWMARCH
from tests.games.glowmarch.drawing import Run as March
from tests.games.tentwood.camping import GAME as TENTWOOD
from tests.games.tentwood.camping import SMALL
from tests.games.tentwood.camping import Run as Camp
from tests.server.mutations import check_reply, requests

MARCH = GLOWMARCH.dump_state(March(">...", cohort=3).after_steps(1).state)
CAMP = TENTWOOD.dump_state(Camp(SMALL).pitch(0).state)
WALKER = [0, 1, 1, "walking", 9, 0, 0]


def send(client, slug, state, action=None):
    body = {"state": state, "action": action or {"type": "tick", "count": 600}}
    return client.post(f"/api/games/{slug}/action", json=body)


@pytest.mark.parametrize(
    ("state", "change", "cause"),
    [
        (MARCH, {"version": 2}, "unknown state version"),
        (MARCH, {"ladder": 0}, "unknown ladder"),
        (MARCH, CAMP, "from 'tentwood'"),
        (MARCH, {"stage": 10**18}, "the level must be"),
        (MARCH, {"seed": 2**53}, "seed"),
        (MARCH, {"chalkbacks": [[0, 360, *WALKER[2:]]]}, "off the grid"),
        (MARCH, {"chalkbacks": [[0, 30, *WALKER[2:]]]}, "inside rock"),
        (MARCH, {"chalkbacks": [[*WALKER[:4], 0, 0, 0]]}, "counter"),
        (MARCH, {"chalkbacks": [WALKER] * 5000}, "not those spawned"),
        (MARCH, {"chalkbacks": [WALKER] * 2, "spawned": 2}, "ids"),
        (MARCH, {"cavern": MARCH["cavern"] | {"cadence": 0}}, "cadence"),
        (MARCH, {"cavern": MARCH["cavern"] | {"cohort": 10**6}}, "cohort"),
        (MARCH, {"terrain": ">"}, "1 cells"),
        (MARCH, {"clockTicks": 0}, "clockTicks"),
        (MARCH, {"wear": [[1, 2]]}, "crust"),
        (MARCH, {"sigils": [[-1, "curl"]]}, "sigils"),
        (MARCH, {"sigils": [[2, "curl"]]}, "curl charges"),
        (MARCH, {"works": [["shelf", [2], "#", 5]]}, "does not match"),
        (CAMP, {"marks": "000"}, "3 marks for 16 cells"),
        (CAMP, {"marks": "0" * 7 + "é" + "0" * 8}, "a mark is"),
        (CAMP, {"marks": "1" * 16}, "tree"),
        (CAMP, {"camp": 10**18}, "the level must be"),
        (CAMP, {"daylightTicks": 3001}, "daylightTicks"),
        (CAMP, {"puzzle": SMALL | {"trees": [99]}}, "tree"),
        (CAMP, {"puzzle": SMALL | {"rows": 10**9}}, "50"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_state_is_a_400_that_names_the_cause(client, state, change, cause):
    response = send(client, state["game"], state | change)
    assert response.status_code == 400
    assert cause in response.json()["message"]


@pytest.mark.parametrize("state", [MARCH, CAMP], ids=["glowmarch", "tentwood"])
def test_a_truncated_state_names_what_is_missing(client, state):
    for field in state:
        rest = {key: value for key, value in state.items() if key != field}
        assert f"`{field}`" in send(client, state["game"], rest).json()["message"]


def test_a_million_bodies_are_too_large_a_body(client):
    crowd = ",".join([json.dumps(WALKER)] * 10**6)
    body = f'{{"state": {{"chalkbacks": [{crowd}]}}}}'
    assert client.post("/api/games/glowmarch/action", content=body).status_code == 413


def test_a_hint_in_a_forged_camp_with_no_solution_does_nothing(client):
    forged = CAMP | {"puzzle": SMALL | {"rowClues": [0, 0, 3, 0]}}
    assert send(client, "tentwood", forged, {"type": "hint"}).json()["state"] == forged


def test_a_hint_in_a_forged_camp_with_a_huge_search_is_answered(client):
    trees = [cell for cell in range(2500) if (cell % 50 + 2 * (cell // 50)) % 5 == 0]
    clues = [10] * 50
    puzzle = {"rows": 50, "cols": 50, "trees": trees, "rowClues": clues, "colClues": clues}
    forged = CAMP | {"puzzle": puzzle, "marks": "0" * 2500}
    assert send(client, "tentwood", forged, {"type": "hint"}).status_code == 200


@settings(max_examples=400)
@given(call=requests())
def test_no_change_to_a_real_request_breaks_the_server(client, call):
    path, body = call
    check_reply(client.post(path, json=body))
