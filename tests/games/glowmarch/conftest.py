from functools import partial

import pytest

from tests.games.glowmarch.drawing import Run


@pytest.fixture(params=[False, True], ids=["drawn", "mirrored"])
def cavern(request):
    return partial(Run, mirrored=request.param)
