"""Seeded draws for compiled code, whose state is a record's `random` field."""

from glowwood.games.glowmarch.deep.compiled.compiling import compiled
from glowwood.games.glowmarch.deep.compiled.records import Record


def first_draw(key: int) -> int:
    return 1 + key * 1_103_515_245 % 2_147_483_646


@compiled
def below(state: Record, limit: int) -> int:
    state.random = state.random * 48_271 % 2_147_483_647
    return int(state.random * limit >> 31)
