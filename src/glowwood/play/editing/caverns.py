"""What the cavern editor learns about a cavern: its paths, a way to clear it, and shortcuts."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from glowwood.core.data import plain
from glowwood.core.errors import InputError
from glowwood.games.glowmarch import planner, view
from glowwood.games.glowmarch.cavern import (
    MAX_CHARGES,
    MAX_COHORT,
    MAX_TICKS,
    Cavern,
    Charges,
    read_level,
)
from glowwood.games.glowmarch.constants import ABILITIES, Ability
from glowwood.games.glowmarch.game import Glowmarch
from glowwood.games.glowmarch.paths import trace_paths
from glowwood.games.glowmarch.state import at_banner
from glowwood.games.glowmarch.terrain import HAVEN, LEGEND, SHELF, SPOUTS
from glowwood.play.call import NoArguments
from glowwood.play.editing.clears import Actions, replay_clear
from glowwood.play.editing.levels import Text, Titled, levels_in
from glowwood.play.glowmarch.trails import MAX_BODY_TICKS

GAME = Glowmarch()
# The planner's work, in about microseconds: a first look, and a long one if that finds nothing.
FIRST_WORK = 300_000
THOROUGH_WORK = 2_500_000
LISTED_MOVES = ("place", "reclaim", "release", "undo")


class Draft(msgspec.Struct, frozen=True):
    level: Cavern
    # The actions of the author's last clear, which may be of an earlier form of the cavern.
    clear: Actions = []
    thorough: bool = False


class Way(msgspec.Struct, frozen=True):
    """A way to clear a cavern: its moves, each with its tick, and their cost."""

    moves: list[dict[str, Any]]
    # The cells that its shelves floor, as a hexadecimal number with a bit for each.
    floored: str
    # Each step from one cell to another that a Chalkback takes.
    steps: list[tuple[int, int]]
    spent: Charges
    homed: int


class Shortcut(msgspec.Struct, frozen=True):
    """A way that spends fewer charges of the `spared` abilities than the author meant."""

    way: Way
    spared: list[Ability]


def limits(_: NoArguments) -> dict[str, Any]:
    return {"cohort": MAX_COHORT, "ticks": MAX_TICKS, "charges": MAX_CHARGES, "legend": LEGEND}


def read(request: Text) -> list[Titled]:
    return levels_in(GAME, request.text, lambda level: plain(read_level(level)))


def paths(draft: Draft) -> dict[str, Any]:
    """What the cavern still lacks, and where its stream goes with no marks."""
    terrain = "".join(draft.level.rows)
    if not any(spout in terrain for spout in SPOUTS):
        return {"lacks": "Spout", "paths": None, "clearsItself": False}
    cavern = read_level(draft.level)
    traced = trace_paths(at_banner(cavern), MAX_BODY_TICKS // cavern.cohort)
    return {
        "lacks": None if HAVEN in terrain else "Haven",
        "paths": traced,
        "clearsItself": traced.homed >= cavern.need,
    }


def own_way(draft: Draft) -> Way | None:
    """The author's clear, if it still clears the cavern."""
    return _way(read_level(draft.level), draft.clear)


def proof(draft: Draft) -> dict[str, Any]:
    """The author's clear as a replay, for those who doubt a cavern that the planner misses."""
    replay = replay_clear(GAME, plain(read_level(draft.level)), draft.clear)
    if replay is None:
        raise InputError("these moves do not clear the cavern")
    return replay.dump()


def planned_way(draft: Draft) -> Way | None:
    return _plan(read_level(draft.level), THOROUGH_WORK if draft.thorough else FIRST_WORK)


def shortcut(draft: Draft) -> Shortcut | None:
    """The cheapest way found that does without something that the author meant to be needed.

    That is what the author's clear spent or, until there is one, every charge of the cavern.
    """
    cavern, own = read_level(draft.level), own_way(draft)
    meant = own.spent if own else cavern.charges
    ways = [planned_way(draft)]
    for ability in ABILITIES:
        if meant[ability]:
            fewer = replace(cavern.charges, **{ability: meant[ability] - 1})
            ways.append(_plan(replace(cavern, charges=fewer), FIRST_WORK))
    found = [
        Shortcut(way, spared)
        for way in ways
        if way and (spared := [a for a in ABILITIES if way.spent[a] < meant[a]])
    ]
    return min(found, key=lambda shortcut: shortcut.way.spent.total(), default=None)


# The search for a shortcut begins with the plan that the call before it made.
@lru_cache(maxsize=8)
def _plan(cavern: Cavern, work: int) -> Way | None:
    plan = planner.plan(view.observe(at_banner(cavern)), work=work)
    return _way(cavern, plan.actions) if plan else None


def _way(cavern: Cavern, actions: Actions) -> Way | None:
    proof = replay_clear(GAME, cavern, actions)
    if proof is None:
        return None
    state, floored = at_banner(cavern), 0
    moves: list[dict[str, Any]] = []
    steps: set[tuple[int, int]] = set()
    for action in actions[: len(proof.actions)]:
        before = state
        state, verdict = GAME.attempt(before, action)
        if not verdict.ok:
            continue
        if action["type"] == "retry":
            moves, steps, floored = [], set(), 0
        elif action["type"] in LISTED_MOVES:
            moves.append({"tick": cavern.clock_ticks - before.clock_ticks, "action": action})
            floored |= _shelves(state.terrain) & ~_shelves(before.terrain)
        elif ticks := before.clock_ticks - state.clock_ticks:
            steps.update(trace_paths(before, ticks).steps)
    spent = Charges(*(cavern.charges[ability] - state.charges[ability] for ability in ABILITIES))
    return Way(moves, f"{floored:x}", sorted(steps), spent, state.homed)


def _shelves(terrain: str) -> int:
    return sum(1 << cell for cell, kind in enumerate(terrain) if kind == SHELF)
