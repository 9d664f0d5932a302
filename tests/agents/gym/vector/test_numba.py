"""The kernels where Numba's defaults fail: with no cache to write to, and in a forked child."""

import os
import subprocess
import sys

import numba
import numpy as np
import pytest

from glowwood.agents.gym.kernels.compiling import batch_kernel, prange

FORK = """
import os, gymnasium, glowwood.gym
envs = gymnasium.make_vec("glowwood/Tentwood-v1", 8, pool=2)
envs.reset(seed=0)
if not os.fork():
    os._exit(7 * envs.step([1] * 8)[0]["counters"][:, 0].all())
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_child_forked_after_a_parallel_step_can_step():
    env = os.environ | {"NUMBA_NUM_THREADS": "2"}
    assert subprocess.check_output([sys.executable, "-c", FORK], env=env, timeout=600) == b"7\n"


def test_a_kernel_runs_with_a_warning_where_no_cache_can_be_written(monkeypatch):
    def read_only(locator):
        raise PermissionError

    @batch_kernel
    def double(values):
        for i in prange(len(values)):
            values[i] *= 2

    monkeypatch.setattr(numba.core.caching._CacheLocator, "ensure_cache_path", read_only)
    values = np.arange(3)
    with pytest.warns(UserWarning, match="set NUMBA_CACHE_DIR"):
        double(values)
    assert values.tolist() == [0, 2, 4]
