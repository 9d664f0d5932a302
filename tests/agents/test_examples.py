import json
import subprocess
import sys
from pathlib import Path

from tests.agents.playing import GLOWWOOD

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_http_bot_plays_six_camps_flawlessly(server):
    printed = subprocess.check_output([sys.executable, EXAMPLES / "http_bot.py", server], text=True)
    assert printed.splitlines()[-1] == "camp 6 solved, score 2000"


def test_the_custom_agent_clears_some_caverns(tmp_path):
    command = [GLOWWOOD, "eval", "glowmarch", "--agent", f"{EXAMPLES}/custom_agent.py:Bridger"]
    command += [
        "--seeds",
        "9000000001-9000000008",
        "--levels",
        "1",
        "--workers",
        "1",
        "--json",
        "--no-plot",
    ]
    results = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert not any(run["error"] for run in results["runs"])
    assert results["summary"]["levelsCleared"]["mean"] > 0.2
