import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from glowwood import Episode
from glowwood.core.replay import Replay
from glowwood.games import get_game

EXAMPLES = Path(__file__).parents[3] / "examples"
ONE_THREAD = {"NUMBA_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def run(folder, script, *args):
    command = [sys.executable, EXAMPLES / script, *args]
    return subprocess.check_output(command, cwd=folder, env=os.environ | ONE_THREAD, text=True)


def test_the_loop_saves_a_true_replay(tmp_path):
    printed = run(tmp_path, "gym_loop.py")
    replay = Replay.load(json.loads((tmp_path / "replay.json").read_text()))
    state = replay.last_state(get_game("glowmarch"))
    assert state.phase in ("done", "stageClear")
    assert printed.endswith(f"score {state.score}\n")


@pytest.mark.parametrize("game", ["Glowmarch", "Tentwood"])
def test_a_few_steps_of_training_lower_the_loss_and_give_an_agent(tmp_path, monkeypatch, game):
    pytest.importorskip("sb3_contrib")
    from examples import train_policy

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(train_policy, "LEVELS", range(2, 3))
    monkeypatch.setattr(train_policy, "TEST_POOL", 30)
    monkeypatch.setattr(train_policy, "MAX_STEPS", 5)
    train_policy.train(game, seeds=8, epochs=8, trials=2)
    curve = list(csv.DictReader((tmp_path / f"{game.lower()}-curve.csv").read_text().splitlines()))
    assert float(curve[-1]["loss"]) < 0.8 * float(curve[0]["loss"])
    episode = Episode(game.lower(), seed=0, levels=1, budget=5)
    turn = episode.play(getattr(train_policy, game.lower())(episode.observe()))
    assert turn.applied
    assert turn.reason is None
