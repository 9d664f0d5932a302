"""Hypothesis strategies for real mid-game requests with some parts changed."""

from hypothesis import strategies as st

from glowwood import GAMES
from tests.playing import random_run

EDGES = [-1, 0, 1, 2, 17, 200, 359, 360, 600, 100_000, 10**12, 10**18, 2**53, -(2**63), 10**40]
WORDS = ["waiting", "playing", "stageClear", "stageIntro", "done", "steady", "curled", "gnawing"]
WORDS += ["falling", "burrowing", "shelf", "puffcap", "curl", "glowmarch", "tentwood", ""]
SCALARS = st.none() | st.booleans() | st.sampled_from(EDGES + WORDS) | st.text(max_size=5)
JUNK = st.recursive(
    SCALARS | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def mutated(draw, value):
    """`value` with one part changed, and most often to something of the same type."""
    if not draw(st.integers(0, 11)):
        return draw(JUNK)
    if isinstance(value, dict) and value:
        key = draw(st.sampled_from(list(value)))
        if draw(st.integers(0, 19)):
            return value | {key: mutated(draw, value[key])}
        return {other: item for other, item in value.items() if other != key}
    if isinstance(value, list | str) and value:
        at = draw(st.integers(0, len(value) - 1))
        if isinstance(value, str):
            changed = draw(st.sampled_from("012.x*><H#o~=é"))
            if len(value) < 12:
                return draw(st.sampled_from(WORDS))
        else:
            changed = [mutated(draw, value[at])]
        return value[:at] + changed * draw(st.sampled_from([1, 1, 1, 0, 2])) + value[at + 1 :]
    if isinstance(value, int):
        return draw(st.integers(-20, 20).map(value.__add__) | st.sampled_from(EDGES))
    return draw(JUNK)


@st.composite
def requests(draw):
    """A path and a body: a state, a level or an action that was real before it was changed."""
    game = GAMES[draw(st.sampled_from(list(GAMES)))]
    run = random_run(game.slug, 1)
    state, action = run[draw(st.integers(0, len(run) - 1))]
    route = draw(st.sampled_from(["action"] * 6 + ["validate", "init"]))
    data = game.observe(state) if route == "init" else game.dump_state(state)
    for _ in range(draw(st.sampled_from([1, 1, 1, 2, 3]))):
        data = mutated(draw, data)
    others = [{"type": "tick", "count": 600}, {"type": "hint"}, {"type": "undo"}, action]
    actions = draw(st.lists(st.sampled_from(others), min_size=1, max_size=3))
    if not draw(st.integers(0, 9)):
        actions = mutated(draw, actions)
    body = {"level": data} if route == "init" else {"state": data, "actions": actions}
    view = draw(st.sampled_from(["json", "text"]))
    return f"/api/games/{game.slug}/{route}?view={view}", body


def check_reply(response):
    assert response.status_code in (200, 400), response.text
    assert response.status_code == 200 or response.json()["message"]
