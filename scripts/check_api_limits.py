"""Send the worst requests that fit the API's limits to a server whose memory is capped.

Exits with 1 if a reply takes over a second, or is not a 200, 400 or 413. Needs Linux.
"""

import json
import resource
import sys

import httpx

from glowwood import get_game
from glowwood.core.data import MAX_NESTING
from glowwood.play.turns import MAX_ACTIONS
from glowwood.server.http import MAX_BODY_BYTES
from scripts.check_replay_limits import CROWD, MEMORY_BYTES, START, tick
from tests.serving import serve

MARCH, TENTS = get_game("glowmarch"), get_game("tentwood")
TREES = [cell for cell in range(2500) if (cell % 50 + 2 * (cell // 50)) % 5 == 0]
FOREST = {"rows": 50, "cols": 50, "trees": TREES, "rowClues": [10] * 50, "colClues": [10] * 50}


def requests() -> dict[str, tuple[str, object]]:
    crowd = MARCH.init(7, level=CROWD | {"rows": [">" + "." * 17, "#" * 18] * 10})
    crowd = MARCH.dump_state(MARCH.step(MARCH.step(crowd, START), tick(99)))
    hall = CROWD | {"rows": [">" + "." * 17] * 20, "charges": {"shelf": 999, "puffcap": 999}}
    hall = MARCH.dump_state(MARCH.init(7, level=hall))
    littered = hall | {"charges": {}, "works": [["shelf", [], "", 45]] * 999}
    caps = [{"type": "place", "ability": "puffcap", "x": 5, "y": 5}, {"type": "undo"}]
    forest = TENTS.dump_state(TENTS.init(7)) | {"puzzle": FOREST, "marks": "0" * 2500}
    pitched = "".join(
        "1" if cell - 1 in TREES and cell not in TREES else "0" for cell in range(2500)
    )
    nested = json.loads("[" * (MAX_NESTING - 2) + "]" * (MAX_NESTING - 2))
    room = MAX_BODY_BYTES // 4 - 3000

    def play(state: dict, actions: list, route: str = "action") -> tuple[str, object]:
        actions = (actions * MAX_ACTIONS)[:MAX_ACTIONS]
        return f"{state['game']}/{route}", {"state": state, "actions": actions}

    return {
        "200 bodies, long ticks": play(crowd, [tick(600)]),
        "200 bodies, single ticks": play(crowd, [tick(1)]),
        "999 works, ticks": play(littered | {"phase": "playing"}, [tick(1)]),
        "placing and undoing": play(hall, caps),
        "validating placements": play(crowd, caps, "validate"),
        "validating nonsense": play(crowd, [{"type": 1.5}], "validate"),
        "hints in a forged 50x50 camp": play(forest, [{"type": "hint"}]),
        "cycling in it": play(forest | {"marks": pitched}, [{"type": "cycle", "cell": 1}]),
        "a 50x50 level": ("tentwood/init", {"level": FOREST}),
        "one with no clues": ("tentwood/init", {"level": FOREST | {"rowClues": [None] * 50}}),
        "a full body of text as a level": ("tentwood/init", {"level": "T .\n" * (room * 4 // 5)}),
        "a full body of floats": ("glowmarch/init", {"seed": 1.0, "level": [1.0] * room}),
        "the deepest nesting": ("glowmarch/init", {"level": [nested] * 1000}),
        "a body of 64 MiB": ("glowmarch/init", {"level": " " * 2**26}),
    }


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def main() -> None:
    passed = True
    with serve(preexec_fn=cap_memory) as server:
        for name, (route, body) in requests().items():
            reply = httpx.post(f"{server.url}/api/games/{route}", json=body, timeout=60)
            seconds, message = reply.elapsed.total_seconds(), reply.json().get("message", "")
            passed &= seconds < 1 and reply.status_code in (200, 400, 413)
            print(f"{name}: {reply.status_code} in {seconds:.2f} s. {message[:80]}")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
