import math
from functools import partial

import numba
import pytest

from glowwood.agents.gym import pools
from glowwood.games.glowmarch import caverns


@pytest.fixture(autouse=True)
def _one_thread():
    """Where other test workers fill the cores, a parallel step waits for its slowest thread."""
    numba.set_num_threads(1)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache of its own, for a test that looks into it or changes what levels are made."""
    monkeypatch.setenv("GLOWWOOD_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "pools"


@pytest.fixture
def generate(cache, monkeypatch):
    """Call it with a stand-in for the cavern generator. Workers would lack it, so none start."""
    monkeypatch.setattr(pools, "SECONDS_ALONE", math.inf)
    return partial(monkeypatch.setattr, caverns, "generate")
