"""Reading a pack that a player brings."""

from typing import Any

import msgspec

from glowwood.core.errors import InputError
from glowwood.core.pack import read_pack
from glowwood.games import get_game
from glowwood.play.call import Call

# Each level is checked, which for Tentwood means solving it.
MAX_LEVELS = 1000


class PackFile(msgspec.Struct, frozen=True):
    game: str
    text: str
    name: str = ""


def read(file: PackFile) -> dict[str, Any]:
    """The levels that can be played, and why each of the others cannot."""
    reading = read_pack(get_game(file.game), file.text, file.name)
    if not reading.pack.levels:
        reading.whole()
    if len(reading.pack.levels) > MAX_LEVELS:
        raise InputError(f"a map shows at most {MAX_LEVELS:,} levels: split the pack")
    return {"pack": reading.pack, "faults": [str(fault) for fault in reading.faults]}


CALLS: list[Call[Any]] = [Call("packs/read", PackFile, read, "advice")]
