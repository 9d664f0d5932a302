import numba
import pytest


@pytest.fixture(autouse=True)
def _one_thread():
    """Where other test workers fill the cores, a parallel step waits for its slowest thread."""
    numba.set_num_threads(1)
