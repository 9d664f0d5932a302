import subprocess
import sys

import pytest

PLAY = """
import sys
sys.modules[{missing!r}] = None
import glowwood.gym, gymnasium
env = gymnasium.make("glowwood/Tentwood-v1")
env.reset()
env.step(0)
print("single")
gymnasium.make_vec("glowwood/Tentwood-v1")
"""


@pytest.mark.parametrize(("missing", "played"), [("gymnasium", ""), ("numba", "single\n")])
def test_a_missing_package_gives_the_hint(missing, played):
    command = [sys.executable, "-c", PLAY.format(missing=missing)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout == played
    assert f'{missing} is not installed: run pip install ".[rl]"' in result.stderr.splitlines()[-1]
