"""The plans that a search keeps: those that do something better than any that costs no more."""

import numpy as np

from glowwood.games.glowmarch.deep.compiled.compiling import compiled
from glowwood.games.glowmarch.deep.compiled.records import (
    CELLS,
    MOST_STEPS,
    RELEASE,
    Record,
)

MOST_NODES = 1 << 14
# A cost counts the charges of each ability that a plan spends, up to this many.
DEAREST = 3
# Each area and facing has two feats: the bodies that walk there, and the same with credit for
# those that are home or at least not lost.
FEATS = 4 * CELLS
BIT_COUNTS = np.array([count.bit_count() for count in range(1 << 11)], np.int8)

NODE = np.dtype(
    [
        ("plan", "i8", MOST_STEPS + 1),
        *((name, "i8") for name in ("homed", "feats", "turns")),
        ("promise", "f8"),
    ]
)
# For one cost: the charges that it stands for, and by feat the best result and its holder.
TIER = np.dtype([("spent", "i2", RELEASE + 1), ("best", "i2", FEATS), ("holder", "i2", FEATS)])
SEARCH = np.dtype(
    [
        *((name, "i8") for name in ("random", "kept", "live", "feats", "most_marks")),
        # A run stops once more than this many have drifted.
        ("patience", "i8"),
        ("plans", "i8", (2, MOST_STEPS + 1)),
        # The nodes that may still hold a feat.
        ("holders", "i8", MOST_NODES),
    ]
)


@compiled
def keep(search: Record, run: Record, plan: Record, nodes: Record, tiers: Record) -> None:
    """Keep the plan that has just been played if it beats some record."""
    cost, index, crowd = 0, search.kept + 1, 0
    if index >= len(nodes):
        return
    for kind in range(RELEASE):
        spent = run.hand[kind] - run.charges[kind]
        cost = cost * (min(run.hand[kind], DEAREST) + 1) + min(spent, DEAREST)
    for place in range(search.feats // 2):
        visitors = np.int64(run.visitors[place])
        if visitors:
            count = _count(visitors)
            safe = 1 + _count(visitors | run.home) + 2 * (run.cohort - run.drifted) + run.homed
            for feat, result in ((2 * place, count), (2 * place + 1, safe)):
                if result > tiers[cost].best[feat]:
                    _claim(nodes, tiers, cost, feat, result, index)
                    crowd = max(crowd, count)
    if crowd:
        node = nodes[index]
        for step in range(plan[0] + 1):
            node.plan[step] = plan[step]
        node.homed = run.homed
        is_safe = run.drifted <= run.cohort - run.need
        node.promise = 1 + 6 * (run.homed / run.need) ** 2 + 2 * crowd / run.cohort + is_safe
        node.promise /= 2 + plan[0]
        search.holders[search.live] = search.kept = index
        search.live += 1


@compiled
def _claim(nodes: Record, tiers: Record, cost: int, feat: int, result: int, index: int) -> None:
    """Give a node the record at its cost, and at every dearer one that has none better."""
    for dearer in range(cost, len(tiers)):
        tier = tiers[dearer]
        covers = tier.best[feat] <= result
        for kind in range(RELEASE):
            covers &= tier.spent[kind] >= tiers[cost].spent[kind]
        if covers:
            nodes[tier.holder[feat]].feats -= 1
            tier.best[feat], tier.holder[feat] = result, 0
    tiers[cost].holder[feat] = index
    nodes[index].feats += 1


@compiled
def _count(bits: Record) -> int:
    return int(BIT_COUNTS[bits & 2047] + BIT_COUNTS[bits >> 11 & 2047] + BIT_COUNTS[bits >> 22])
