import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from glowwood.agents.episode import Episode
from glowwood.agents.replies import final_answer, read_actions
from glowwood.core.errors import InputError

START, TICK = {"type": "start"}, {"type": "tick", "count": 9}
BOTH = '{"type": "start"}, {"type": "tick", "count": 9}'
QUIT = '{"type": "endRun"}'
CASES = Path(__file__).with_name("replies.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    "case", [json.loads(line) for line in CASES], ids=lambda case: case["name"]
)
def test_exactly_the_final_answer_is_played(case):
    episode = Episode("tentwood", 7, levels=2)
    turn = episode.play(case["reply"])
    recorded = episode.replay().actions[:-1]
    played = [action for action in recorded if action["type"] not in ("tick", "refused")]
    if turn.reason:
        assert case["mayRefuse"] or not case["plays"]
        assert "cut off" in turn.message or "not valid JSON" in turn.message
    assert played == ([] if turn.reason else case["plays"])
    assert not episode.over


@pytest.mark.parametrize(
    "reply",
    [
        f"[{BOTH}]",
        f"[{BOTH},]",
        f"[{BOTH}]<|im_end|>",
        f"So I play [{BOTH}].",
        f"My move: [{BOTH}] since it is safe.",
        f'{{"actions": [{BOTH}]}}',
        f'<tool_call>{{"name": "play", "arguments": {{"actions": [{BOTH}]}}}}</tool_call>',
        f"Here goes:\n```json\n[{BOTH}]\n```\nThe clues were [1, 2].",
        f"I could send [{QUIT}], but no: [{BOTH}]",
        f"```\n[{QUIT}]\n```\nOr better: [{BOTH}]",
        f"[{QUIT}] would fail.\n```\n{BOTH}\n```",
        f"[{QUIT}, ... no.\n```json\n[{BOTH}]\n```",
        f"<think>[{QUIT}]</think>{BOTH}",
        f"[{QUIT}]</think>\n\n[{BOTH}]",
        f"[THINK]{QUIT}[/THINK][{BOTH}]",
        f"analysisMaybe {QUIT}.assistantfinal[{BOTH}]",
        f"Draft: {QUIT}\n<answer>{BOTH}</answer>",
        f"The cells {{1, 2}} are odd, x is in [0, 5), and rows[3] is [don't care].\n{BOTH}",
        f"\\[\\boxed{{[{BOTH}]}}\\]",
        f"```\n// {QUIT}\n{BOTH} // or {QUIT}\n# {QUIT}\n```",
        f"[/* {QUIT}, */ {BOTH}]",
        '1. {"type": "start"} to begin\r\n2. {"type": "tick", "count": 9}',
        "[{'type': 'start'}, {type: 'tick', count: 9}]",
    ],
)
def test_actions_are_found_as_models_write_them(reply):
    assert read_actions(reply) == [START, TICK]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("", "no JSON"),
        ("I would start at [1, 2].", "no JSON"),
        (f"<think>Try:\n[{QUIT}]\n</think>I do not know.", "no JSON"),
        (f"Draft: [{QUIT}]\nFinal answer: start the stage.", "no JSON"),
        (f"[{QUIT}]\n<think>Hmm, but", "cut off in its reasoning"),
        (f'[{QUIT}]\nNo: [{BOTH}, {{"type": "tick", "count": 1', "cut off"),
        (f"[{QUIT}]\nNo, rather [", "cut off"),
        (f"[{QUIT}]\nThat fails, because row 3", "cut off"),
        (f"[{QUIT}]\nNo, this.\n```json\n", "unclear"),
        (f'[{{"type": "tick", "count": 3 * 3}}, {BOTH}]', "not valid JSON"),
        (f"[start, {BOTH}]", "not valid JSON"),
        (f"{BOTH}]", "unclear"),
        (f"Quitting with [{QUIT}] would be silly.", "unclear"),
        (f"```json\n[{BOTH}]\n```\nI did not want {QUIT}.", "unclear"),
        (f'First {{"type": "start"}} and then {QUIT}', "unclear"),
        (f'Step one: {{"type": "start"}}\nStep two: {QUIT}', "as one list"),
    ],
)
def test_an_answer_in_doubt_is_refused_with_its_cause(reply, cause):
    with pytest.raises(InputError, match=cause):
        read_actions(reply)


def test_no_cut_of_an_answer_plays_the_draft_or_a_part():
    draft, answer = f"[{QUIT}]\nNo.\n", f'[{BOTH}, {{"type": "tick", "count": 120}}]'
    for length in range(1, len(answer)):
        with pytest.raises(InputError):
            read_actions(draft + answer[:length])


def test_what_is_no_action_keeps_its_place_for_the_game_to_refuse():
    reply = f'`{{\n "action": "shelf",\n "score": "0"\n}}`, `{BOTH}`'
    assert read_actions(reply) == [{"action": "shelf", "score": "0"}, START, TICK]
    assert read_actions(f'[{QUIT}] is bad, so: ["start"]') == ["start"]
    assert read_actions(f"[{QUIT}] is bad, so: []") == []


def test_an_answer_may_be_bare_numbers():
    assert final_answer("Not [[0, 0]].\n[[1, 2], [3, 4]]") == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    "piece", ["{", "[", "[1", "[] ", '{"a":1} ', '["\\', "/*", "<think>", " ", "#", "\n", "9"]
)
def test_a_huge_reply_is_refused_or_read(piece):
    for reply in (piece * 20_000, f"[{piece * 20_000}x]", f'{{"a":1}}{piece * 20_000}x{{"a":1}}'):
        assert Episode("tentwood", 7).play(reply).reason == "invalid_action"


@given(st.text("[]{}\"'\\/*#`:, \n1ae<>\ud800"))
def test_only_an_input_error_is_raised(reply):
    try:
        read_actions(reply)
    except InputError:
        return
