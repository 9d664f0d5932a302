"""Which level each episode plays: the sources, their weights and the split."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from glowwood.agents.gym.config import EnvConfig
from glowwood.agents.gym.kernels.records import Array
from glowwood.agents.gym.pools import LevelFormat, Levels, load_levels
from glowwood.agents.suites import TRAINING_SEEDS
from glowwood.core.errors import InputError
from glowwood.core.pack import FAULTS_SHOWN, PACK_SEED, Fault, PackLevel
from glowwood.packs.loading import PackSource, load_pack
from glowwood.packs.splits import split_of, split_of_digest


class Start(NamedTuple):
    """Where an episode begins. `info` has these fields."""

    source: int
    seed: int
    start_at: int
    # The id of a pack's level. It is empty on the ladder.
    level_id: str


@dataclass(frozen=True)
class Group:
    """Episodes that are equally likely: one level number of the pool's ladders, or a pack."""

    source: int
    start_at: int
    # A seed for each episode. With none, any seed may be played.
    seeds: Sequence[int]
    pack: Sequence[PackLevel] = ()
    # For the vector env: the bytes of each episode's levels.
    rows: Array | None = None

    def start(self, index: int) -> Start:
        seed = self.seeds[index] if self.seeds else index
        return Start(self.source, seed, self.start_at, self.pack[index].id if self.pack else "")


def load_groups(layout: LevelFormat, config: EnvConfig, *, records: bool) -> list[Group]:
    """The episodes of each source. Ladder levels are made only for `records` or to split a pool."""
    firsts = {n for source in config.sources if isinstance(source, range) for n in source}
    packs = {
        index: _pack_group(layout, config, index, source)
        for index, source in enumerate(config.sources)
        if not isinstance(source, range)
    }
    levels = {}
    if records or (config.split and config.pool):
        numbers = sorted({first + later for first in firsts for later in range(config.levels)})
        levels = load_levels(layout, config.pool, numbers)
    groups = []
    for index, source in enumerate(config.sources):
        if isinstance(source, range):
            groups += [_ladder_group(layout, config, index, first, levels) for first in source]
        else:
            groups.append(packs[index])
    return groups


def _ladder_group(
    layout: LevelFormat, config: EnvConfig, source: int, first: int, levels: dict[int, Levels]
) -> Group:
    if not levels:
        return Group(source, first, config.pool)
    met = [levels[first + later] for later in range(config.levels)]
    rows = np.stack([each.rows for each in met], axis=1)
    if not config.split:
        return Group(source, first, config.pool, rows=rows)
    game, kept = layout.game, np.ones(len(rows), np.bool_)
    for each in met:
        kept &= [split_of_digest(game, digest.decode()) == config.split for digest in each.digests]
    if not kept.any():
        raise InputError(no_episode(config, first, f"in a pool of {len(rows):,}"))
    return Group(source, first, np.array(config.pool)[kept].tolist(), rows=rows[kept])


def no_episode(config: EnvConfig, first: int, where: str) -> str:
    remedy = "fewer levels" if config.levels > 1 else "a larger pool"
    return (
        f"no episode from level {first} {where} lies wholly in the {config.split} split "
        f"(about one level in ten is a test level): use {remedy}"
    )


def _pack_group(layout: LevelFormat, config: EnvConfig, source: int, given: PackSource) -> Group:
    if config.levels != 1:
        raise InputError("a pack's levels are each played on their own: leave levels at 1")
    game, pack = layout.game, load_pack(layout.slug, given)
    name = f"the pack {pack.name!r}" if pack.name else f"the pack at source {source}"
    entries = [e for e in pack.levels if config.split in (None, split_of(game, e.level))]
    if not entries:
        raise InputError(
            f"{name} has no level in the {config.split} split (shipped packs are all test levels)"
        )
    kept, states, faults = [], [], []
    for entry in entries:
        state = game.init(PACK_SEED, level=entry.level)
        if cause := layout.misfit(state):
            faults.append(Fault(entry.id, cause))
        else:
            kept.append(entry)
            states.append(state)
    causes = "; ".join(map(str, faults[:FAULTS_SHOWN])) + "; ..." * (len(faults) > FAULTS_SHOWN)
    if not kept:
        raise InputError(f"no level of {name} fits this env: {causes}")
    if faults:
        left_out = f"{len(faults):,} of the {len(entries):,} levels of {name}"
        warnings.warn(f"{left_out} do not fit this env, and are left out: {causes}", stacklevel=2)
    return Group(source, 1, [PACK_SEED] * len(kept), kept, layout.rows_of(states)[:, None])


class Curriculum:
    """Draws each episode's group, and its index in that group, for one env or a batch."""

    def __init__(self, groups: list[Group], num_envs: int, weights: ArrayLike | None) -> None:
        self.groups = groups
        self.sizes = np.array([len(group.seeds) or TRAINING_SEEDS for group in groups])
        self._sources = np.array([group.source for group in groups])
        self._shape = num_envs, groups[-1].source + 1
        self.set_weights(np.ones(self._shape[1]) if weights is None else weights)

    def set_weights(self, weights: Any) -> None:
        table = self._checked(weights)
        # A range's weight is shared among its levels.
        shares = table[:, self._sources] / np.bincount(self._sources)[self._sources]
        totals = shares.cumsum(axis=1)
        # For each env, the chance of each group or an earlier one.
        self._bounds = np.broadcast_to(totals / totals[:, -1:], (self._shape[0], len(self.groups)))

    def _checked(self, weights: Any) -> Array:
        envs, sources = self._shape
        try:
            table = np.array(weights, np.float64)
        except (TypeError, ValueError):
            table = np.empty(0)
        if table.shape not in ((sources,), self._shape):
            rows = f", or {envs} such rows" if envs > 1 else ""
            raise InputError(f"give {sources} weights, a number for each source{rows}")
        totals = table.sum(axis=-1)
        if not ((table >= 0).all() and np.isfinite(totals).all() and totals.all()):
            raise InputError("weights must be finite and not negative, and not all zero")
        return table.reshape(-1, sources)

    def draw(self, rng: np.random.Generator, envs: Array) -> tuple[Array, Array]:
        """A random group and index for each of these envs."""
        if len(self.groups) == 1:
            return np.zeros(len(envs), np.int64), rng.integers(self.sizes[0], size=len(envs))
        groups = (self._bounds[envs] <= rng.random((len(envs), 1))).sum(axis=1)
        return groups, rng.integers(self.sizes[groups])

    def pick(self, seed: int, env: int = 0) -> tuple[int, int]:
        """The group and index that a seed stands for, under this env's weights."""
        group = 0
        if len(self.groups) > 1:
            # Keyed apart from the env's own generator, which has the same seed.
            fraction = np.random.default_rng([seed, 1]).random()
            group = int((self._bounds[env] <= fraction).sum())
        seeds = self.groups[group].seeds
        return group, seed % len(seeds) if seeds else seed

    def starts(self) -> dict[str, Array]:
        """Each field of `Start`, for every episode of every group in turn."""
        ids = [[entry.id for entry in g.pack] or [""] * len(g.seeds) for g in self.groups]
        return {
            "source": self._sources.repeat(self.sizes),
            "seed": np.concatenate([np.array(group.seeds, np.int64) for group in self.groups]),
            "start_at": np.repeat([group.start_at for group in self.groups], self.sizes),
            "level_id": np.concatenate([np.array(each, object) for each in ids]),
        }
