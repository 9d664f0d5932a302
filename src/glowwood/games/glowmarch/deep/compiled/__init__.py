"""Timed plans played and searched by compiled code, since Python is too slow to find shortcuts.

It only proposes: whatever it finds is replayed on the engine before it counts.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, cast

import msgspec
import numpy as np

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import UNDO_TICKS
from glowwood.games.glowmarch.deep.compiled import archive
from glowwood.games.glowmarch.deep.compiled.draws import first_draw
from glowwood.games.glowmarch.deep.compiled.records import (
    BASALT,
    BELOW,
    CRUST,
    KIND,
    KINDS,
    MOST_BODIES,
    MOST_STEPS,
    RUN,
    STEP,
    TICK,
    Record,
    encoded,
)
from glowwood.games.glowmarch.deep.compiled.search import count_home, explore
from glowwood.games.glowmarch.planner.timed.plans import Kind, Step, Steps

__all__ = ["MOST_BODIES", "Finding", "Solver", "table_of"]

LONGEST_CLOCK = 3_000
AREA_WIDTH = 4
# Roughly the least work that a search spends on each plan that it tries.
PLAN_WORK = 200
_KIND_CODES = {kind: code * KIND for code, kind in enumerate(KINDS)}
_COLUMNS = np.arange(t.CELLS + 1) % t.WIDTH


class Finding(NamedTuple):
    """A plan that meets the quota, if one was found, and the moves that the search made."""

    steps: Steps | None
    work: int


class Solver:
    """Plays and searches one cavern, whose cohort is at most `MOST_BODIES`.

    With `long_walls` a shelf that nobody has stood on can be undone at any time, as it can be for
    a player who lifts it and lays it again every second.
    """

    def __init__(self, cavern: Cavern, *, long_walls: bool = False) -> None:
        self.cavern = cavern
        terrain = "".join(cavern.rows)
        spouts = [cell for cell, _ in t.spouts(terrain)][:MOST_BODIES]
        self.runs = np.zeros(1, RUN)
        self.run = run = self.runs[0]
        run["banner"] = encoded(terrain)
        run["cohort"], run["need"], run["cadence"] = cavern.cohort, cavern.need, cavern.cadence
        run["clock"] = min(cavern.clock_ticks, LONGEST_CLOCK)
        run["undo_ticks"] = LONGEST_CLOCK if long_walls else UNDO_TICKS
        run["hand"] = msgspec.structs.astuple(cavern.charges)
        run["spouts"], run["spout_cells"][: len(spouts)] = len(spouts), spouts

    def homed(self, steps: Steps) -> int:
        """How many the plan brings home; none if it is illegal or loses the quota."""
        return count_home(self.runs, np.array(_packed(steps)))

    def arrivals(self, steps: Steps) -> set[int]:
        """The bodies that get home, until a step is illegal or the quota is lost."""
        self.homed(steps)
        home = int(self.run["home"])
        return {body for body in range(self.cavern.cohort) if home >> body & 1}

    def routes(self) -> int:
        """How many ways led home in the last run, told apart by their Spouts and landings."""
        home = int(self.run["home"])
        return len({way for body, way in enumerate(self.run["route"].tolist()) if home >> body & 1})

    def outcome(self) -> tuple[int, ...]:
        """What tells the last run from any that went another way."""
        routes = self.run["route"][: self.run["spawned"]].tolist()
        return int(self.run["home"]), *routes

    def crust_gone(self) -> int:
        """How many cells of crust were worn or dug through in the last run."""
        return int(np.sum((self.run["banner"] == CRUST) & (self.run["terrain"] != CRUST)))

    def last_arrival(self) -> int:
        """The tick of the last arrival under the plan last played."""
        return int(self.run["last_arrival"])

    def solve(
        self,
        work: int,
        key: int = 0,
        seeds: Sequence[Steps] = ((),),
        *,
        most_marks: int = MOST_STEPS,
        fair: bool = False,
    ) -> Finding:
        """Search on from the `seeds`, with draws that `key` decides.

        A `fair` search favours steps with a walk step of slack.
        """
        run, hand = self.run, msgspec.structs.astuple(self.cavern.charges)
        run["areas"] = _areas(run["banner"])
        run["moves"], run["narrowest"] = 0, 2 * STEP * fair
        searches = np.zeros(1, archive.SEARCH)
        self.search = search = searches[0]
        search["random"] = first_draw(key)
        search["feats"] = 4 * (run["areas"][-1] + 1)
        search["most_marks"] = min(most_marks, sum(hand))
        # Half of all searches stop a run when its quota is lost, and so have other blind spots.
        search["patience"] = self.cavern.cohort - self.cavern.need * (key % 2 and not fair)
        plans = len(seeds) + work // PLAN_WORK
        self.nodes = np.zeros(min(archive.MOST_NODES, plans + 2), archive.NODE)
        self.tiers = tiers = np.zeros(len(costs := _costs(hand)), archive.TIER)
        tiers["spent"][:, :-1] = costs
        tried = np.zeros(plans | 1, np.int64)
        found = explore(self.runs, searches, self.nodes, tiers, tried, table_of(seeds), work)
        steps = _unpacked(search["plans"][0]) if found else None
        return Finding(steps, int(run["moves"]))

    def near_misses(self) -> Iterator[Steps]:
        """The plans that the last search kept, those that bring most home first."""
        kept = self.nodes[1 : self.search["kept"] + 1]
        return map(_unpacked, kept["plan"][np.argsort(-kept["homed"], kind="stable")])

    def gatherings(self) -> Iterator[tuple[list[int], Steps]]:
        """Each area to which the last search brought the quota, and a plan, the latest found first.

        An area comes once for each set of charges that does better there than any part of the set.
        """
        areas, held = self.run["areas"][:-1], self.tiers["spent"][-1, :-1]
        crowds = self.tiers["best"][:, : self.search["feats"] : 2]
        holders = self.tiers["holder"][:, : self.search["feats"] : 2]
        most = np.maximum(crowds[:, ::2], crowds[:, 1::2]).repeat(2, axis=1)
        by_cost = most.reshape(*(held + 1), -1)
        is_best = (crowds == most) & (crowds >= self.cavern.need) & (holders > 0)
        for axis in range(len(held)):
            is_best &= np.diff(by_cost, axis=axis, prepend=0).reshape(most.shape) > 0
        found = {(int(holders[tier, place]), place // 2) for tier, place in np.argwhere(is_best)}
        for node, area in sorted(found, reverse=True):
            yield np.flatnonzero(areas == area).tolist(), _unpacked(self.nodes[node]["plan"])


def table_of(plans: Sequence[Steps]) -> Record:
    """The plans in the compiled code's form, one to a row."""
    table = np.zeros((len(plans), MOST_STEPS + 1), np.int64)
    for row, plan in zip(table, plans, strict=True):
        row[: len(plan) + 1] = _packed(plan)
    return table


def _packed(steps: Steps) -> list[int]:
    return [len(steps), *[tick * TICK + _KIND_CODES[kind] + cell for tick, kind, cell in steps]]


def _unpacked(plan: Record) -> Steps:
    return tuple(
        Step(step // TICK, cast(Kind, KINDS[step % TICK // KIND]), step % KIND)
        for step in plan[1 : plan[0] + 1].tolist()
    )


def _areas(terrain: Record) -> Record:
    """By cell, a number that it shares with a few like cells beside it."""
    solid = terrain >= BASALT
    likeness = 2 * solid + solid[BELOW]
    return np.cumsum((likeness != np.roll(likeness, 1)) | (_COLUMNS % AREA_WIDTH == 1)) - 1


@lru_cache(maxsize=256)
def _costs(hand: tuple[int, ...]) -> Record:
    return np.array(list(product(*(range(min(held, archive.DEAREST) + 1) for held in hand))))
