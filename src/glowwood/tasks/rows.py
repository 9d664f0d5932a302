"""Streams of task rows, from the ladder or from a pack."""

import sqlite3
import warnings
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import chain
from itertools import count as count_from
from os import PathLike
from typing import Any, NotRequired, TypedDict

import msgspec

from glowwood.core.data import check_range, convert
from glowwood.core.errors import InputError
from glowwood.core.game import MAX_START, check_seed
from glowwood.core.pack import PackLevel
from glowwood.core.rng import Rng
from glowwood.packs.loading import PackSource, load_pack
from glowwood.packs.proofs import proof_folder, read_proof
from glowwood.packs.splits import Split, digest_of, split_of_digest
from glowwood.system.parallel import start_workers
from glowwood.system.pictures import data_uri, png_of
from glowwood.tasks.registry import get_task
from glowwood.tasks.task import Metadata, Source, Task

DEFAULT_LEVELS = range(1, 11)
DEFAULT_COUNT = 1000
LADDER_SEEDS = 1_000_000_000
# Levels drawn in one call to a worker.
BATCH = 16
# After this many draws in a row with no new row, the levels are taken to be used up.
PATIENCE = 5_000


class Row(TypedDict):
    task: str
    question: str
    answer: str
    metadata: dict[str, Any]
    solution: NotRequired[str]
    image: NotRequired[str]


class _Order(msgspec.Struct, frozen=True):
    """What every row of a stream has in common."""

    task: str
    seed: int
    split: Split | None
    picture: bool
    worked: bool
    answers: bool


def make_rows(
    task: str,
    *,
    levels: int | range | None = None,
    pack: PackSource | None = None,
    proofs: str | PathLike[str] | None = None,
    seed: int = 0,
    count: int | None = None,
    split: Split | None = None,
    picture: bool = False,
    worked: bool = False,
    answers: bool = True,
    workers: int | None = None,
) -> Generator[Row, None, None]:
    """Rows on distinct levels, which are the same whatever the number of workers.

    The ladder gives 1,000 `train` rows of levels 1 to 10, and a pack all its levels, unless told
    otherwise. Without `answers`, each `answer` is empty, and no level needs a known clear.
    """
    game = get_task(task).game
    if pack is not None and levels is not None:
        raise InputError("give ladder levels or a pack, not both")
    if pack is None:
        split, count = split or "train", DEFAULT_COUNT if count is None else count
    if count is not None:
        check_range("count", count := convert(count, int, "count"), 1, 10**12)
    if split not in (None, "train", "test"):
        raise InputError("the split is train or test")
    order = _Order(task, check_seed(convert(seed, int, "seed")), split, picture, worked, answers)
    if pack is None:
        return _from_ladder(order, _level_range(levels), count, workers)
    folder = proof_folder(game, pack, proofs)
    entries = load_pack(game.slug, pack).levels
    proved = ((entry, read_proof(game, folder, entry) if folder else None) for entry in entries)
    sources = ((entry, proof.actions if proof else None) for entry, proof in proved)
    return _from_pack(order, sources, count, workers)


def _level_range(levels: int | range | None) -> range:
    if not isinstance(levels, range):
        level = None if levels is None else convert(levels, int, "levels")
        levels = DEFAULT_LEVELS if level is None else range(level, level + 1)
    for level in (levels[0], levels[-1]) if levels else (0,):
        check_range("a level", level, 1, MAX_START)
    return levels


def _from_ladder(
    order: _Order, levels: range, count: int | None, workers: int | None
) -> Generator[Row, None, None]:
    made = misses = 0
    with start_workers(workers) as pool:
        batches = pool.in_order(partial(_ladder_rows, order, levels), count_from(0, BATCH))
        for row in _without_repeats(chain.from_iterable(batches)):
            if row:
                yield row
                made += 1
            if made == count:
                return
            if (misses := 0 if row else misses + 1) == PATIENCE:
                raise InputError(
                    f"these levels ran out after {made:,} rows: ask for later ones too"
                )


def _from_pack(
    order: _Order,
    sources: Iterable[tuple[PackLevel, list[Any] | None]],
    count: int | None,
    workers: int | None,
) -> Generator[Row, None, None]:
    made = passed_over = 0
    with start_workers(workers) as pool:
        for row in _without_repeats(pool.in_order(partial(_pack_row, order), sources)):
            if row:
                yield row
            made, passed_over = made + bool(row), passed_over + (not row)
            if made == count:
                break
    if passed_over:
        other_split = f"are not in the {order.split} split, " if order.split else ""
        cause = (
            f"{passed_over:,} of the pack's levels give no row: they {other_split}repeat a level, "
            "or have no known answer (give their proofs)"
        )
        if not made:
            raise InputError(cause)
        warnings.warn(cause, stacklevel=2)


def _without_repeats(rows: Iterable[Row | None]) -> Iterator[Row | None]:
    """The rows, with `None` in the place of one whose level has come before."""
    # A database with no name is a temporary file, so memory stays flat.
    with closing(sqlite3.connect("", check_same_thread=False)) as seen:
        seen.execute("CREATE TABLE levels (digest TEXT PRIMARY KEY) WITHOUT ROWID")
        add = "INSERT OR IGNORE INTO levels VALUES (?)"
        for row in rows:
            yield row if row and seen.execute(add, [row["metadata"]["digest"]]).rowcount else None


def _ladder_rows(order: _Order, levels: range, first: int) -> list[Row | None]:
    task, rows = get_task(order.task), []
    for draw in range(first, first + BATCH):
        rng = Rng("dataset", order.seed, draw)
        seed, number = rng.below(LADDER_SEEDS), rng.choice(levels)
        origin = {"seed": seed, "levelNumber": number}
        rows.append(_row(order, task, task.from_ladder(seed, number), origin))
    return rows


def _pack_row(order: _Order, source: tuple[PackLevel, list[Any] | None]) -> Row | None:
    entry, proof = source
    origin = {"id": entry.id, "grade": entry.grade or 0}
    return _row(order, get_task(order.task), Source(entry.level, proof), origin)


def _row(order: _Order, task: Task, source: Source, origin: Metadata) -> Row | None:
    digest = digest_of(task.game, source.level)
    split = split_of_digest(task.game, digest)
    if order.split not in (None, split):
        return None
    posed = task.pose(source, Rng("question", order.seed, digest))
    if posed is None or (answer := task.answer(posed, source) if order.answers else "") is None:
        return None
    row: Row = {
        "task": task.name,
        "question": task.question(posed, picture=order.picture),
        "answer": answer,
        "metadata": {**posed, **origin, "digest": digest, "split": split},
    }
    if order.worked and answer:
        row["solution"] = "\n".join([*task.explain(posed, answer), "", answer])
    if order.picture:
        row["image"] = data_uri(png_of(partial(task.draw, posed)))
    return row
