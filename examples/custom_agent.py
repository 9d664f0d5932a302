"""An agent of your own, for Glowmarch. From the repository's root:

glowwood eval glowmarch --agent examples/custom_agent.py:Bridger --seeds 0-19 --levels 3
"""

from typing import Any

from glowwood.games.glowmarch import Observation

SOLID = "#o~="


class Bridger:
    """Follows a Chalkback's path, and deals with the first obstacle that it meets.

    A class gets a new instance for each episode. A plain function of the observation works too.
    """

    def __init__(self) -> None:
        self.marked_stage = 0

    def __call__(self, seen: Observation) -> dict[str, Any]:
        if seen["stage"] != self.marked_stage:
            self.marked_stage = seen["stage"]
            if mark := first_fix(seen):
                return mark
        if seen["phase"] == "waiting":
            return {"type": "start"}
        return {"type": "tick", "count": 600}


def first_fix(seen: Observation) -> dict[str, Any] | None:
    rows, charges = seen["rows"], seen["charges"]

    def at(x: int, y: int) -> str:
        return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else "#"

    x, y = next((x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in "<>")
    facing, fallen = 1 if at(x, y) == ">" else -1, 0
    for _ in range(200):
        if at(x, y) == "x" and charges["shelf"]:
            return {"type": "place", "ability": "shelf", "x": x + facing, "y": y}
        if at(x, y + 1) not in SOLID:
            y, fallen = y + 1, fallen + 1
            continue
        if fallen > 5 and charges["puffcap"]:
            return {"type": "place", "ability": "puffcap", "x": x, "y": y}
        fallen = 0
        if at(x + facing, y) not in SOLID:
            x += facing
        elif at(x, y - 1) not in SOLID and at(x + facing, y - 1) not in SOLID:
            x, y = x + facing, y - 1
        elif at(x + facing, y) == "o" and charges["gnaw"]:
            return {"type": "place", "ability": "gnaw", "x": x, "y": y}
        else:
            facing = -facing
    return None
