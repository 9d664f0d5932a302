import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from glowwood import InputError, evaluate
from glowwood.agents.evaluation.folder import JOURNAL, Order, open_folder, open_folder_under
from glowwood.agents.evaluation.job import play_item

ORDER = Order(game="tentwood", agent="greedy", levels=1, budget=100, seeds=[0, 1, 2])


def record(folder, *seeds):
    for seed in seeds:
        folder.record(*play_item(ORDER, None, seed))


def done_in(path):
    with open_folder(path, ORDER) as folder:
        return sorted(folder.runs)


def test_a_torn_line_costs_only_its_own_seed(tmp_path):
    with open_folder(tmp_path, ORDER) as folder:
        record(folder, 2, 0)
    journal = tmp_path / JOURNAL
    journal.write_bytes(journal.read_bytes()[:-9])
    assert done_in(tmp_path) == [2]
    with open_folder(tmp_path, ORDER) as folder:
        record(folder, 1)
    assert done_in(tmp_path) == [1, 2]


def test_another_job_is_never_mixed_in(tmp_path):
    with open_folder(tmp_path, replace(ORDER, budget=5)):
        pass
    with pytest.raises(InputError, match="differs in budget"):
        done_in(tmp_path)


def test_two_runs_at_once_never_share_a_folder(tmp_path):
    with open_folder_under(tmp_path, ORDER, print) as first:
        with open_folder_under(tmp_path, ORDER, print) as second:
            assert (first.path.name, second.path.name) == ("tentwood-greedy-1", "tentwood-greedy-2")
        with pytest.raises(InputError, match="another evaluation is writing"):
            done_in(first.path)


def test_unasked_only_an_unfinished_run_of_the_same_job_is_resumed(tmp_path):
    with open_folder_under(tmp_path, ORDER, print) as folder:
        record(folder, 0)
    with open_folder_under(tmp_path, replace(ORDER, seeds=[0]), print) as folder:
        assert folder.path.name == "tentwood-greedy-2"
    with open_folder_under(tmp_path, ORDER, print) as folder:
        assert list(folder.runs) == [0]
        record(folder, 1, 2)
        folder.finish()
    with open_folder_under(tmp_path, ORDER, print) as folder:
        assert not folder.runs


def test_a_run_that_release_1_left_unfinished_is_resumed(tmp_path):
    stored = json.loads(Path(__file__).with_name("unfinished-v1.json").read_text())
    for name, text in stored.items():
        (tmp_path / name).write_text(text)
    notes = []
    results = evaluate(
        "tentwood", "greedy", seeds="0-2", levels=1, out=tmp_path, workers=0, say=notes.append
    )
    assert "2 of 3 done" in notes[0]
    assert [run.turns is None for run in results.runs] == [True, True, False]
