"""Pools of ladder levels: made on every core, and kept in the user's cache folder.

A pool is stored in chunks, each of one level number and a run of seeds. So a larger pool reuses a
smaller one, and an interrupted build goes on where it stopped. A chunk appears whole or not at
all, which makes the folder safe to share between processes.
"""

import hashlib
import multiprocessing
import os
import tempfile
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs

from glowwood.agents.gym.kernels.records import Array, Record
from glowwood.core.versions import LADDER
from glowwood.games import AnyGame, get_game
from glowwood.packs.splits import digest_of
from glowwood.system.parallel import start_workers
from glowwood.system.progress import progress_bar

CACHE_VARIABLE = "GLOWWOOD_CACHE_DIR"
# Raise this when a record's meaning changes and its layout does not.
FORMAT = 1
CHUNK_SEEDS = 128
# Workers take about this long to start, so a pool that is done by then needs none.
SECONDS_ALONE = 1.0
CHECKSUM_BYTES = hashlib.sha256().digest_size
DIGEST = np.dtype("S16")


@dataclass(frozen=True)
class LevelFormat:
    """How one game's levels are held in arrays. Each function takes a level's first state."""

    slug: str
    record: np.dtype[Any]
    # Fills in a zeroed record.
    write: Callable[[Record, Any], None]
    # Why the env's spaces cannot hold a level, or `None` if they can.
    misfit: Callable[[Any], str | None]

    @property
    def game(self) -> AnyGame:
        return get_game(self.slug)

    def first_state(self, seed: int, number: int) -> Any:
        """A ladder's level. Play can pass the last level that `init` may start at."""
        return self.game.begin(seed, number, None, LADDER)

    def rows_of(self, states: Sequence[Any]) -> Array:
        """A row of bytes for each level's record. NumPy copies those far faster than records."""
        records = np.zeros(len(states), self.record)
        for record, state in zip(records, states, strict=True):
            self.write(record, state)
        return records.view(np.uint8).reshape(len(states), self.record.itemsize)


@dataclass(frozen=True)
class Levels:
    """One level number of each of some ladders: the records' bytes, and the levels' digests."""

    rows: Array
    digests: Array


@dataclass(frozen=True)
class _Chunk:
    layout: LevelFormat
    number: int
    seeds: Sequence[int]
    path: Path

    def read(self) -> bytes | None:
        """The stored digests and records, unless the file is missing or damaged."""
        try:
            stored = self.path.read_bytes()
        except OSError:
            return None
        data = stored[CHECKSUM_BYTES:]
        return data if stored[:CHECKSUM_BYTES] == self._checksum(data) else None

    def make(self) -> bytes:
        game = self.layout.game
        states = [self.layout.first_state(seed, self.number) for seed in self.seeds]
        digests = np.array([digest_of(game, game.level_of(state)) for state in states], DIGEST)
        return digests.tobytes() + self.layout.rows_of(states).tobytes()

    def write(self, data: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.path.parent) as folder:
            partial = Path(folder, self.path.name)
            partial.write_bytes(self._checksum(data) + data)
            partial.replace(self.path)

    def _checksum(self, data: bytes) -> bytes:
        return hashlib.sha256(self.path.name.encode() + data).digest()


def cache_folder() -> Path:
    base = os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_dir("glowwood", False)
    return Path(base).expanduser().absolute() / "pools"


def load_levels(
    layout: LevelFormat, seeds: Sequence[int], numbers: Iterable[int]
) -> dict[int, Levels]:
    """Each of these level numbers of these seeds' ladders, from the cache or newly made."""
    folder, version = cache_folder(), f"{FORMAT} {LADDER} {layout.record}"
    runs = [seeds[start : start + CHUNK_SEEDS] for start in range(0, len(seeds), CHUNK_SEEDS)]
    keys = [hashlib.sha256(f"{version} {list(run)}".encode()).hexdigest()[:24] for run in runs]
    chunks = {
        number: [
            _Chunk(layout, number, run, folder / f"{layout.slug}-{number}-{key}.bin")
            for run, key in zip(runs, keys, strict=True)
        ]
        for number in numbers
    }
    every = {chunk.path: chunk for group in chunks.values() for chunk in group}
    found = {path: data for path, chunk in every.items() if (data := chunk.read())}
    found |= _make_and_store([chunk for path, chunk in every.items() if path not in found])
    return {number: _joined(group, found) for number, group in chunks.items()}


def _joined(chunks: list[_Chunk], found: dict[Path, bytes]) -> Levels:
    digests, rows = [], []
    for chunk in chunks:
        data, count = found[chunk.path], len(chunk.seeds)
        digests.append(np.frombuffer(data, DIGEST, count))
        rows.append(np.frombuffer(data, np.uint8, offset=digests[-1].nbytes).reshape(count, -1))
    return Levels(np.concatenate(rows), np.concatenate(digests))


def _make_and_store(chunks: list[_Chunk]) -> dict[Path, bytes]:
    made, failure = {}, None
    for chunk, data in zip(chunks, _make_all(chunks), strict=True):
        made[chunk.path] = data
        try:
            chunk.write(data)
        except OSError as error:
            failure = error.strerror
    if failure:
        warnings.warn(
            f"the pool cannot be kept in {cache_folder()} ({failure}), so it will be made again "
            f"next time: set {CACHE_VARIABLE} to a folder that you can write to",
            stacklevel=2,
        )
    return made


def _make_all(chunks: list[_Chunk]) -> Iterator[bytes]:
    """Each chunk's data, in order: made here at first, and by workers if that takes long."""
    waiting, start = deque(chunks), time.monotonic()
    # The workers of AsyncVectorEnv and SubprocVecEnv are daemons, which may have no children.
    alone = multiprocessing.current_process().daemon
    while waiting and (alone or len(waiting) == 1 or time.monotonic() - start < SECONDS_ALONE):
        yield _read_or_make(waiting.popleft())
    if not waiting:
        return
    total = sum(len(chunk.seeds) for chunk in chunks)
    done = total - sum(len(chunk.seeds) for chunk in waiting)
    with start_workers() as workers, progress_bar("Making levels") as report:
        report(done, total)
        for chunk, data in zip(waiting, workers.in_order(_read_or_make, waiting), strict=True):
            done += len(chunk.seeds)
            report(done, total)
            yield data


def _read_or_make(chunk: _Chunk) -> bytes:
    """Another process that wants the same pool may have stored this chunk meanwhile."""
    return chunk.read() or chunk.make()
