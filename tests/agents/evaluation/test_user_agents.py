"""Users' agents under `evaluate`: how they load, hang, die and change."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

from glowwood import InputError, evaluate
from tests.agents.playing import is_running, wait_until

SKIPS = "def act(seen): return {'type': 'breakCamp'}"
WITH_A_POOL = """
import os, signal, time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

def act(seen):
    pool = ProcessPoolExecutor(1)
    Path("child").write_text(str(pool.submit(os.getpid).result()))
    slow = pool.submit(time.sleep, 600)
    {}
"""


class InterruptedRunError(Exception):
    pass


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(agent, **options):
    return evaluate("tentwood", agent, **{"seeds": 0, "levels": 1, "workers": 0, **options})


def write(name, source):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(source)
    return f"{name}:act"


def stop_after_one(done, total):
    if done == 1:
        raise InterruptedRunError


@pytest.mark.parametrize("name", ["agent.v2.py", "a/random.py", "my agents/msgspec.py"])
def test_a_file_loads_whatever_its_name(name):
    (result,) = run(write(name, f"import random\nrandom.seed(1)\n{SKIPS}")).runs
    assert result.outcomes == ("skipped",)


@pytest.mark.parametrize(
    ("name", "view", "ending"), [("Reader", "text", "complete"), ("looks", "png", "gameOver")]
)
def test_an_agent_may_take_another_view(monkeypatch, name, view, ending):
    monkeypatch.syspath_prepend(Path(__file__).parents[3])
    from tests.agents.evaluation import sample_agents

    runs = run(getattr(sample_agents, name), view=view, seeds=np.arange(2), levels=2).runs
    assert [(result.ending, result.actions) for result in runs] == [(ending, 2)] * 2


@pytest.mark.parametrize(
    ("fate", "timeout", "cause"),
    [("slow.result()", 3, "took over 3 s"), ("os.kill(os.getpid(), 9)", None, "signal 9")],
)
def test_an_agent_with_a_pool_leaves_no_orphan(fate, timeout, cause):
    (result,) = run(write("pool.py", WITH_A_POOL.format(fate)), timeout=timeout).runs
    assert cause in result.error
    child = int(Path("child").read_text())
    wait_until(lambda: not psutil.pid_exists(child) or not is_running(psutil.Process(child)))


def test_a_timeout_covers_loading(monkeypatch):
    monkeypatch.setattr("glowwood.agents.evaluation.running.LOADING_SECONDS", 0.1)
    with pytest.raises(InputError, match=r"cannot load .* took over 0.2 s; --load-timeout"):
        run(write("slow.py", "import time; time.sleep(600)"), timeout=0.1)


def test_a_mended_agent_does_not_inherit_its_crashes():
    agent = write("agent.py", "from helper import act")
    write("helper.py", "def act(seen): raise ValueError")
    with pytest.raises(InterruptedRunError):
        run(agent, seeds="0-1", progress=stop_after_one)
    write("helper.py", SKIPS)
    with pytest.raises(InputError, match="the agent's code, which has changed"):
        run(agent, seeds="0-1", out="results/tentwood-act-1")
    notes = []
    assert not run(agent, seeds="0-1", say=notes.append).crashes
    assert "The agent has changed" in notes[0]


def test_an_agent_that_changes_during_a_run_stops_it():
    source = (
        f"import os\ndef act(seen):\n    print({SKIPS!r}, file=open(__file__, 'w'), flush=True)"
    )
    with pytest.raises(InputError, match="changed during the run"):
        run(write("agent.py", f"{source}\n    os._exit(1)"), seeds="0-1")


def test_a_class_in_a_script_is_the_same_agent_next_time():
    script = """
from glowwood import evaluate

class Skipper:
    def __call__(self, seen):
        return {"type": "breakCamp"}

print(evaluate("tentwood", Skipper, seeds=0, levels=1, out="out", workers=0).runs[0].outcomes)
"""
    for _ in range(2):
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
        assert done.stdout == "('skipped',)\n", done.stderr
    assert "1 of 1 done" in done.stderr
