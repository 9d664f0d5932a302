"""A folder of proofs: for each level of a pack, a replay that clears it, as `ID.json`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from urllib.parse import quote

from glowwood.core.errors import InputError
from glowwood.core.pack import PackLevel, proof_of
from glowwood.core.replay import Replay
from glowwood.games import AnyGame
from glowwood.packs.loading import PackSource, shipped_packs
from glowwood.system.files import read_json, write_json


def proof_folder(game: AnyGame, pack: PackSource, given: str | PathLike[str] | None) -> Path | None:
    """The folder that a user gave, or else the one where a shipped pack keeps any proofs."""
    if given is not None:
        if not Path(given).is_dir():
            raise InputError(f"{given} is no folder of proofs")
        return Path(given)
    shipped = shipped_packs(game).get(pack) if isinstance(pack, str) else None
    return shipped and shipped.with_name("proofs") / shipped.stem


def proof_path(folder: Path, level_id: str) -> Path:
    # An id is the user's text, and must not lead out of the folder.
    return folder / f"{quote(level_id, safe=' ')}.json"


def write_proofs(folder: Path, proofs: Mapping[str, Replay]) -> None:
    for level_id, proof in proofs.items():
        write_json(proof_path(folder, level_id), proof.dump())


def read_proof(game: AnyGame, folder: Path, entry: PackLevel) -> Replay | None:
    """The level's proof, if the folder has one. Raises `InputError` if it is no proof."""
    path = proof_path(folder, entry.id)
    if not path.exists():
        return None
    proof = proof_of(game, entry.level, Replay.load(read_json(path)).actions)
    if proof is None:
        raise InputError(f"{path} does not clear this level")
    return proof
