import pytest

from glowwood.agents.evaluation.intervals import (
    Estimate,
    critical_t,
    estimate,
    paired_proportions,
    wilson,
)


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (10, 2.228), (19, 2.093), (999, 1.962)]
)
def test_critical_values_match_the_tables(freedom, t):
    assert critical_t(freedom) == pytest.approx(t, abs=5e-4)


def test_an_interval_for_a_mean():
    value = estimate([1, 2, 3, 4, 5])
    assert (value.mean, value.low, value.high) == pytest.approx((3, 1.0368, 4.9632), abs=1e-4)
    assert estimate([0, 0, 3], least=0, most=3) == Estimate(1, 0, 3)
    assert estimate([4]) == Estimate(4, None, None)


def test_an_interval_for_a_share():
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(15, 20) == pytest.approx((0.5313, 0.8881), abs=1e-4)


def test_an_interval_for_a_difference_of_paired_shares():
    # By hand: 22 pairs after the adjustment, a gap of 4, and sqrt(7 - 16 / 22) / 22 = 0.1138.
    value = paired_proportions(1, 5, 20)
    assert (value.mean, value.low, value.high) == pytest.approx((0.2, -0.0413, 0.4049), abs=1e-4)
    assert paired_proportions(0, 0, 20).high > 0
