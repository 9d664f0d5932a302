"""The worked examples of the rulings. An example expects a reason, or part of the observation."""

import json
from pathlib import Path

import pytest

from tests.games.glowmarch.drawing import GAME, level

LINES = Path(__file__).with_name("examples.jsonl").read_text().splitlines()
EXAMPLES = [json.loads(line) for line in LINES]


def part_of(actual, expected):
    """As much of `actual` as `expected` speaks of: some keys, or a list's leading items."""
    if isinstance(expected, dict):
        return {key: part_of(actual[key], value) for key, value in expected.items()}
    if isinstance(expected, list):
        return list(map(part_of, actual, expected))
    return actual


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_worked_example(example):
    state = GAME.init(0, level=level(example["drawing"], **example["level"]))
    for step in example["steps"]:
        state, verdict = GAME.attempt(state, step["action"])
        expected = {"reason": None} | step["expect"]
        assert part_of(GAME.observe(state) | {"reason": verdict.reason}, expected) == expected
