"""A type checker knows each game's state and observation from its slug."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PROGRAM = """\
from glowwood import get_game
from glowwood.games.glowmarch import Observation, Tick

march, wood = get_game("glowmarch"), get_game("tentwood")
state = march.step(march.init(7), Tick(count=3))
seen: Observation = march.observe(state)
homed: int = state.homed + seen["homed"]
state.nonsense  # wrong
march.observe(state)["nope"]  # wrong
wood.observe(wood.init(7))["homed"]  # wrong
wood.observe(state)  # wrong
Tick(count="3")  # wrong
"""


def test_mypy_reports_just_the_wrong_lines(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "program.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    reported = [int(line.split(":")[1]) for line in report.splitlines() if ": error:" in line]
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert reported == [number for number, line in lines if line.endswith("# wrong")]
