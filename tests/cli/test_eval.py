import json
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from PIL import Image
from typer.testing import CliRunner

from glowwood.cli import app
from glowwood.core.errors import InputError
from tests.agents.playing import GLOWWOOD, is_running, small_pack, verified_score, wait_until

AGENTS = Path(__file__).parents[1] / "agents/evaluation/sample_agents.py"
ACCIDENTS = ["--agent", f"{AGENTS}:accident_prone", "--seeds", "0-7", "--levels", "2"]


def evaluate(out, *arguments):
    command = ["eval", "tentwood", "--out", str(out), "--no-plot", "--workers", "1", *arguments]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def runs_in(out):
    return json.loads((out / "results.json").read_text())["runs"]


@pytest.fixture(scope="module")
def accidents(tmp_path_factory):
    out = tmp_path_factory.mktemp("accidents")
    return out, evaluate(out, *ACCIDENTS, "--json", "--workers", "2")


@pytest.fixture
def scheduler(tmp_path):
    """A real scheduler, with two workers in processes of their own."""
    from distributed import LocalCluster

    with LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        dashboard_address="127.0.0.1:0",
        local_directory=tmp_path,
    ) as cluster:
        yield cluster.scheduler


def test_a_table_results_replays_a_plot_and_a_comparison(tmp_path):
    first, second = tmp_path / "greedy", tmp_path / "reference"
    evaluate(first, "--agent", "greedy", "--seeds", "0-3", "--levels", "3")
    printed = evaluate(second, "--seeds", "0-4", "--levels", "3", "--plot").stdout
    assert "reference on tentwood (seeds 5, levels 3, budget 300)" in printed
    assert "Share of par 100.0% 100.0% to 100.0%" in " ".join(printed.split())
    assert Image.open(second / "reach.png").format == "PNG"
    for run in runs_in(first):
        assert verified_score(first / f"replays/seed-{run['seed']}.json") == run["score"]

    command = ["compare", str(first), str(second / "results.json")]
    compared = json.loads(CliRunner().invoke(app, [*command, "--json"]).stdout)
    gaps = [540 - run["score"] for run in runs_in(first)]
    assert compared["differences"]["score"]["mean"] == sum(gaps) / 4
    assert f"Seeds won: A 0, B {sum(map(bool, gaps))}" in CliRunner().invoke(app, command).stdout


@pytest.mark.xdist_group("accidents")
def test_a_crash_costs_one_seed_and_is_reported(accidents):
    out, done = accidents
    runs = json.loads(done.stdout)["runs"]
    assert done.exit_code == 0
    assert [run["ending"] for run in runs] == ["complete", *["crash"] * 4, *["complete"] * 3]
    assert "The agent crashed on 4 of 8 seeds" in done.stderr
    for seed, cause in enumerate(["[bold]in the woods", "signal 9", "code 3", "had enough"], 1):
        assert cause in runs[seed]["error"]
        assert cause in done.stderr
        assert verified_score(out / f"replays/seed-{seed}.json") == runs[seed]["score"] == 150
    assert "sample_agents.py" in runs[1]["error"]


@pytest.mark.xdist_group("accidents")
def test_a_cluster_gives_the_same_results(accidents, scheduler, tmp_path):
    out, _ = accidents
    evaluate(tmp_path, *ACCIDENTS, "--scheduler", scheduler.address)
    for file in [out / "results.json", *out.glob("replays/*")]:
        assert (tmp_path / file.relative_to(out)).read_text() == file.read_text()
    assert len(scheduler.workers) == 2
    for worker in scheduler.workers.values():
        assert not psutil.Process(worker.pid).children(), "no stale copy of the agent stays behind"
    assert sum(transition.finish == "memory" for transition in scheduler.transition_log) >= 8


