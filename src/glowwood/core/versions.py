"""The two version numbers that everything stored carries."""

from glowwood.core.errors import InputError

# The format of states, replays and results.
VERSION = 1
# The versions of the level generators. Within one ladder a seed's levels never change.
LADDERS: tuple[int, ...] = (1,)
# The ladder of a run that names none.
LADDER = 1


def check_versions(version: int, ladder: int, what: str) -> None:
    if version != VERSION:
        raise InputError(f"unknown {what} version: this release reads version {VERSION}")
    if ladder not in LADDERS:
        known = " and ".join(map(str, LADDERS))
        raise InputError(f"unknown ladder in this {what}: this release has ladder {known}")
