"""An episode's settings: what is played, within which budgets, and on what conditions."""

from typing import Any

import msgspec

from glowwood.core.data import check_range, convert
from glowwood.core.episode_rules import Conditions
from glowwood.core.errors import InputError
from glowwood.core.game import MAX_START, check_seed
from glowwood.core.pack import PACK_SEED, Pack, PackLevel
from glowwood.core.replay import MAX_ACTIONS
from glowwood.games import get_game

DEFAULT_LEVELS = 10
MAX_LEVELS = 1000
# Each action may bring one of the referee's own, and the replay ends with endRun.
MAX_BUDGET = (MAX_ACTIONS - 1) // 2


class Settings(msgspec.Struct, frozen=True, kw_only=True, rename="camel"):
    """All that decides an episode, as plain data. It holds the seed, so no agent may see it."""

    game: str
    seed: int
    levels: int
    budget: int = MAX_BUDGET
    turns: int | None = None
    start_at: int = 1
    level: Any = None
    conditions: Conditions = Conditions()
    # The level's id and grade in its pack.
    id: str | None = None
    grade: int | None = None


def make_settings(
    game: str,
    seed: int | None = None,
    levels: int | None = None,
    budget: int | None = None,
    *,
    start_at: int = 1,
    level: object = None,
    turns: int | None = None,
    hints: bool | None = None,
) -> Settings:
    """Check what a user asked for, and fill in the defaults. `level` may be a `PackLevel`."""
    engine, entry = get_game(game), level if isinstance(level, PackLevel) else None
    rules = engine.episode_rules
    start_at = _count("startAt", start_at, MAX_START)
    if entry:
        _check_pack_settings(seed, levels, start_at, hints)
        level = entry.level
    if seed is None and level is None:
        raise InputError("an episode needs a seed, a level or a pack")
    seed = PACK_SEED if seed is None else check_seed(convert(seed, int, "seed"))
    if levels is None:
        levels = DEFAULT_LEVELS if level is None else 1
    levels = _count("levels", levels, MAX_LEVELS)
    usual_budget = levels * rules.actions_per_level
    if level is not None:
        state = engine.init(seed, level=level, start_at=start_at)
        level, seen = engine.level_of(state), engine.observe(state)
        usual_budget += rules.actions_for(seen) - rules.actions_per_level
        if entry and turns is None:
            turns = rules.turns_for(seen)
    if budget is None:
        budget = min(MAX_BUDGET, usual_budget)
    return Settings(
        game=game,
        seed=seed,
        levels=levels,
        budget=_count("the budget", budget, MAX_BUDGET),
        turns=None if turns is None else _count("turns", turns, MAX_BUDGET),
        start_at=start_at,
        level=level,
        conditions=Conditions(
            hints=entry is None if hints is None else convert(hints, bool, "hints"),
            one_attempt=entry is not None,
            # A level that is not the ladder's may need more actions than the game has time for.
            charge_time=level is None,
        ),
        id=entry.id if entry else None,
        grade=entry.grade if entry else None,
    )


def find_level(pack: Pack, level_id: object) -> PackLevel:
    """The level with this id. A pack of one level needs none."""
    if level_id is None and len(pack.levels) == 1:
        return pack.levels[0]
    if found := next((entry for entry in pack.levels if entry.id == str(level_id)), None):
        return found
    fault = "needs a level_id" if level_id is None else f"has no level {str(level_id)[:40]!r}"
    raise InputError(f"this pack {fault}: its ids begin with {pack.levels[0].id!r}")


def _check_pack_settings(
    seed: int | None, levels: int | None, start_at: int, hints: bool | None
) -> None:
    if seed not in (None, PACK_SEED) or levels not in (None, 1) or start_at != 1:
        raise InputError("each level of a pack is played alone: give no seed, levels or start")
    if hints:
        raise InputError("a pack is played without hints")


def _count(name: str, value: object, most: int) -> int:
    count = convert(value, int, name.removeprefix("the "))
    check_range(name, count, 1, most)
    return count
