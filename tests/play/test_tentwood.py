import pytest

from glowwood.core.data import plain
from glowwood.games import GAMES
from glowwood.games.tentwood import camps, deductions, formats, search
from glowwood.games.tentwood.tiers import TIER_NAMES
from glowwood.play.tentwood import advice as advising
from glowwood.play.tentwood import practice
from glowwood.server import today
from tests.games.tentwood.puzzles import COUNTING_ALONE, DEEP

GAME = GAMES["tentwood"]
KNOWN = "5x5:ebbcce,3,0,1,1,0,1,1,1,1,1"
[SOLUTION] = search.solutions(formats.read_level(KNOWN))


def mark(cell, kind=1):
    return {"type": "setMark", "cell": cell, "mark": kind}


def after(*actions, seed=7):
    state = GAME.init(seed, level=KNOWN)
    for action in actions:
        state = GAME.step(state, action)
    return state


@pytest.fixture
def ask(client):
    def post(route, status=200, **body):
        if "state" in body:
            body["state"] = GAME.dump_state(body["state"])
        response = client.post(f"/ui/tentwood/{route}", json=body)
        assert response.status_code == status, response.text
        return response.json()

    return post


def test_play_gives_the_engines_state_and_the_rules_that_tents_break(ask):
    actions = [mark(0), {"type": "tick", "count": 4}, mark(1)]
    turn = ask("play", state=after(), actions=actions)
    assert turn["state"] == GAME.dump_state(after(*actions))
    assert turn["applied"] == 3
    assert turn["faults"] == {
        "0": ["touching", "rowOver"],
        "1": ["touching", "rowOver", "colOver", "noTree"],
    }


def test_play_stops_at_a_refusal(ask):
    turn = ask("play", state=after(), actions=[mark(0), mark(5), mark(1)])
    assert turn["applied"] == 1
    assert turn["refusal"] == "tree_cell"


def test_play_names_the_cell_of_a_hint(ask):
    turn = ask("play", state=after(mark(4)), actions=[{"type": "hint"}, mark(0)])
    assert (turn["applied"], turn["hinted"], turn["solution"]) == (1, 4, None)


@pytest.mark.parametrize("last", [mark(SOLUTION[-1]), {"type": "hint"}])
def test_play_stops_at_a_solved_camp_and_shows_it(ask, last):
    turn = ask("play", state=after(*map(mark, SOLUTION[:-1])), actions=[last, mark(0, 2)])
    assert (turn["applied"], turn["solution"]) == (1, list(SOLUTION))
    assert not any(turn["observation"]["marks"])


def test_a_skipped_camp_keeps_its_secret(ask):
    turn = ask("play", state=after(), actions=[{"type": "breakCamp"}] * 2)
    assert (turn["observation"]["camp"], turn["solution"]) == (2, None)


@pytest.mark.parametrize(
    ("order", "puzzle"),
    [
        ({"seed": 3, "level": 9}, lambda: camps.generate(3, 9)),
        ({"seed": 3, "rows": 6, "cols": 9, "tier": 3}, lambda: camps.make(6, 9, 3, 3)),
        ({"puzzle": f"\ufeff {KNOWN}\r\n"}, lambda: formats.read_level(KNOWN)),
    ],
)
def test_practice_gives_the_puzzle_ordered_and_what_a_replay_needs(ask, order, puzzle):
    start = ask("practice", **order)
    state = GAME.load_state(start["state"])
    assert state.puzzle == puzzle()
    assert state == GAME.init(start["seed"], level=start["level"], start_at=state.camp)


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ({"level": 0}, "from 1"),
        ({"rows": 8, "cols": 40, "tier": 1}, f"to {practice.MAX_SIDE} rows"),
        ({"rows": 8, "cols": 8, "tier": 9}, "tier"),
        ({"puzzle": KNOWN.replace(",3,0,", ",0,3,")}, "no solution"),
        ({"seed": 2**53}, "seed"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(ask, order, cause):
    assert cause in ask("practice", 400, **order)["message"]


def test_todays_seed_gets_neither_practice_nor_advice(ask):
    seed = today.seed_of(today.today())
    assert "today's seed" in ask("practice", 400, seed=seed)["message"]
    assert "today's seed" in ask("why", 400, state=after(seed=seed))["message"]


@pytest.mark.parametrize("route", ["play", "why"])
def test_a_damaged_state_is_a_400(client, route):
    state = GAME.dump_state(after()) | {"marks": "1"}
    response = client.post(f"/ui/tentwood/{route}", json={"state": state, "actions": []})
    assert response.status_code == 400


def test_every_tier_is_on_offer(client):
    assert client.post("/ui/tentwood/choices").json()["tiers"] == list(TIER_NAMES.values())


def test_why_gives_the_next_deduction(ask):
    state = after(mark(SOLUTION[0]))
    step, advice = deductions.next_step(state.puzzle, SOLUTION[:1], []), ask("why", state=state)
    assert (advice["kind"], advice["sentence"]) == ("deduction", step.sentence)
    assert (advice["tents"], advice["grass"]) == (list(step.tents), list(step.grass))


@pytest.mark.parametrize(
    ("puzzle", "title"), [(COUNTING_ALONE, "Tier 6: bands"), (DEEP, "Tier 7: deep what-if")]
)
def test_why_explains_a_camp_beyond_the_ladder_to_its_end(puzzle, title):
    state, titles = GAME.init(7, level=plain(puzzle)), set()
    while state.camp == 1:
        advice = advising.advise(state)
        assert advice.kind == "deduction"
        assert bool(advice.chain) == advice.title.startswith("Tier 7")
        titles.add(advice.title)
        for action in [*(mark(cell, 2) for cell in advice.grass), *map(mark, advice.tents)]:
            state = GAME.step(state, action)
    assert title in titles


def test_why_points_at_any_wrong_mark():
    for cell in set(range(25)).difference(after().puzzle.trees):
        advice = advising.advise(after(mark(cell, 2 if cell in SOLUTION else 1)))
        assert (advice.kind, advice.clear) == ("mistake", (cell,))
        assert f"row {cell // 5 + 1} column {cell % 5 + 1}" in advice.sentence


def test_why_says_so_when_only_a_search_will_do(monkeypatch):
    monkeypatch.setattr(deductions, "next_step", lambda *_: None)
    advice = advising.advise(after(mark(SOLUTION[0])))
    assert (advice.kind, advice.tents) == ("search", (SOLUTION[1],))
