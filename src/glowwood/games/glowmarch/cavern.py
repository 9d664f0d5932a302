"""A level of Glowmarch, as its banner finds it."""

from functools import lru_cache

import msgspec

from glowwood.core.data import check_range, convert
from glowwood.core.errors import InputError
from glowwood.games.glowmarch.constants import ABILITIES, Ability
from glowwood.games.glowmarch.terrain import HEIGHT, LEGEND, SPOUTS, WIDTH

MAX_COHORT = 200
MAX_TICKS = 100_000
MAX_CHARGES = 999

_WITHOUT_TERRAIN = str.maketrans("", "", "".join(LEGEND))
_TURNED_SPOUTS = str.maketrans("<>", "><")


class Charges(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    curl: int = 0
    gnaw: int = 0
    burrow: int = 0
    shelf: int = 0
    puffcap: int = 0

    def __getitem__(self, ability: Ability) -> int:
        count: int = getattr(self, ability)
        return count

    def plus(self, ability: Ability, change: int) -> "Charges":
        return msgspec.structs.replace(self, **{ability: self[ability] + change})

    def total(self) -> int:
        return self.curl + self.gnaw + self.burrow + self.shelf + self.puffcap


class Cavern(msgspec.Struct, frozen=True, rename="camel"):
    rows: tuple[str, ...]
    cohort: int
    need: int
    cadence: int
    clock_ticks: int
    steady_ticks: int
    charges: Charges


def mirrored(rows: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(row[::-1].translate(_TURNED_SPOUTS) for row in rows)


def read_level(level: object) -> Cavern:
    """The cavern in a user's plain data."""
    if isinstance(level, str):
        raise InputError("bad level: a cavern is a JSON object, and this text is not one")
    cavern = convert(level, Cavern, "level")
    try:
        check_cavern(cavern)
    except InputError as error:
        raise InputError(f"bad level: {error}") from None
    return cavern


# Every state of a stage brings the same cavern, and most bring the terrain of the last.
@lru_cache(maxsize=256)
def check_cavern(cavern: Cavern) -> None:
    if len(cavern.rows) != HEIGHT:
        raise InputError(f"a cavern has {HEIGHT} rows, not {len(cavern.rows)}")
    for y, row in enumerate(cavern.rows):
        if len(row) != WIDTH:
            raise InputError(f"the row at y={y} has {len(row)} cells; every row needs {WIDTH}")
    check_terrain("".join(cavern.rows))
    check_range("cohort", cavern.cohort, 1, MAX_COHORT)
    check_range("need", cavern.need, 1, cavern.cohort)
    check_range("cadence", cavern.cadence, 1, MAX_TICKS)
    check_range("clockTicks", cavern.clock_ticks, 1, MAX_TICKS)
    check_range("steadyTicks", cavern.steady_ticks, 0, MAX_TICKS)
    for ability in ABILITIES:
        check_range(ability, cavern.charges[ability], 0, MAX_CHARGES)


@lru_cache(maxsize=256)
def check_terrain(terrain: str) -> None:
    if unknown := terrain.translate(_WITHOUT_TERRAIN):
        y, x = divmod(terrain.index(unknown[0]), WIDTH)
        raise InputError(f"{unknown[0]!r} at ({x}, {y}) is no terrain; use {' '.join(LEGEND)}")
    if not any(spout in terrain for spout in SPOUTS):
        raise InputError(f"a cavern needs a Spout ({' or '.join(SPOUTS)})")
