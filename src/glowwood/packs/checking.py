"""Saying of each level of a pack whether it can be cleared, and how hard it is."""

from collections.abc import Iterator
from functools import partial
from os import PathLike
from pathlib import Path

import msgspec

from glowwood.core.errors import InputError
from glowwood.core.pack import PackLevel, proof_of
from glowwood.core.replay import Replay
from glowwood.games import get_game
from glowwood.packs.loading import PackSource, open_pack
from glowwood.packs.proofs import proof_folder, read_proof
from glowwood.system.parallel import start_workers


class LevelCheck(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """`solved` means that the engine has replayed a clear, from a proof or from the panel."""

    id: str
    solved: bool = False
    # The grade that the panel finds, and the one that the pack states.
    grade: int | None = None
    stated_grade: int | None = None
    # Whether each member of the panel cleared the level.
    panel: dict[str, bool] = {}
    tricks: tuple[str, ...] = ()
    # What is wrong with the level, or with the proof that was given for it.
    error: str | None = None


def check_pack(
    game: str,
    pack: PackSource,
    *,
    proofs: str | PathLike[str] | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Iterator[LevelCheck]:
    """A verdict on each level: first the broken ones, then the rest in order, as they come."""
    reading = open_pack(game, pack)
    folder = proof_folder(get_game(game), pack, proofs)
    for fault in reading.faults:
        yield LevelCheck(id=fault.id, error=fault.cause)
    cases = (_with_proof(game, folder, entry) for entry in reading.pack.levels)
    with start_workers(workers, scheduler) as pool:
        yield from pool.in_order(partial(_check, game), cases)


# A level, its proof if there is one, and the fault of a proof that failed.
_Case = tuple[PackLevel, Replay | None, str | None]


def _with_proof(game: str, folder: Path | None, entry: PackLevel) -> _Case:
    try:
        return entry, read_proof(get_game(game), folder, entry) if folder else None, None
    except InputError as error:
        return entry, None, f"bad proof: {error}"


def _check(slug: str, case: _Case) -> LevelCheck:
    game, (entry, proof, error) = get_game(slug), case
    found = game.grader.assess(entry.level, proof.actions if proof else None)
    return LevelCheck(
        id=entry.id,
        solved=bool(proof or proof_of(game, entry.level, found.proof or [])),
        grade=found.grade,
        stated_grade=entry.grade,
        panel=found.panel,
        tricks=found.tricks,
        error=error,
    )
