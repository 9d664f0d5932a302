import numpy as np
import pytest

from glowwood.core.errors import InputError
from glowwood.gym import sample_legal


def one_by_one(masks, rng):
    return np.array([sample_legal(mask, rng) for mask in masks])


@pytest.mark.parametrize("sample", [sample_legal, one_by_one])
@pytest.mark.parametrize("dtype", [np.int8, np.bool_])
@pytest.mark.parametrize("length", [129, 192, 2523])
def test_every_legal_action_is_as_likely(sample, dtype, length):
    legal = [0, 63, 64, 127, length - 1]
    masks = np.zeros((2000, length), dtype)
    masks[:, legal] = 1
    actions, counts = np.unique(sample(masks, np.random.default_rng(0)), return_counts=True)
    assert actions.tolist() == legal
    assert (abs(counts - 400) < 60).all()


def test_a_batch_draws_what_its_rows_would():
    masks = (np.random.default_rng(1).random((200, 1000)) < 0.004)[:, ::2]
    assert not masks.any(axis=1).all(), "some mask should allow nothing"
    batched = sample_legal(masks, np.random.default_rng(2))
    assert batched.tolist() == one_by_one(masks, np.random.default_rng(2)).tolist()


def test_other_arrays_are_refused():
    with pytest.raises(InputError, match="int8 or bool"):
        sample_legal(np.ones(5), np.random.default_rng(0))


def test_a_wide_and_full_mask_is_sampled_to_its_end():
    assert sample_legal(np.ones((50, 70_000), np.int8), np.random.default_rng(0)).max() > 65_536
