import pytest

from glowwood.server.leaderboard import throttle


@pytest.fixture
def admit(tmp_path, monkeypatch):
    monkeypatch.setattr(throttle, "MAX_SUBMISSIONS", 2)
    return lambda address, now: throttle.admit(tmp_path, address, now)


def test_a_client_waits_until_its_oldest_submission_is_a_minute_old(admit):
    assert [admit("a", now) for now in (0, 10, 20, 59.5, 60, 61)] == [0, 0, 40, 1, 0, 9]


def test_a_clock_that_is_set_back_locks_nobody_out(admit):
    assert [admit("a", now) for now in (9000, 9000, 0)] == [0, 0, 0]


@pytest.mark.parametrize(
    ("one", "other", "shared"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_which_addresses_share_a_limit(admit, one, other, shared):
    assert [admit(one, 0), admit(one, 0), bool(admit(other, 0))] == [0, 0, shared]
