"""Solve Tentwood camps over HTTP. Start `glowwood serve`, then: python http_bot.py [URL]"""

import json
import sys
from typing import Any
from urllib.request import urlopen

BASE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def post(route: str, **body: object) -> Any:
    with urlopen(f"{BASE}/api/games/tentwood/{route}", json.dumps(body).encode()) as response:
        return json.load(response)


def solve(seen: Any, tents: tuple[tuple[int, int], ...] = ()) -> tuple[tuple[int, int], ...]:
    """Give each tree in turn a tent, and backtrack when one has no room. Empty if that fails."""
    if len(tents) == len(seen["trees"]):
        return tents
    cols = seen["cols"]
    row, col = divmod(seen["trees"][len(tents)], cols)
    for r, c in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
        if (
            0 <= r < seen["rows"]
            and 0 <= c < cols
            and seen["board"][r][c] != "T"
            and sum(y == r for y, _ in tents) < seen["rowClues"][r]
            and sum(x == c for _, x in tents) < seen["colClues"][c]
            and all(abs(y - r) > 1 or abs(x - c) > 1 for y, x in tents)
            and (found := solve(seen, (*tents, (r, c))))
        ):
            return found
    return ()


reply = post("init", seed=7)
while (seen := reply["observation"])["camp"] <= 6:
    for row, col in solve(seen):
        pitch = {"type": "setMark", "cell": row * seen["cols"] + col, "mark": 1}
        reply = post("action", state=reply["state"], actions=[pitch, {"type": "tick", "count": 10}])
    print(f"camp {seen['camp']} solved, score {reply['score']}")
