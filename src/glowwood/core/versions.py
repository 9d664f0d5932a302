"""The two version numbers that everything stored carries."""

from glowwood.core.errors import InputError

# The format of states, replays and results.
VERSION = 1
# The level generators. Within one ladder a seed's levels never change.
LADDER = 1


def check_versions(version: int, ladder: int, what: str) -> None:
    if version != VERSION:
        raise InputError(f"unknown {what} version: this release reads version {VERSION}")
    if ladder != LADDER:
        raise InputError(f"unknown ladder in this {what}: this release has ladder {LADDER}")
