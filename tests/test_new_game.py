"""The manual's checklist for adding a game, carried out on a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import glowwood
from tests.serving import serve

pytestmark = pytest.mark.xdist_group("new game")


@pytest.fixture(scope="module")
def with_tally(tmp_path_factory):
    """The options that run a process on the copy."""
    root = tmp_path_factory.mktemp("new-game")
    games = shutil.copytree(Path(glowwood.__file__).parent, root / "glowwood") / "games"
    # Step 1: one folder.
    shutil.copytree(Path(__file__).with_name("toy_game"), games / "tally")
    # Step 2: one entry in the registry.
    registry = games / "__init__.py"
    source = registry.read_text().replace("Tentwood())", "Tentwood(), Tally())")
    registry.write_text(f"from glowwood.games.tally import Tally\n{source}")
    return {"cwd": root, "env": os.environ | {"PYTHONPATH": str(root)}}


@pytest.fixture
def python(with_tally):
    def run(*arguments):
        done = subprocess.run([sys.executable, *arguments], capture_output=True, **with_tally)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    return run


def test_it_plays_over_the_api_and_harms_no_other_page(with_tally):
    with serve(**with_tally) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        assert client.get("/api/games").json()["games"][-1]["slug"] == "tally"
        state = client.post("/api/games/tally/init", json={"level": {"target": 2}}).json()["state"]
        body = {"state": state, "action": {"type": "add", "amount": 3}}
        assert client.post("/api/games/tally/action", json=body).json()["reason"] == "too_much"
        body["action"]["amount"] = 2
        assert client.post("/api/games/tally/action", json=body).json()["score"] == 10

        assert "tally" in client.get("/openapi.json").text
        for path in ("/docs/api/tally", "/llms.txt", "/", "/ui/leaderboard/board?game=glowmarch"):
            assert client.get(path).status_code == 200, path
        for path in ("/play/tally", "/ui/leaderboard/board?game=tally"):
            assert client.get(path).status_code in (400, 404), path


def test_it_plays_in_an_episode(python):
    program = """
from glowwood import Episode
episode = Episode("tally", 7, levels=2)
assert "Add 1, 2 or 3" in episode.briefing() and "Round 1: 0 of" in episode.text()
while not episode.over:
    episode.play('I add: [{"type": "add", "amount": 1}]')
result = episode.result()
print(result.score, result.par, result.ending)
"""
    assert python("-c", program) == "20 20 complete\n"


def test_it_is_evaluated_and_its_replays_verify(python, tmp_path):
    options = ["--agent", "reference", "--seeds", "0-1", "--levels", "3", "--no-plot", "--json"]
    results = json.loads(python("-m", "glowwood", "eval", "tally", *options, "--out", tmp_path))
    assert [(run["score"], run["shareOfPar"]) for run in results["runs"]] == [(30, 1), (30, 1)]
    replays = sorted((tmp_path / "replays").iterdir())
    assert python("-m", "glowwood", "verify", *replays).count("ok, Tally seed") == 2
