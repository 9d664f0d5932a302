"""Finding a pack: by a shipped pack's name, in a file, or in plain data."""

import inspect
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from glowwood.core.errors import InputError
from glowwood.core.pack import Pack, Reading, read_pack
from glowwood.games import AnyGame, get_game
from glowwood.system.files import name_of, read_text

PackSource: TypeAlias = str | PathLike[str] | Pack | dict[str, Any] | list[Any]


def load_pack(game: str, source: PackSource) -> Pack:
    """A shipped pack by its name, or the levels in a file or in plain data.

    Raises `InputError`, which names each broken level and its cause.
    """
    return open_pack(game, source).whole()


def open_pack(game: str, source: PackSource) -> Reading:
    """The same as `load_pack`, but broken levels are set aside as faults."""
    engine = get_game(game)
    if isinstance(source, Pack):
        if source.game != game:
            raise InputError(f"this pack is for {source.game[:40]!r}, not for {game}")
        return Reading(source)
    if not isinstance(source, str | PathLike):
        return read_pack(engine, source)
    shipped = shipped_packs(engine)
    if source in shipped:
        return Reading(_read_shipped(shipped[str(source)]))
    path = Path(source)
    if str(path) != "-" and not path.exists():
        names = ", ".join(shipped) or "none"
        raise InputError(f"{path} is no file and no shipped pack; {game} ships {names}")
    text = read_text(path)
    try:
        return read_pack(engine, text, path.stem)
    except InputError as error:
        raise InputError(f"{name_of(path)}: {error}") from None


def shipped_packs(game: AnyGame) -> dict[str, Path]:
    """The files in the `packs` folder beside the game's class, by name."""
    folder = Path(inspect.getfile(type(game))).with_name("packs")
    return {path.stem: path for path in sorted(folder.glob("*.json"))}


@cache
def _read_shipped(path: Path) -> Pack:
    # The tests check every shipped level, so none is solved again here.
    return msgspec.json.decode(path.read_bytes(), type=Pack)
