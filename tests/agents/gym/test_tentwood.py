from itertools import repeat

import numpy as np

from glowwood.agents.gym.tentwood import arrays
from glowwood.games.tentwood import camps, formats, search
from tests.agents.gym.players import expert, make, play


def counters(observation):
    return dict(zip(arrays.COUNTERS, observation["counters"].tolist(), strict=True))


def set_mark(mark, row, col):
    """The index, as the docs give it."""
    return 2 + 144 * mark + 12 * row + col


def open_spots(observation):
    return np.argwhere(observation["grid"][0] > observation["grid"][1])


def test_the_arrays_show_the_observation():
    env = make("Tentwood", start_at=4)
    observation, _ = env.reset(seed=1)
    first, *_, last = open_spots(observation)
    observation = play(env, [1, set_mark(1, *last), set_mark(2, *first)])[-1][0]
    seen = env.observe()
    rows, cols = seen["rows"], seen["cols"]
    assert rows != cols
    board, *kinds = observation["grid"]
    drawn = np.pad([list(row) for row in seen["board"]], [(0, 12 - rows), (0, 12 - cols)])
    assert np.array_equal(board, np.isin(drawn, list("TA-.")))
    for plane, letter in zip(kinds, "TA-", strict=True):
        assert plane.any()
        assert np.array_equal(plane, drawn == letter)
    lines = [seen[key] for key in ("rowClues", "colClues", "rowCounts", "colCounts")]
    assert observation["lines"].tolist() == [line + [0] * (12 - len(line)) for line in lines]
    assert observation["counters"].tolist() == [
        1,
        4,
        1,
        0,
        1,
        rows,
        cols,
        1470,
        seen["conflicts"],
        2,
    ]


def test_action_indices():
    env = make("Tentwood", start_at=2)
    env.reset(seed=0)
    cols = env.observe()["cols"]
    assert env.action_space.n == 434
    assert [env.to_action(index) for index in (0, 1, set_mark(2, 3, 1))] == [
        {"type": "sweep"},
        {"type": "hint"},
        {"type": "setMark", "cell": 3 * cols + 1, "mark": 2},
    ]
    assert env.step(set_mark(1, 0, cols))[4]["reason"] == "out_of_bounds"


def test_daylight_runs_from_the_first_change_and_lasts_150_actions():
    env = make("Tentwood")
    spot = open_spots(env.reset(seed=0)[0])[0]
    idle = play(env, [arrays.SWEEP, set_mark(0, *spot)])
    assert counters(idle[-1][0])["daylight_ticks"] == 1500
    steps = play(env, repeat(set_mark(2, *spot)))
    assert [counters(step[0])["daylight_ticks"] for step in steps] == list(range(1490, -1, -10))


def test_nothing_tells_a_right_tent_from_a_wrong_one():
    """The mask and the shaped reward go by the visible rules alone."""
    env = make("Tentwood", start_at=10, shaped=True, pool=1)
    observation, _ = env.reset()
    (answer,) = search.solutions(formats.read_level(env.observe()))
    outcomes = {True: set(), False: set()}
    for row, col in open_spots(observation):
        env.reset()
        _, reward, *_, info = env.step(set_mark(1, row, col))
        if not env.observe()["conflicts"]:
            is_right = row * env.observe()["cols"] + col in answer
            outcomes[bool(is_right)].add((reward, info["action_mask"].tobytes()))
    assert outcomes[True] == outcomes[False]
    assert [reward for reward, _ in outcomes[True]] == [10]


def test_an_episode_ends_on_the_solved_camp_and_makes_no_other(monkeypatch):
    made, generate = [], camps.generate
    monkeypatch.setattr(camps, "generate", lambda *key: made.append(key) or generate(*key))
    env = make("Tentwood", levels=2, pool=[5])
    for _ in range(2):
        env.reset()
        last = play(env, expert(env))[-1][0]
    assert [key[:2] for key in made] == [(5, 1), (5, 2)]
    assert np.array_equal(last["lines"][:2], last["lines"][2:])
    assert (counters(last)["camp"], counters(last)["levels_left"]) == (2, 0)
