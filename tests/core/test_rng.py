"""Seeded randomness."""

from collections import Counter

from glowwood.core.rng import Rng


def test_a_key_names_the_same_stream_for_good():
    rng = Rng("glowwood", -7, 3)
    assert [rng.below(1000) for _ in range(5)] == [304, 379, 649, 676, 666]


def test_the_parts_of_a_key_do_not_run_together():
    assert Rng(1, 23).fraction() != Rng(12, 3).fraction()
    assert Rng(7).fraction() != Rng(-7).fraction()


def test_between_reaches_both_ends_and_no_further():
    rng = Rng(1)
    assert {rng.between(2, 4) for _ in range(100)} == {2, 3, 4}


def test_a_shuffle_reaches_every_order_about_equally():
    rng = Rng(1)
    counts = Counter("".join(rng.shuffled("abc")) for _ in range(3000))
    assert len(counts) == 6
    assert min(counts.values()) > 430
