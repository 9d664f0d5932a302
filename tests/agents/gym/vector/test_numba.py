"""The kernels where Numba's defaults fail: with no cache, in a forked child, and in threads."""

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
THREADS = """
from concurrent.futures import ThreadPoolExecutor
import numpy as np
from glowwood.gym import sample_legal
masks = np.eye(2000, dtype=np.int8)
draws = ThreadPoolExecutor(4).map(sample_legal, [masks] * 200, np.random.default_rng(0).spawn(200))
print(sum(actions[7] for actions in draws))
"""


def test_threads_can_call_kernels_at_once_where_numba_has_no_openmp():
    env = os.environ | {"NUMBA_THREADING_LAYER": "workqueue"}
    printed = subprocess.check_output([sys.executable, "-c", THREADS], env=env, timeout=600)
    assert printed == b"1400\n"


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
