import subprocess
import sys

import pytest

WITHOUT = """
import sys
sys.modules[sys.argv.pop(1)] = None
from glowwood.cli import main
main()
"""
EVAL = ["eval", "tentwood", "--seeds", "1", "--levels", "1"]


@pytest.mark.parametrize(
    ("package", "extra", "command", "fails"),
    [
        ("mcp", "mcp", ["mcp"], True),
        ("distributed", "cluster", [*EVAL, "--scheduler", "unused"], True),
        ("matplotlib", "plot", EVAL, False),
    ],
)
def test_a_missing_extra_gives_a_one_line_hint(tmp_path, package, extra, command, fails):
    run = [sys.executable, "-c", WITHOUT, package, *command]
    done = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True)
    assert bool(done.returncode) == fails
    assert f'pip install ".[{extra}]"' in done.stderr.splitlines()[0]
    assert "Traceback" not in done.stderr
