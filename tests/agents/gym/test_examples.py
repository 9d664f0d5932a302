import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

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
def test_a_little_training_beats_random_play(tmp_path, game):
    printed = run(tmp_path, "train_policy.py", game, "--updates", "20", "--seeds", "60")
    random, untrained, trained = map(float, re.findall(r"clears +([\d.]+)%", printed))
    assert trained > max(random, untrained) + 20
