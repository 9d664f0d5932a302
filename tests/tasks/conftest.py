from functools import cache

import pytest

from glowwood.tasks import TASKS, make_rows


@cache
def rows_of(task):
    return list(make_rows(task, levels=range(1, 13), seed=1, count=30, workers=0))


@pytest.fixture(params=TASKS)
def task(request):
    return request.param


@pytest.fixture
def rows(task):
    return rows_of(task)
