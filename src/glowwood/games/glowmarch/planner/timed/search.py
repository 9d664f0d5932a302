"""A search over timed plans that follows whatever is new.

A plan is kept if it takes more bodies to some area of the cavern than any plan that costs no more.
Kept plans take turns at trying a few more steps. So the search needs no idea of why a step helps,
and it works in a cavern that has no Haven yet.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import groupby

import msgspec

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.constants import ABILITIES, CRUST_STEPS
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.distances import distances
from glowwood.games.glowmarch.planner.timed.options import Option, options_for
from glowwood.games.glowmarch.planner.timed.plans import (
    Steps,
    charges_for,
    in_order,
    nudged,
    without,
)
from glowwood.games.glowmarch.planner.timed.run import Run, logged
from glowwood.games.glowmarch.state import State

HOME = 0
AREA_WIDTH = 4
OPTIONS_A_TURN = 20
MOST_STEPS = 14
RUN_WORK = 50
# A cost has a byte for each ability, one for undos and one for a lost quota. With the top bit of
# each byte set beforehand, one subtraction compares them all.
TOP_BITS = int.from_bytes(b"\x80" * 7)

# An area with a facing, or `HOME`, and a number of bodies.
Feat = tuple[int, int]


class Node(msgspec.Struct):
    """A kept plan."""

    steps: Steps
    cost: int
    homed: int
    visitors: dict[int, int]
    # What it was the first to do at its cost.
    feats: list[Feat]
    options: list[Option] | None = None


def areas_of(terrain: str) -> list[int]:
    """By cell, a number from 1 that it shares with a few like cells beside it."""
    terrain = t.walled(terrain)
    areas: list[int] = []
    for _, cells in groupby(
        range(t.CELLS),
        key=lambda c: (c // t.WIDTH, terrain[c] in t.SOLID, terrain[t.BELOW[c]] in t.SOLID),
    ):
        first = len(areas) + 1
        areas += [first + index - index % AREA_WIDTH for index, _ in enumerate(cells)]
    return areas


class TimedSearch:
    """The search from `origin`, a state in the `playing` phase. `key` seeds its draws."""

    def __init__(self, origin: State, budget: Budget, key: int = 0) -> None:
        self.origin = origin
        self.budget = budget
        self.rng = Rng("timed search", key)
        self.areas = areas_of(origin.terrain)
        self.start = Run(origin, self.areas)
        self.distances = distances(origin.terrain) if t.HAVEN in origin.terrain else None
        self.sizes = _sizes(origin.cavern.cohort, origin.cavern.need)
        # For each feat, the costs at which it has been done, none of them above another.
        self.costs: defaultdict[Feat, list[int]] = defaultdict(list)
        self.nodes: list[Node] = []
        self.queue: list[tuple[float, int]] = []
        self.tried: set[Steps] = set()
        self.tries: Counter[object] = Counter()
        self.wins: Counter[object] = Counter()

    def plans(self, *seeds: Steps) -> Iterator[Node]:
        """Each plan that is kept or clears. Raises `OutOfWorkError` when the budget is spent."""
        for steps in ((), *seeds):
            yield from self._try(steps, self.start, steps, {})
        while self.queue:
            rank, index = heappop(self.queue)
            node = self.nodes[index]
            if self._is_unbeaten(node):
                yield from self._extend(node)
                yield from self._vary(node)
                if node.options:
                    heappush(self.queue, (rank + 1, index))

    def clears(self, *seeds: Steps) -> Iterator[Steps]:
        """Each plan that meets the quota, as it is found."""
        need = self.origin.cavern.need
        return (node.steps for node in self.plans(*seeds) if node.homed >= need)

    def _extend(self, node: Node) -> Iterator[Node]:
        if node.options is None:
            node.options = self._options(node.steps)
        self.budget.spend(len(node.options) // 2)
        node.options.sort(key=self._doubt)
        batch, node.options = node.options[:OPTIONS_A_TURN], node.options[OPTIONS_A_TURN:]
        base, pending = self.start.fork(), node.steps
        for option in sorted(batch, key=lambda option: option.idle):
            while pending and pending[0].tick <= option.idle:
                base.advance(pending[0].tick)
                base.send(pending[0])
                pending = pending[1:]
            base.advance(option.idle)
            steps = in_order(*node.steps, *option.steps)
            self.tries[option.name] += 1
            for kept in self._try(steps, base, in_order(*pending, *option.steps), node.visitors):
                self.wins[option.name] += 1
                yield kept
        self.budget.spend(base.moves)

    def _is_unbeaten(self, node: Node) -> bool:
        return any(node.cost in self.costs[feat] for feat in node.feats)

    def _options(self, steps: Steps) -> list[Option]:
        run, log = logged(self.origin, steps)
        options = options_for(run, steps, log)
        self.budget.spend(3 * run.moves + 8 * len(options))
        return self.rng.shuffled(options)

    def _doubt(self, option: Option) -> float:
        """Lower for a plain option, and for one that is untried or has helped other plans."""
        tries = self.tries.get(option.name, 0)
        return option.price + 4 * tries / (tries + 3 + 12 * self.wins.get(option.name, 0))

    def _vary(self, node: Node) -> Iterator[Node]:
        """Drop, move and delay a step, and join the plan to another."""
        if not node.steps:
            return
        rng, steps = self.rng, node.steps
        variants = [without(steps, rng.below(len(steps))), nudged(rng, steps), nudged(rng, steps)]
        if len(self.start.spouts) > 1:
            for _ in range(3):
                other = rng.choice(self.nodes).steps
                variants.append(in_order(*dict.fromkeys((*steps, *other))))
        for variant in variants:
            yield from self._try(variant, self.start, variant, node.visitors)

    def _try(
        self, steps: Steps, base: Run, pending: Steps, known: dict[int, int]
    ) -> Iterator[Node]:
        """Play the `pending` steps on from `base`, and yield the plan if it is kept."""
        self.budget.spend(4)
        if steps in self.tried or len(steps) > MOST_STEPS:
            return
        self.tried.add(steps)
        used = msgspec.structs.astuple(charges_for(steps))
        if any(map(int.__gt__, used, msgspec.structs.astuple(self.origin.charges))):
            return
        run = base.fork().finish(pending)
        self.budget.spend(RUN_WORK + run.moves)
        if run.refused:
            return
        undos = sum(step.kind == "undo" for step in steps)
        spent = [sum(step.kind == ability for step in steps) for ability in ABILITIES]
        spent[ABILITIES.index("shelf")] -= undos
        cost = int.from_bytes((*spent, undos, run.lost_at < run.clock))
        feats = [
            (area, self.sizes[bodies.bit_count()])
            for area, bodies in sorted(run.visitors.items() - known.items())
        ]
        if run.homed >= self.origin.cavern.need:
            # A clear is not kept, so that it hides no other way home.
            yield Node(steps, cost, run.homed, run.visitors, [])
        elif feats := [feat for feat in (*feats, (HOME, run.homed)) if self._claim(feat, cost)]:
            node = Node(steps, cost, run.homed, run.visitors, feats)
            heappush(self.queue, (self._rank(node), len(self.nodes)))
            self.nodes.append(node)
            yield node

    def _claim(self, feat: Feat, cost: int) -> bool:
        """Record a feat and the lesser ones that it includes, unless it was done for no more."""
        ceiling = cost | TOP_BITS
        for other in self.costs[feat]:
            if (ceiling - other) & TOP_BITS == TOP_BITS:
                return False
        area, size = feat
        self.costs[feat] = [
            *(c for c in self.costs[feat] if ((c | TOP_BITS) - cost) & TOP_BITS != TOP_BITS),
            cost,
        ]
        if size > 1:
            self._claim((area, size - 1 if area == HOME else self.sizes[size - 1]), cost)
        return True

    def _rank(self, node: Node) -> float:
        """Short plans go first, and those that move a crowd, get near home or get there."""
        cohort = self.origin.cavern.cohort
        rank = 0.7 * len(node.steps) - 1.5 * max(size for _, size in node.feats) / cohort
        if self.distances:
            nearest = min(self.distances[abs(area) - 1] if area else 0 for area, _ in node.feats)
            rank += min(nearest, 30) / 12 - 4 * node.homed / self.origin.cavern.need
        return rank


def _sizes(cohort: int, need: int) -> list[int]:
    """Each number of bodies, rounded down to one that is worth telling apart."""
    worth = {0, 1, CRUST_STEPS, cohort // 2, *range(need, cohort + 1)}
    return [max(size for size in worth if size <= count) for count in range(cohort + 1)]
