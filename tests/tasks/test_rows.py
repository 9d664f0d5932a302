"""Rows, their splits and their worked solutions."""

import base64
import io
import json
import re
import subprocess
import sys

import pytest
from PIL import Image

from glowwood import InputError, get_game, load_pack
from glowwood.games.glowmarch.cavern import read_level
from glowwood.packs.splits import split_of
from glowwood.tasks import TASKS, make_rows, score_answer
from glowwood.tasks import rows as rows_module
from glowwood.tasks.glowmarch.explanations import how_to_clear
from tests.games.glowmarch.drawing import level
from tests.tasks.test_rewards import CAVERN, GNAW


def test_the_command_gives_the_same_rows_on_any_number_of_workers_and_datasets_reads_them(
    task, rows, tmp_path
):
    import datasets

    options = f"{task} --levels 1-12 --seed 1 --count 30 --split train --workers 2".split()
    written = subprocess.check_output([sys.executable, "-m", "glowwood", "dataset", *options])
    assert [json.loads(line) for line in written.splitlines()] == rows
    (tmp_path / "rows.jsonl").write_bytes(written)
    loaded = datasets.Dataset.from_json(str(tmp_path / "rows.jsonl"), cache_dir=tmp_path)
    assert [score_answer(row["answer"], row) for row in loaded] == [1] * 30


def test_no_level_comes_twice_or_in_both_splits_even_where_levels_are_few():
    game = get_game("tentwood")
    keys = {}
    for split, count in (("train", 600), ("test", 60)):
        rows = make_rows("tentwood-solve", levels=1, count=count, split=split, workers=0)
        levels = [row["metadata"]["level"] for row in rows]
        keys[split] = {game.level_key(level) for level in levels}
        assert len(keys[split]) == count
        assert {split_of(game, level) for level in levels} == {split}
    assert not keys["train"] & keys["test"]


def test_levels_that_run_out_are_an_error(monkeypatch):
    monkeypatch.setattr(rows_module, "LADDER_SEEDS", 3)
    monkeypatch.setattr(rows_module, "PATIENCE", 50)
    with pytest.raises(InputError, match=r"ran out after [1-3] rows"):
        list(make_rows("tentwood-solve", levels=1, count=4, workers=0))


def test_a_row_says_where_its_level_is_on_the_ladder(task, rows):
    game, metadata = TASKS[task].game, rows[0]["metadata"]
    state = game.init(metadata["seed"], start_at=metadata["levelNumber"])
    assert game.level_of(state) == metadata["level"]


def test_a_pack_gives_a_row_for_each_level_and_says_what_it_passes_over(task, rows):
    levels = [row["metadata"]["level"] for row in (*rows[:3], rows[0])]
    with pytest.warns(UserWarning, match="1 of the pack's levels give no row"):
        made = list(make_rows(task, pack=levels, workers=0))
    assert [row["metadata"]["id"] for row in made] == ["1", "2", "3"]
    assert [score_answer(row["answer"], row) for row in made] == [1, 1, 1]
    with pytest.raises(InputError, match="not in the test split"):
        list(make_rows(task, pack=levels, split="test", workers=0))


def test_a_packs_proofs_give_its_answers(tmp_path):
    late = [{"type": "start"}, {"type": "tick", "count": 77}, GNAW, {"type": "tick", "count": 600}]
    proof = {"version": 1, "ladder": 1, "game": "glowmarch", "seed": 0, "score": 0}
    (tmp_path / "1.json").write_text(json.dumps(proof | {"actions": late}))
    (row,) = make_rows(
        "glowmarch-solve", pack=load_pack("glowmarch", CAVERN), proofs=tmp_path, workers=0
    )
    assert json.loads(row["answer"]) == late[:3]


def test_a_picture_takes_the_place_of_the_grid(task, rows):
    (row,) = make_rows(task, levels=range(1, 13), seed=1, count=1, picture=True, workers=0)
    picture = Image.open(io.BytesIO(base64.b64decode(row["image"].partition(",")[2])))
    assert picture.format == "PNG"
    assert (row["answer"], row["metadata"]) == (rows[0]["answer"], rows[0]["metadata"])
    grid = re.compile(r"( +[.#To~]){4}")
    assert grid.search(rows[0]["question"])
    assert not grid.search(row["question"])


def test_a_worked_solution_is_itself_a_right_reply(task):
    for row in make_rows(task, levels=range(1, 21), count=10, worked=True, workers=0):
        assert row["solution"].count("\n") > 3
        assert score_answer(row["solution"], row) == 1


def test_a_caverns_worked_solution_says_what_goes_wrong_and_what_mends_it():
    (row,) = make_rows("glowmarch-solve", pack=CAVERN, worked=True, workers=0)
    assert row["solution"].splitlines()[:3] == [
        "With no marks, 0 of 4 get home, and the quota is 4. "
        "Still in the cavern when the clock runs out: 4, on (0,0) to (3,0).",
        "Before the start, place a gnaw at (3,0). Then on tick 28, "
        "Chalkback 0 is gnawing right at (3,0), instead of walking right at (3,0).",
        "With that, 4 of 4 get home, and the quota is 4. The stage is cleared.",
    ]


def test_a_worked_solution_puts_those_left_behind_only_where_they_are():
    # The first two walked the whole corridor during the last lap.
    corridor = level(">................H", cohort=4, need=2, cadence=45, clockTicks=220)
    assert "runs out: 2, on (9,0), (14,0)." in how_to_clear(read_level(corridor), [])[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"task": "chess"}, "the tasks are"),
        ({"levels": 0}, "a level must be"),
        ({"levels": range(5, 2)}, "a level must be"),
        ({"levels": 1, "pack": "campaign"}, "not both"),
        ({"split": "dev"}, "train or test"),
        ({"count": 0}, "count"),
    ],
)
def test_bad_options_are_refused_at_once(options, cause):
    with pytest.raises(InputError, match=cause):
        make_rows(**{"task": "tentwood-solve"} | options)
