"""What replies earn."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glowwood import InputError, get_game
from glowwood.tasks import make_rows, reward_function, score_answer
from scripts.cheap_replies import earnings

# One gnaw, at (3, 0), leads all four home: the first after 3 steps, 2 gnawed cells and 2 steps.
CAVERN = {
    "rows": [">...oo.H##########", *["#" * 18] * 19],
    "cohort": 4,
    "need": 4,
    "cadence": 60,
    "clockTicks": 600,
    "steadyTicks": 0,
    "charges": {"gnaw": 1, "curl": 1},
}
GNAW = {"type": "place", "ability": "gnaw", "x": 3, "y": 0}
START = {"type": "start"}


def tick(count):
    return {"type": "tick", "count": count}


def plan_earns(*actions, partial=False, **changes):
    row = {"task": "glowmarch-solve", "metadata": {"level": CAVERN | changes}}
    return score_answer(json.dumps(actions), row, partial=partial)


@pytest.mark.parametrize("partial", [False, True])
def test_the_reference_earns_1_and_cheap_replies_next_to_nothing(rows, partial):
    earned = earnings(rows, partial=partial)
    assert earned.pop("The reference") == 1
    assert max(earned.values()) < 0.05, earned


def test_only_the_final_answer_counts(rows):
    row, other = rows[:2]
    assert (
        score_answer(f"<think>{other['answer']}</think>\n```json\n{row['answer']}\n```", row) == 1
    )
    assert score_answer(f"<think>It is {row['answer']}", row) == 0
    assert score_answer(row["answer"][:-2], row) == 0


JUNK = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["place", "tick", "gnaw", "\ud800"]),
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["type", "x", "count", "homed", "firstTick"]), inner)
    ),
)


@settings(max_examples=100)
@given(reply=JUNK | JUNK.map(json.dumps) | st.text("[](){}\"',:1 \n"))
def test_no_reply_raises(rows, reply):
    assert score_answer(reply, rows[0], partial=True) == 0


def test_a_damaged_row_is_an_error_and_not_a_zero(rows):
    with pytest.raises(InputError, match="level"):
        score_answer(rows[0]["answer"], rows[0] | {"metadata": {"level": {}}})


def test_tents_may_come_in_any_order_and_as_tuples_and_most_of_them_earn_partial_credit():
    (row,) = make_rows("tentwood-solve", levels=20, count=1, workers=0)
    tents = json.loads(row["answer"])
    assert score_answer(f"The tents: {[tuple(tent) for tent in tents[::-1]]}", row) == 1
    assert score_answer(json.dumps(tents[1:]), row) == 0
    assert (
        score_answer(json.dumps(tents[1:]), row, partial=True)
        == 2 * (len(tents) - 1) / len(tents) - 1
    )
    assert score_answer(json.dumps(tents[: len(tents) // 2]), row, partial=True) == 0


def test_any_plan_that_clears_earns_1():
    assert plan_earns(GNAW, START) == plan_earns(GNAW) == 1
    assert plan_earns(START, tick(100), GNAW, tick(600), tick(600), {"type": "advance"}) == 1


@pytest.mark.parametrize("action", [GNAW, {"type": "retry"}, {"type": "endRun"}, {"type": "?"}, 5])
def test_a_plan_with_a_refused_action_or_a_second_attempt_fails(action):
    assert plan_earns(GNAW, START, action, partial=True) == 0


def test_a_plan_that_brings_some_home_earns_their_share_of_the_quota():
    assert plan_earns(GNAW, clockTicks=140) == 0
    assert plan_earns(GNAW, clockTicks=140, partial=True) == 2 / 4


@pytest.mark.parametrize(
    ("homed", "first", "exact", "partial"), [(4, 70, 1, 1), (3, 70, 0, 2 / 3), (4, 71, 0, 0)]
)
def test_a_prediction_needs_its_tick_to_earn_anything(homed, first, exact, partial):
    marks = [{"tick": 0, "ability": "gnaw", "x": 3, "y": 0}]
    row = {"task": "glowmarch-predict", "metadata": {"level": CAVERN, "marks": marks}}
    reply = json.dumps({"homed": homed, "drifted": 0, "firstTick": first})
    assert (score_answer(reply, row), score_answer(reply, row, partial=True)) == (exact, partial)


def test_a_reference_plan_is_accepted_by_the_game_itself():
    game = get_game("glowmarch")
    for row in make_rows("glowmarch-solve", levels=20, count=5, workers=0):
        state = game.init(0, level=row["metadata"]["level"])
        for action in json.loads(row["answer"]):
            state, verdict = game.attempt(state, action)
            assert verdict
        while state.phase == "playing":
            state = game.step(state, tick(600))
        assert state.phase == "stageClear"


def test_the_reward_function_takes_trls_columns_and_every_form_of_completion(rows):
    texts = [rows[0]["answer"], rows[1]["answer"], rows[2]["answer"], "no idea"]
    completions = [
        texts[0],
        [{"role": "assistant", "content": texts[1]}],
        [{"role": "assistant", "content": [{"type": "text", "text": texts[2]}]}],
        texts[3],
    ]
    columns = {key: [row[key] for row in rows[:4]] for key in rows[0]}
    assert reward_function()(prompts=[], completions=completions, **columns) == [1, 1, 1, 0]
