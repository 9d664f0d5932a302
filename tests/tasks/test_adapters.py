"""The tasks in the real reasoning-gym and the real Inspect."""

import pickle

import inspect_ai
import pytest
import reasoning_gym
from inspect_ai.model import ModelOutput, ModelUsage, get_model

import glowwood.tasks.reasoning_gym  # noqa: F401
from glowwood.tasks import make_rows


def test_reasoning_gym_gives_the_same_rows_in_any_order_and_scores_them(task, rows):
    dataset = reasoning_gym.create_dataset(task, max_level=12, seed=1, size=8)
    assert dataset[5]["question"] == rows[5]["question"]
    entries = list(pickle.loads(pickle.dumps(dataset)))
    assert [entry["answer"] for entry in entries] == [row["answer"] for row in rows[:8]]
    score = reasoning_gym.get_score_answer_fn(entries[0]["metadata"]["source_dataset"])
    assert [score(reply, entries[0]) for reply in (rows[0]["answer"], "[]", None)] == [1, 0, 0]


def test_reasoning_gym_mixes_them_with_its_own():
    from reasoning_gym.composite import DatasetSpec

    parts = [DatasetSpec(name, 1, {}) for name in ("tentwood-solve", "mini_sudoku")]
    mixed = reasoning_gym.create_dataset("composite", size=10, seed=1, datasets=parts)
    assert {entry["metadata"]["source_dataset"] for entry in mixed} == {p.name for p in parts}
    assert {mixed.score_answer(entry["answer"], entry) for entry in mixed} == {1}


@pytest.mark.xdist_group("inspect")
def test_inspect_asks_the_test_split_and_scores_the_reply(task, tmp_path):
    right, _ = make_rows(task, levels=range(1, 3), count=2, split="test", workers=0)

    def reply(messages, *_):
        text = right["answer"] if messages[-1].text == right["question"] else "I cannot."
        output = ModelOutput.from_content("mockllm", text)
        output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)
        return output

    (log,) = inspect_ai.eval(
        f"glowwood/{task}",
        task_args={"levels": "1-2", "count": 2},
        model=get_model("mockllm/model", custom_outputs=reply, memoize=False),
        log_dir=str(tmp_path),
        display="none",
    )
    assert (log.status, log.results.scores[0].metrics["mean"].value) == ("success", 0.5)
