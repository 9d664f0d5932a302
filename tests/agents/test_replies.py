import pytest

from glowwood.agents.replies import read_actions

START, TICK = {"type": "start"}, {"type": "tick", "count": 9}
BOTH = '{"type": "start"}, {"type": "tick", "count": 9}'


@pytest.mark.parametrize(
    "reply",
    [
        f"[{BOTH}]",
        f"[{BOTH},]",
        f'[{BOTH}, {{"type": "ti',
        f'{{"actions": [{BOTH}]}}',
        f"Here goes:\n```json\n[{BOTH}]\n```\nThe clues were [1, 2].",
        f'I could send [{{"type": "undo"}}], but no: [{BOTH}]',
        f'```\n[{{"type": "undo"}}]\n```\nOr better: [{BOTH}]',
        f'[{{"type": "undo"}}] would fail.\n```\n{BOTH}\n```',
        f'<think>[{{"type": "undo"}}]</think>{BOTH}',
        f"The cells {{1, 2}} are odd. {BOTH}",
        '1. {"type": "start"} to begin\r\n2. {"type": "tick", "count": 9}',
        "[{'type': 'start'}, {'type': 'tick', 'count': 9}]",
    ],
)
def test_actions_are_found_as_models_write_them(reply):
    assert read_actions(reply) == [START, TICK]


@pytest.mark.parametrize(
    "reply", ["", "I would start.", "[1, 2]", "{" * 10**5, "[" * 10**5], ids=len
)
def test_a_reply_may_hold_none(reply):
    assert read_actions(reply) == []


def test_a_broken_action_keeps_its_place():
    broken = '{"type": "tick", "count": 3 * 3}'
    assert read_actions(f"[{broken}, {BOTH}]") == [broken, START, TICK]


def test_an_object_without_a_type_is_not_passed_over():
    """SmolLM2 wrote such a mark. Skipping it would start the stage unprepared."""
    reply = f'`{{\n "action": "shelf",\n "score": "0"\n}}`, `{BOTH}`'
    assert read_actions(reply) == [{"action": "shelf", "score": "0"}, START, TICK]
