from datetime import date

import pytest
from typer.testing import CliRunner

from glowwood.cli import app
from glowwood.core.replay import Replay
from glowwood.server.leaderboard.judge import judge
from glowwood.server.leaderboard.store import Store
from tests.server.leaderboard.runs import slower_run


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    for ticks, name in enumerate(["Moss", "Rude", "Rude", "Fern"], 1):
        store.add(name, judge(Replay.load(slower_run(ticks))), date(2031, 3, 9))
    return store


def remove(folder, *arguments):
    return CliRunner().invoke(app, ["remove-entry", *arguments, "--data", str(folder)])


def ids_left(store):
    return [number for number in range(1, 6) if store.entry(number)]


def test_it_removes_by_number_and_by_name(store, tmp_path):
    assert (
        remove(tmp_path, "4").output == "Removed entry 4 by 'Fern': tentwood, seed 7, 150 points\n"
    )
    assert remove(tmp_path, "2", "--name", "Rude").output.count("Removed") == 2
    assert ids_left(store) == [1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["1", "99"], "the id 99"), (["1", "--name", "rude"], "the name 'rude'"), ([], "or --name")],
)
def test_a_slip_removes_nothing(store, tmp_path, arguments, cause):
    assert cause in str(remove(tmp_path, *arguments).exception)
    assert ids_left(store) == [1, 2, 3, 4]


def test_a_wrong_folder_is_named_and_left_empty(tmp_path):
    assert f"no leaderboard at {tmp_path}" in str(remove(tmp_path, "1").exception)
    assert list(tmp_path.iterdir()) == []
