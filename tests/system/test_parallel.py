import os

import pytest

from glowwood.system.parallel import LostWorkersError, start_workers


def test_no_workers_means_this_process():
    tidied = []
    with start_workers(0, tidy_up=lambda: tidied.append(True)) as pool:
        assert list(pool.in_order(lambda n: (n, os.getpid()), [1, 2])) == [
            (1, os.getpid()),
            (2, os.getpid()),
        ]
    assert tidied == [True]


def test_a_pool_keeps_order_takes_items_as_needed_and_reports_a_dead_worker():
    items = iter(range(10**9))
    with pytest.raises(LostWorkersError), start_workers(1) as pool:  # noqa: PT012
        squares = pool.in_order(lambda n: n * n, items)
        assert [next(squares) for _ in range(4)] == [0, 1, 4, 9]
        assert next(items) < 20
        list(pool.as_finished(os._exit, [1]))
