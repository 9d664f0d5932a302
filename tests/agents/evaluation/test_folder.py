import pytest
from msgspec.structs import replace

from glowwood.agents.evaluation.folder import JOURNAL, Folder
from glowwood.agents.evaluation.job import make_job, play_seed
from glowwood.core.errors import InputError

JOB, SEEDS = make_job("tentwood", "greedy", "0-2", levels=1)


def test_a_torn_line_costs_only_its_own_seed(tmp_path):
    folder = Folder(tmp_path, JOB, SEEDS)
    for seed in (2, 0):
        folder.record(*play_seed(JOB, seed))
    journal = tmp_path / JOURNAL
    journal.write_bytes(journal.read_bytes()[:-9])
    folder = Folder(tmp_path, JOB, SEEDS)
    assert folder.pending == [0, 1]
    folder.record(*play_seed(JOB, 1))
    assert Folder(tmp_path, JOB, SEEDS).pending == [0]


def test_another_job_is_never_mixed_in(tmp_path):
    Folder(tmp_path, JOB, SEEDS).record(*play_seed(JOB, 0))
    with pytest.raises(InputError, match="differs in budget"):
        Folder(tmp_path, replace(JOB, budget=5), SEEDS)


def test_unasked_only_an_unfinished_run_of_the_same_job_is_resumed(tmp_path):
    folder = Folder.under(tmp_path, JOB, SEEDS)
    folder.record(*play_seed(JOB, 0))
    assert Folder.under(tmp_path, JOB, SEEDS).pending == [1, 2]
    assert Folder.under(tmp_path, JOB, [0]).path.name == "tentwood-greedy-2"
    for seed in (1, 2):
        folder.record(*play_seed(JOB, seed))
    folder.finish()
    assert Folder.under(tmp_path, JOB, SEEDS).pending == SEEDS


def test_only_the_whole_suite_bears_its_name():
    assert make_job("tentwood", "greedy", "standard-v1", 10)[0].suite == "standard-v1"
    assert make_job("tentwood", "greedy", "standard-v1", 9)[0].suite is None
    assert make_job("tentwood", "greedy", "standard-v1", 10, budget=9999)[0].suite is None
