"""A Hypothesis strategy for real mid-game requests with some parts changed."""

from hypothesis import strategies as st

from glowwood import GAMES
from tests.playing import random_run

EDGES = [-1, 0, 1, 2, 17, 200, 359, 360, 600, 100_000, 10**12, 10**18, 2**53, -(2**63), 10**40]
WORDS = ["waiting", "playing", "stageClear", "stageIntro", "done", "steady", "curled", "gnawing"]
WORDS += ["falling", "burrowing", "shelf", "puffcap", "curl", "glowmarch", "tentwood", ""]
JUNK = [None, True, False, 0.5, -0.0, 1e308, "\0", "²", "💥", [], {}, [[]], [None], {"": 0}]
ROUTES = ["action"] * 6 + ["validate", "init"]
PROBES = [{"type": "tick", "count": 600}, {"type": "hint"}, {"type": "undo"}, {"type": "retry"}]


def mutated(rng, value):
    """`value` with one part changed, and most often to something of the same type."""
    if value in (None, "", [], {}) or rng.random() < 0.06:
        return rng.choice(rng.choice([JUNK, EDGES, WORDS]))
    if isinstance(value, dict):
        key = rng.choice(list(value))
        if rng.random() < 0.05:
            return {other: item for other, item in value.items() if other != key}
        return value | {key: mutated(rng, value[key])}
    if isinstance(value, str) and len(value) < 12:
        return rng.choice(WORDS)
    if isinstance(value, list | str):
        at = rng.randrange(len(value))
        part = rng.choice("012.x*><H#o~=é") if isinstance(value, str) else [mutated(rng, value[at])]
        return value[:at] + part * rng.choice([1, 1, 1, 0, 2]) + value[at + 1 :]
    return rng.choice([value + rng.randint(-20, 20), value + 1, value - 1, rng.choice(EDGES)])


def request(rng):
    """A path and a body: a state, a level or an action that was real before it was changed."""
    game, route = rng.choice(list(GAMES.values())), rng.choice(ROUTES)
    state, action = rng.choice(random_run(game.slug, 1))
    data = game.observe(state) if route == "init" else game.dump_state(state)
    for _ in range(rng.choice([1, 1, 1, 2, 3])):
        data = mutated(rng, data)
    actions = rng.choices([*PROBES, action, action], k=rng.randint(1, 3))
    if rng.random() < 0.1:
        actions = mutated(rng, actions)
    body = {"level": data} if route == "init" else {"state": data, "actions": actions}
    return f"/api/games/{game.slug}/{route}?view={rng.choice(['json', 'text'])}", body


def requests():
    # One seeded generator a case is several times quicker than a draw for every choice.
    return st.randoms(use_true_random=True).map(request)


def check_reply(response):
    assert response.status_code in (200, 400), response.text
    assert response.status_code == 200 or response.json()["message"]
