"""`glowwood pack`."""

import json

import pytest
from typer.testing import CliRunner

from glowwood import InputError, check_pack, load_pack, make_pack, verify
from glowwood.cli import app
from tests.games.tentwood.camping import SMALL
from tests.tasks.test_rewards import CAVERN


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(app, ["pack", *line.split()], catch_exceptions=False)


def test_a_pack_is_made_shown_and_checked_and_its_proofs_verify(pack, game, tmp_path):
    made = pack(f"make {game.slug} --grade 1 --seed 5 --count 2 --out p.json --proofs proofs")
    assert made.exit_code == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["p.json", "proofs"]
    data = json.loads((tmp_path / "p.json").read_text())
    assert [(entry["id"], entry["grade"]) for entry in data["levels"]] == [
        ("g1-01", 1),
        ("g1-02", 1),
    ]
    assert json.loads(pack(f"show {game.slug} p.json --json").stdout) == data
    assert "== g1-02, grade 1" in pack(f"show {game.slug} p.json").stdout
    for entry in data["levels"]:
        proof = json.loads((tmp_path / "proofs" / f"{entry['id']}.json").read_text())
        assert (proof["level"], verify(proof).score > 0) == (entry["level"], True)
    checked = pack(f"check {game.slug} p.json --proofs proofs")
    assert (checked.exit_code, checked.stdout.count("solved, grade 1")) == (0, 2)


def test_a_seed_gives_one_pack_whatever_the_workers_and_the_count(game):
    few, more = (make_pack(game.slug, grade=1, seed=5, count=n, workers=n - 1) for n in (2, 3))
    assert few.pack.levels == more.pack.levels[:2]
    assert few.proofs.items() <= more.proofs.items()
    other = make_pack(game.slug, grade=1, seed=6, count=1, workers=0)
    assert other.pack.levels[0] != few.pack.levels[0]


def test_making_resumes_from_its_own_levels_only_and_never_writes_the_seed_down(tmp_path):
    options = {"grade": [1, 2], "count": 2, "workers": 0, "checkpoint": tmp_path / "resume"}

    def interrupt(done, total):
        if done == 3:
            raise KeyboardInterrupt

    for seed in (111_222_333, 444_555_666):
        with pytest.raises(KeyboardInterrupt):
            make_pack("tentwood", seed=seed, on_progress=interrupt, **options)
    saved = (tmp_path / "resume").read_text()
    assert "444555666" not in saved
    (tmp_path / "resume").write_text(saved[:-20])

    reports = []
    made = make_pack("tentwood", seed=seed, on_progress=lambda *n: reports.append(n), **options)
    assert reports == [(2, 4), (3, 4), (4, 4)]
    whole = make_pack("tentwood", seed=seed, **options | {"checkpoint": None})
    assert made.pack.dump() == whole.pack.dump()


def test_a_pack_is_made_on_a_dask_cluster():
    import distributed

    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with distributed.LocalCluster(n_workers=1, processes=False, **local) as cluster:
        far = make_pack("tentwood", grade=1, seed=5, count=3, scheduler=cluster.scheduler_address)
    assert far == make_pack("tentwood", grade=1, seed=5, count=3, workers=0)


def test_check_and_show_name_a_broken_level_and_go_on_to_the_rest(pack, tmp_path):
    levels = [
        {"id": "narrow\nfake: solved", "level": CAVERN | {"rows": [">"] * 20}},
        {"id": "shut", "level": CAVERN | {"charges": {}}},
        {"id": "fine", "level": CAVERN},
    ]
    (tmp_path / "p.json").write_text(json.dumps({"game": "glowmarch", "levels": levels}))
    checked = pack("check glowmarch p.json")
    narrow, shut, fine, total = checked.stdout.splitlines()
    assert "BROKEN, the row at y=0 has 1 cells" in narrow
    assert shut.startswith("shut: NOT SOLVED")
    assert fine.startswith("fine: solved")
    assert (checked.exit_code, total) == (1, "1 of 3 levels pass.")
    shown = pack("show glowmarch p.json --json")
    assert (shown.exit_code, len(json.loads(shown.stdout)["levels"])) == (1, 2)
    assert "the row at y=0" in shown.stderr


def test_a_proof_that_does_not_clear_fails_its_level_and_an_id_stays_in_the_folder(tmp_path):
    pack = load_pack("tentwood", [{"id": "../a", "level": SMALL}])
    proof = {"version": 1, "ladder": 1, "game": "tentwood", "seed": 0, "actions": [], "score": 0}
    (tmp_path / "..%2Fa.json").write_text(json.dumps(proof))
    (found,) = check_pack("tentwood", pack, proofs=tmp_path, workers=0)
    assert "does not clear this level" in found.error


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("make tentwood --grade 6 --out p.json", "grade must be from 1 to 5"),
        ("make tentwood --grade 3-1 --out p.json", "rising range"),
        ("make chess --grade 1 --out p.json", "no game"),
        ("check tentwood campaign --proofs nowhere", "no folder of proofs"),
    ],
)
def test_bad_options_name_their_cause(pack, line, cause):
    with pytest.raises(InputError, match=cause):
        pack(line)
