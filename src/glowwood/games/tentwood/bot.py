"""Tentwood's bots. Each turns an observation into the actions of one turn."""

from typing import Any

from glowwood.games.tentwood import formats, search
from glowwood.games.tentwood.view import Observation

EMPTY, TENT = 0, 1
# Half a second a tent, paid every few tents. That leaves room for an episode's own charge.
TICKS_PER_TENT = 5
TENTS_PER_PAUSE = 5


def reference(observation: Observation) -> list[dict[str, Any]]:
    """Solve the camp with no hint and no conflict, spending daylight along the way."""
    (tents,) = search.solutions(formats.read_level(observation))
    pitched = _pitched(observation)
    actions = [_set_mark(cell, EMPTY) for cell in sorted(pitched.difference(tents))]
    missing = [cell for cell in tents if cell not in pitched]
    # A user's puzzle can be huge: never spend more than half of the daylight that is left.
    affordable = observation["daylightTicks"] * TENTS_PER_PAUSE // (2 * len(tents))
    pause = min(TICKS_PER_TENT * TENTS_PER_PAUSE, affordable)
    for index, cell in enumerate(missing):
        if pause and index % TENTS_PER_PAUSE == 1:
            actions.append({"type": "tick", "count": pause})
        actions.append(_set_mark(cell, TENT))
    return actions


def greedy(observation: Observation) -> list[dict[str, Any]]:
    """Pitch one tent for the tree with the fewest sites, and skip the camp when none has any.

    It takes no hint and never takes a tent back.
    """
    pitched = _pitched(observation)
    trees = [_beside(observation, tree) for tree in observation["trees"]]
    choices = [
        (not pitched.isdisjoint(beside), len(sites), sites[0])
        for beside in trees
        if (sites := [cell for cell in beside if _has_room(observation, cell, pitched)])
    ]
    return [_set_mark(min(choices)[-1], TENT) if choices else {"type": "breakCamp"}]


def _pitched(seen: Observation) -> set[int]:
    return {cell for cell, mark in enumerate(seen["marks"]) if mark == TENT}


def _set_mark(cell: int, mark: int) -> dict[str, Any]:
    return {"type": "setMark", "cell": cell, "mark": mark}


def _beside(seen: Observation, cell: int) -> list[int]:
    row, col = divmod(cell, seen["cols"])
    around = ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
    return [
        r * seen["cols"] + c for r, c in around if 0 <= r < seen["rows"] and 0 <= c < seen["cols"]
    ]


def _has_room(seen: Observation, cell: int, pitched: set[int]) -> bool:
    cols = seen["cols"]
    row, col = divmod(cell, cols)
    return (
        cell not in seen["trees"]
        and seen["rowCounts"][row] != seen["rowClues"][row]
        and seen["colCounts"][col] != seen["colClues"][col]
        and all(abs(tent // cols - row) > 1 or abs(tent % cols - col) > 1 for tent in pitched)
    )


BOTS = {"greedy": greedy, "reference": reference}