def test_a_lost_scheduler_is_one_line_that_says_how_to_resume(tmp_path):
    script = """
import asyncio, distributed, os

async def main():
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    async with distributed.Scheduler(port=0, **local) as scheduler:
        print(scheduler.address, flush=True)
        while not scheduler.tasks:
            await asyncio.sleep(0.05)
        os._exit(0)

asyncio.run(main())
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as own:
        address = own.stdout.readline().strip()
        command = [GLOWWOOD, "eval", "tentwood", "--scheduler", address]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        own.kill()
    _, lost = done.stderr.splitlines()
    assert lost.endswith(f"{address} has gone: give the same command to resume")
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("victim", "stop", "code", "said"),
    [
        ("command", signal.SIGINT, 130, "Interrupted after 2 of 4 seeds"),
        ("command", signal.SIGTERM, 143, "Give the same command to resume"),
        ("command", signal.SIGKILL, -signal.SIGKILL, ""),
        ("worker", signal.SIGKILL, 1, "glowwood: a worker was killed"),
    ],
)
def test_an_interrupted_run_resumes(tmp_path, victim, stop, code, said):
    command = [GLOWWOOD, "eval", "tentwood", "--agent", f"{AGENTS}:stalls_once", "--no-plot"]
    command += ["--seeds", "0-3", "--levels", "1", "--workers", "1"]

    def two_are_recorded_and_the_third_hangs():
        lines = [path.read_text().count("}") for path in tmp_path.glob("results/*/runs.jsonl")]
        return lines == [2] and (tmp_path / "stalled").exists()

    def interruptible():
        # A shell starts its background jobs with interrupts ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    options = {"cwd": tmp_path, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, preexec_fn=interruptible, **options) as first:
        wait_until(two_are_recorded_and_the_third_hangs)
        children = psutil.Process(first.pid).children(recursive=True)
        (worker,) = (child for child in children if child.children())
        (worker if victim == "worker" else first).send_signal(stop)
        errors = first.communicate()[1]
    assert first.returncode == code
    assert said in errors
    assert "Traceback" not in errors
    second = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "2 of 4 done" in second.stderr
    assert (tmp_path / "calls").read_text() == "x" * 5
    (out,) = (tmp_path / "results").iterdir()
    assert [run["score"] for run in runs_in(out)] == [150] * 4
    wait_until(lambda: not any(map(is_running, children)))


def test_a_turn_that_hangs_is_a_crash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    agent = f"{AGENTS}:stalls_once"
    done = evaluate(tmp_path, "--agent", agent, "--seeds", "2", "--levels", "1", "--timeout", "0.5")
    assert "seed 2: the agent took over 0.5 s" in done.stderr
    assert done.exit_code == 1, "no seed survived"


def test_a_pack_gives_the_share_cleared_by_grade_and_is_compared_by_level(tmp_path):
    pack, first, second = tmp_path / "pack.json", tmp_path / "a", tmp_path / "b"
    pack.write_text(json.dumps(small_pack("tentwood")))
    printed = evaluate(
        first, "--pack", str(pack), "--agent", f"{AGENTS}:only_small", "--plot"
    ).stdout
    assert "Share cleared 33.3% 6.1% to 79.2%" in " ".join(printed.split())
    assert "1 1 of 2 50.0%" in " ".join(printed.split())
    assert Image.open(first / "grades.png").format == "PNG"
    assert [(run["id"], run["levelsCleared"]) for run in runs_in(first)] == [
        ("a", 1),
        ("b", 0),
        ("c/1", 0),
    ]
    assert sorted(map(verified_score, (first / "replays").iterdir())) == [0, 0, 150]

    evaluate(second, "--pack", str(pack))
    command = ["compare", str(first), str(second), "--plot", str(tmp_path / "both.png")]
    compared = " ".join(CliRunner().invoke(app, command).stdout.split())
    assert "c/1 2 failed cleared" in compared
    assert "Share cleared +66.7%" in compared
    assert "Levels won: A 0, B 2, tied 1." in compared


def test_a_start_level_or_a_level_file_is_played(tmp_path):
    evaluate(tmp_path / "later", "--start-at", "3", "--seeds", "0", "--levels", "1")
    assert [(run["score"], run["par"]) for run in runs_in(tmp_path / "later")] == [(210, 210)]
    (tmp_path / "camp.txt").write_text("1 0 1 0\n.T.. 1\n.... 0\n...T 1")
    evaluate(tmp_path / "own", "--level-file", str(tmp_path / "camp.txt"))
    replay = json.loads((tmp_path / "own/replays/seed-0.json").read_text())
    assert (replay["level"]["trees"], replay["score"]) == ([1, 11], 150)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--agent", "clever"], "no agent 'clever'"),
        (["--agent", "no_such_module:act"], "cannot load no_such_module:act: .*No module named"),
        (["--view", "png"], "data view only"),
        (["--timeout", "nan"], "timeout"),
        (["--pack", "nowhere"], "no file and no shipped pack"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_recorded(tmp_path, arguments, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(tmp_path, "--seeds", "0", *arguments)
    assert not list(tmp_path.iterdir())
