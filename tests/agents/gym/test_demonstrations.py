"""`glowwood demonstrate`, read back with Minari."""

import numpy as np
import pytest
from typer.testing import CliRunner

from glowwood import InputError, get_game
from glowwood.cli import app
from glowwood.packs.splits import split_of
from tests.agents.gym.players import same

minari = pytest.importorskip("minari")


@pytest.fixture(autouse=True)
def datasets(tmp_path, monkeypatch):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))
    return tmp_path / "datasets"


def demonstrate(line):
    command = ["demonstrate", *line.split(), "--workers", "1"]
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


def test_each_stored_episode_plays_again_in_the_recovered_env():
    printed = demonstrate("glowmarch mine/expert-v0 --levels 2-3 --seed 5 --count 3 --quick")
    assert printed.startswith("3 episodes, 3 cleared")
    dataset, game = minari.load_dataset("mine/expert-v0"), get_game("glowmarch")
    env = dataset.recover_environment()
    for seed, episode in enumerate(dataset, 5):
        env.reset(seed=seed)
        assert episode.infos["start_at"][0] == env.observe()["stage"] in (2, 3)
        assert split_of(game, env.observe()) == "train"
        for step, action in enumerate(episode.actions):
            assert np.array_equal(episode.infos["action_mask"][step], env.action_masks())
            observation, reward, terminated, _, _ = env.step(action)
            assert same(observation, {k: v[step + 1] for k, v in episode.observations.items()})
            assert (reward, terminated) == (episode.rewards[step], episode.terminations[step])
        assert terminated
    with pytest.raises(InputError, match="already exists"):
        demonstrate("glowmarch mine/expert-v0")
    assert minari.load_dataset("mine/expert-v0").total_episodes == 3


def test_a_pack_is_played_once_through_and_is_stored_with_the_dataset(tmp_path):
    (pack := tmp_path / "pack.txt").write_text("5x5:ebbcce,3,0,1,1,0,1,1,1,1,1\n")
    assert demonstrate(f"tentwood pack-v1 --pack {pack}").startswith(
        "1 episodes, 1 cleared, 5 steps"
    )
    pack.unlink()
    env = minari.load_dataset("pack-v1").recover_environment()
    assert env.reset()[0]["lines"][0, :5].tolist() == [1] * 5


def test_an_interrupted_dataset_is_removed(datasets):
    from glowwood.agents.gym.demonstrations import write_demonstrations

    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_demonstrations("tentwood", "half-v0", workers=1, report=interrupt)
    assert list(datasets.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("tentwood expert", "is no dataset id"),
        ("tentwood ../expert-v0", "is no dataset id"),
        ("tentwood /tmp/expert-v0", "is no dataset id"),
        ("chess expert-v0", "has no env"),
        ("tentwood expert-v0 --levels 1 --pack campaign", "not both"),
        ("tentwood expert-v0 --levels 1-999999999", "may span"),
        ("tentwood expert-v0 --seed -1", "seed must be"),
    ],
)
def test_a_bad_request_is_named_and_leaves_nothing(datasets, line, cause):
    with pytest.raises(InputError, match=cause):
        demonstrate(line)
    assert not list(datasets.rglob("*"))
