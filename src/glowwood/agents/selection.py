"""A selection of episodes: one for each seed, or one for each level of a pack."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any, TypeAlias

import msgspec

from glowwood.agents.settings import Settings, make_settings
from glowwood.agents.suites import STANDARD, load_suite, read_seeds
from glowwood.core.errors import InputError
from glowwood.core.pack import PACK_SEED, Pack, PackLevel
from glowwood.packs.loading import PackSource, load_pack

# What tells one episode of a selection from the others.
Item: TypeAlias = int | PackLevel
Seeds: TypeAlias = str | int | Iterable[int | str]

# For a game that the standard suite does not cover.
USUAL_SEEDS = "0-19"


class PackLabel(msgspec.Struct, frozen=True):
    """Which pack was played. The digest is of its levels, so a renamed file is the same pack."""

    name: str
    digest: str

    @classmethod
    def of(cls, pack: Pack) -> "PackLabel":
        levels = sorted((entry.id, entry.grade, entry.level) for entry in pack.levels)
        return cls(pack.name, sha256(msgspec.json.encode(levels, order="sorted")).hexdigest()[:16])


class Selection(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """What the episodes have in common. `suite` is set only if they are exactly that suite."""

    game: str
    suite: str | None = None
    pack: PackLabel | None = None
    levels: int
    # On a pack, a budget of `None` is set by each level's size.
    budget: int | None
    turns: int | None = None
    start_at: int = 1
    level: Any = None
    hints: bool = True

    def settings(self, item: Item) -> Settings:
        seed, level = (None, item) if isinstance(item, PackLevel) else (item, self.level)
        return make_settings(
            self.game,
            seed,
            self.levels,
            self.budget,
            start_at=self.start_at,
            level=level,
            turns=self.turns,
            hints=self.hints,
        )


def select(
    game: str,
    *,
    seeds: Seeds | None = None,
    levels: int | None = None,
    budget: int | None = None,
    turns: int | None = None,
    start_at: int = 1,
    level: object = None,
    pack: PackSource | None = None,
    hints: bool | None = None,
) -> tuple[Selection, Sequence[Item]]:
    """Check what a user asked for, and give the selection with its seeds or its pack's levels."""
    items: Sequence[Item]
    loaded = None if pack is None else load_pack(game, pack)
    in_suite = load_suite().games.get(game)
    if loaded:
        if seeds is not None or level is not None:
            raise InputError("a pack has its own levels: give no seeds and no level with it")
        items, seed, level = loaded.levels, None, loaded.levels[0]
    else:
        if seeds is None:
            seeds = PACK_SEED if level is not None else STANDARD if in_suite else USUAL_SEEDS
        if not isinstance(seeds, str):
            seeds = ",".join(map(str, seeds if isinstance(seeds, Iterable) else [seeds]))
        items, seed = read_seeds(seeds, game), PACK_SEED
    first = make_settings(
        game, seed, levels, budget, start_at=start_at, level=level, turns=turns, hints=hints
    )
    is_suite = seeds == STANDARD and first == make_settings(game, seed)
    selection = Selection(
        game=game,
        suite=STANDARD if is_suite else None,
        pack=PackLabel.of(loaded) if loaded else None,
        levels=first.levels,
        budget=None if loaded and budget is None else first.budget,
        turns=None if turns is None else first.turns,
        start_at=first.start_at,
        level=None if loaded else first.level,
        hints=first.conditions.hints,
    )
    return selection, items


def load_level(game: str, source: PackSource) -> object:
    """The one level in a file."""
    first, *others = load_pack(game, source).levels
    if others:
        raise InputError(f"{source} holds {len(others) + 1} levels: play it as a pack")
    return first.level


def key_of(item: Item) -> int | str:
    return item.id if isinstance(item, PackLevel) else item
