"""The cache of levels."""

import os
import subprocess
import sys

import numpy as np
import pytest

from glowwood.agents.gym import pools
from glowwood.agents.gym.tentwood.records import LAYOUT
from glowwood.games.tentwood import camps

SEEDS = range(20)


@pytest.fixture(autouse=True)
def made(cache, monkeypatch):
    """The seed of each camp that this process makes."""
    seeds, generate = [], camps.generate
    monkeypatch.setattr(pools, "CHUNK_SEEDS", 8)
    monkeypatch.setattr(pools, "SECONDS_ALONE", 600)
    monkeypatch.setattr(camps, "generate", lambda *key: seeds.append(key[0]) or generate(*key))
    return seeds


def load(seeds=SEEDS, number=2):
    levels = pools.load_levels(LAYOUT, seeds, [number])[number]
    return np.column_stack([levels.rows, levels.digests.view(np.uint8).reshape(len(seeds), -1)])


def test_a_pool_is_made_once_and_a_larger_one_adds_to_it(made):
    first = load(range(16))
    assert np.array_equal(load()[:16], first)
    assert np.array_equal(load(list(SEEDS)), load())
    assert made == list(SEEDS)


def test_other_seeds_and_levels_are_not_mistaken_for_it():
    first = load()
    assert np.array_equal(load(SEEDS[::-1]), first[::-1])
    assert not np.array_equal(load(number=3), first)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data, other: b"",
        lambda data, other: data[:-1],
        lambda data, other: data[:500] + bytes([data[500] ^ 1]) + data[501:],
        lambda data, other: other,
    ],
    ids=["empty", "cut short", "one bit", "another chunk"],
)
def test_a_damaged_chunk_is_made_again_and_mended(cache, made, damage):
    first = load(range(16))
    one, other = cache.iterdir()
    sound = one.read_bytes()
    one.write_bytes(damage(sound, other.read_bytes()))
    assert np.array_equal(load(range(16)), first)
    assert len(made) == 16 + 8
    assert one.read_bytes() == sound


def test_a_cache_that_cannot_be_written_gives_the_pool_and_the_remedy(cache):
    cache.parent.write_text("a file, where the folder should be")
    with pytest.warns(UserWarning, match="set GLOWWOOD_CACHE_DIR"):
        assert len(load()) == len(SEEDS)


def test_workers_make_the_same_pool_and_show_progress(tmp_path, monkeypatch, made, capsys):
    alone = load()
    monkeypatch.setenv("GLOWWOOD_CACHE_DIR", str(tmp_path / "other"))
    monkeypatch.setattr(pools, "SECONDS_ALONE", 0)
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert np.array_equal(load(), alone)
    assert made == list(SEEDS)
    assert "20/20" in capsys.readouterr().err


SHARER = """
import hashlib
from glowwood.agents.gym import pools
from glowwood.agents.gym.tentwood.records import LAYOUT
pools.CHUNK_SEEDS, pools.SECONDS_ALONE = 2, 600
print(flush=True)
input()
print(hashlib.sha256(pools.load_levels(LAYOUT, range(200), [1])[1].rows).hexdigest())
"""


def test_two_processes_can_fill_one_cache_at_once(cache):
    command, pipe = [sys.executable, "-W", "error", "-c", SHARER], subprocess.PIPE
    both = [subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) for _ in range(2)]
    for process in both:
        process.stdout.readline()
    for process in both:
        process.stdin.write(b"\n")
    first, second = (process.communicate()[0] for process in both)
    assert first == second != b""
    assert [path.suffix for path in cache.iterdir()] == [".bin"] * 100


@pytest.mark.skipif(sys.platform != "linux", reason="other systems name the folder otherwise")
def test_the_default_is_the_users_cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", os.fspath(tmp_path))
    monkeypatch.delenv("GLOWWOOD_CACHE_DIR")
    assert pools.cache_folder() == tmp_path / "glowwood" / "pools"
