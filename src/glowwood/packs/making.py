"""Making a pack of graded levels, on many workers, in a way that can resume."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from importlib.metadata import version
from os import PathLike
from pathlib import Path

import msgspec

from glowwood.core.data import check_range, convert
from glowwood.core.game import check_seed
from glowwood.core.grading import GRADES
from glowwood.core.pack import MAX_PACK_LEVELS, Pack, PackLevel, proof_of
from glowwood.core.replay import Replay
from glowwood.games import get_game
from glowwood.system.parallel import start_workers


class ProvedPack(msgspec.Struct, frozen=True):
    """A pack, and by each level's id a replay that clears it."""

    pack: Pack
    proofs: dict[str, Replay]


class _Made(msgspec.Struct, frozen=True):
    """A line of a checkpoint. `source` is a hash of the release, the game and the seed."""

    source: str
    entry: PackLevel
    proof: Replay


def make_pack(
    game: str,
    *,
    grade: int | Iterable[int],
    seed: int,
    count: int,
    name: str | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    checkpoint: str | PathLike[str] | None = None,
    on_progress: Callable[[int, int], None] | None = None,
) -> ProvedPack:
    """Make `count` levels of a grade, or of each of several.

    Each level is added to the `checkpoint` file as it is made, and those already there are kept.
    `on_progress` is called with the number of levels made and the number wanted.
    """
    get_game(game).grader  # noqa: B018  (a game without packs raises here, before any work)
    seed, count = check_seed(convert(seed, int, "seed")), convert(count, int, "count")
    grades = convert(list(grade) if isinstance(grade, Iterable) else [grade], list[int], "grade")
    for each in grades:
        check_range("the grade", each, GRADES[0], GRADES[-1])
    check_range("the number of levels", count * len(grades), 1, MAX_PACK_LEVELS)
    wanted = {_id_of(g, n): (g, n) for g in grades for n in range(1, count + 1)}
    source = sha256(f"{version('glowwood')}/{game}/{seed}".encode()).hexdigest()
    path = None if checkpoint is None else Path(checkpoint)
    made = {m.entry.id: m for m in _read(path) if m.source == source and m.entry.id in wanted}
    missing = [place for level_id, place in wanted.items() if level_id not in made]

    report = on_progress or (lambda done, total: None)
    report(len(made), len(wanted))
    with start_workers(workers, scheduler) as pool:
        for level in pool.as_finished(partial(_make, game, seed, source), missing):
            _append(path, level)
            made[level.entry.id] = level
            report(len(made), len(wanted))

    name = name or f"{game}-grade-{'-'.join(map(str, grades))}"
    pack = Pack(game=game, name=name, levels=tuple(made[level_id].entry for level_id in wanted))
    return ProvedPack(pack, {level_id: made[level_id].proof for level_id in wanted})


def _id_of(grade: int, number: int) -> str:
    return f"g{grade}-{number:02}"


def _make(slug: str, seed: int, source: str, place: tuple[int, int]) -> _Made:
    game, (grade, number) = get_game(slug), place
    graded = game.grader.make(grade, seed, number)
    proof = proof_of(game, graded.level, graded.proof)
    assert proof, "a grader's proof must clear its level"
    entry = PackLevel(id=_id_of(*place), grade=grade, tricks=graded.tricks, level=graded.level)
    return _Made(source, entry, proof)


def _read(checkpoint: Path | None) -> Iterator[_Made]:
    if checkpoint and checkpoint.exists():
        for line in checkpoint.read_bytes().splitlines():
            # A line that an interruption cut short is made again.
            with suppress(ValueError):
                yield msgspec.json.decode(line, type=_Made)


def _append(checkpoint: Path | None, level: _Made) -> None:
    if checkpoint:
        with checkpoint.open("ab") as file:
            # The line break comes first, to end any line that was cut short.
            file.write(b"\n" + msgspec.json.encode(level))
