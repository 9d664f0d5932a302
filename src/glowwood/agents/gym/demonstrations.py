"""The expert's episodes, written as a Minari dataset."""

import shutil
import warnings
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from glowwood.core.errors import InputError
from glowwood.packs.loading import PackSource, load_pack
from glowwood.packs.splits import Split
from glowwood.system.extras import needs
from glowwood.system.parallel import start_workers

with needs("minari"):
    import gymnasium
    import h5py  # noqa: F401  (Minari would miss it only once the dataset's folder is made.)
    import minari
    import numpy as np
    from gymnasium.envs.registration import EnvSpec
    from minari.data_collector import EpisodeBuffer
    from minari.dataset.minari_dataset import parse_dataset_id
    from minari.storage.datasets_root_dir import get_dataset_path

from glowwood.agents.gym.config import MAX_CURRICULUM_LEVELS, whole
from glowwood.agents.gym.registration import env_id, register_envs

DEFAULT_LEVELS, DEFAULT_COUNT = range(1, 11), 100
# What is kept of each step's `info`.
INFO_KEYS = ("action_mask", "score", "levels_cleared", "seed", "start_at")


def write_demonstrations(
    game: str,
    dataset_id: str,
    *,
    levels: range | None = None,
    pack: PackSource | None = None,
    split: Split | None = None,
    seed: int = 0,
    count: int | None = None,
    quick: bool = False,
    workers: int | None = None,
    report: Callable[[int, int], None] = lambda done, total: None,
) -> tuple[minari.MinariDataset, int]:
    """A new dataset, and how many of its episodes are cleared. Episode `i` resets on `seed + i`."""
    _check_id(dataset_id)
    env = _make_env(game, levels, pack, split)
    if count is None:
        count = DEFAULT_COUNT if pack is None else env.episode_count
    first = whole("seed", seed, 0)
    seeds, cleared = range(first, first + whole("count", count, 1)), 0

    def counted(episodes: Iterator[EpisodeBuffer]) -> Iterator[EpisodeBuffer]:
        nonlocal cleared
        for done, episode in enumerate(episodes, 1):
            cleared += int((episode.infos or {})["levels_cleared"][-1])
            report(done, len(seeds))
            yield episode

    dataset = _create(dataset_id, env, quick)
    try:
        with start_workers(workers) as pool:
            play = partial(_play, env.spec.to_json(), quick)
            dataset.storage.update_episodes(counted(pool.in_order(play, seeds)))
    except BaseException:
        # Half a dataset would pass for a whole one, and would keep its id from being used again.
        shutil.rmtree(get_dataset_path(dataset_id))
        raise
    return minari.load_dataset(dataset_id), cleared


def _check_id(dataset_id: str) -> None:
    try:
        parse_dataset_id(dataset_id)
    except (TypeError, ValueError):
        raise InputError(
            f"{dataset_id!r} is no dataset id: write one like mine/expert-v0"
        ) from None
    if (folder := get_dataset_path(dataset_id)).exists():
        raise InputError(f"{folder} already exists: choose another dataset id, or delete it")


def _make_env(game: str, levels: range | None, pack: PackSource | None, split: Split | None) -> Any:
    """Its settings are plain data, since the dataset stores them to make the env again."""
    register_envs()
    name = env_id(game)
    if pack is None:
        # One level too many is enough for the env to refuse a huge range.
        numbers = list((levels or DEFAULT_LEVELS)[: MAX_CURRICULUM_LEVELS + 1])
        return gymnasium.make(name, curriculum=numbers, split=split or "train")
    if levels is not None:
        raise InputError("give levels or a pack, not both")
    return gymnasium.make(name, curriculum=[load_pack(game, pack).dump()], split=split)


def _create(dataset_id: str, env: Any, quick: bool) -> minari.MinariDataset:
    with warnings.catch_warnings():
        # Minari asks for an author, an email address and a link, which are not ours to give.
        warnings.filterwarnings("ignore", "`.*` is set to None")
        dataset: minari.MinariDataset = minari.create_dataset_from_buffers(
            dataset_id,
            [],
            env=env,
            algorithm_name=f"expert_action(quick={quick})",
            description="Episodes of Glowwood's reference bot.",
            data_format="hdf5",
        )
    return dataset


@cache
def _env_of(spec: str) -> Any:
    with warnings.catch_warnings():
        # The first process has already said which of a pack's levels are left out.
        warnings.simplefilter("ignore")
        return gymnasium.make(EnvSpec.from_json(spec))


def _play(spec: str, quick: bool, seed: int) -> EpisodeBuffer:
    env = _env_of(spec)
    observation, info = env.reset(seed=seed)
    observations, infos, steps, ended = [observation], [info], [], False
    while not ended:
        action = env.expert_action(quick=quick)
        observation, reward, terminated, truncated, info = env.step(action)
        observations.append(observation)
        infos.append(info)
        steps.append((action, reward, terminated, truncated))
        ended = terminated or truncated
    actions, rewards, terminations, truncations = map(list, zip(*steps, strict=True))
    return EpisodeBuffer(
        seed=seed,
        observations={key: np.stack([each[key] for each in observations]) for key in observation},
        actions=actions,
        rewards=rewards,
        terminations=terminations,
        truncations=truncations,
        infos={key: np.array([each[key] for each in infos]) for key in INFO_KEYS},
    )
