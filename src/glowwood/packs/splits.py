"""The `train` and `test` splits. A level's split depends on its content, never on its seed."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

import msgspec

from glowwood.games import AnyGame
from glowwood.packs.loading import load_pack, shipped_packs

Split = Literal["train", "test"]
SPLITS: tuple[Split, ...] = ("train", "test")

# One level in this many is held out.
TEST_ONE_IN = 10
# The digests of the standard suite's levels, which would take seconds to make.
SUITE_LEVELS = Path(__file__).with_name("suite-levels.json")


def digest_of(game: AnyGame, level: Mapping[str, Any]) -> str:
    """Sixteen hex digits that name a level's content, up to mirroring and turning."""
    return sha256(game.level_key(level).encode()).hexdigest()[:16]


def split_of(game: AnyGame, level: Mapping[str, Any]) -> Split:
    return split_of_digest(game, digest_of(game, level))


def split_of_digest(game: AnyGame, digest: str) -> Split:
    """A tenth of all levels are `test`, and so is every level of a shipped suite or pack."""
    return "test" if int(digest, 16) % TEST_ONE_IN == 0 or digest in _shipped(game) else "train"


@cache
def _shipped(game: AnyGame) -> frozenset[str]:
    in_suite = msgspec.json.decode(SUITE_LEVELS.read_bytes()).get(game.slug, [])
    packs = [load_pack(game.slug, name) for name in shipped_packs(game)]
    in_packs = [digest_of(game, entry.level) for pack in packs for entry in pack.levels]
    return frozenset(in_suite + in_packs)
