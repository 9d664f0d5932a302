"""Try the worst replays that fit the limits, each in a process capped in memory and CPU time.

    python -m scripts.check_replay_limits

Exits with 1 if a case breaks its cap, or does not end as it should. Needs Linux.
"""

import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from datetime import date
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import msgspec

from glowwood.agents.bots import bot_of
from glowwood.core.errors import InputError
from glowwood.core.replay import MAX_ACTIONS
from glowwood.games import get_game
from glowwood.play import replay_frames
from glowwood.play.ranked import MAX_TICKS
from glowwood.server.leaderboard.store import Store
from glowwood.server.leaderboard.submission import MAX_SUBMISSION_BYTES, submit

MEMORY_BYTES = 1024**3
SUBMISSION_SECONDS = 20
VIEWER_SECONDS = 1
START, RETRY, SKIP = {"type": "start"}, {"type": "retry"}, {"type": "breakCamp"}
# The busiest cavern that a level may be: every body out at once, and walking for ever.
CROWD = {
    "rows": [">" * 18, "#" * 18] * 10,
    "cohort": 200,
    "need": 1,
    "cadence": 1,
    "clockTicks": 100_000,
    "steadyTicks": 0,
    "charges": {},
}


def tick(count: int) -> dict[str, Any]:
    return {"type": "tick", "count": count}


def submission(slug: str, actions: list[Any], score: int = 0) -> bytes:
    replay = {"version": 1, "ladder": 1, "game": slug, "seed": 7, "score": score}
    return msgspec.json.encode({"name": "Limit", "replay": {**replay, "actions": actions}})


def submissions() -> dict[str, tuple[bytes, str]]:
    """Each body, and a part of the answer that it must get."""
    tentwood = get_game("tentwood")
    camp = bot_of(tentwood, "reference")(tentwood.observe(tentwood.init(7)))
    room, pairs = MAX_ACTIONS - len(camp), MAX_ACTIONS // 2 - 1
    fill = (MAX_SUBMISSION_BYTES - 200) // 3
    cycle = {"type": "cycle", "cell": camp[0]["cell"]}
    retries = [START, *[tick(600), RETRY] * pairs]
    cases = {
        "200,000 skips": ("tentwood", [SKIP] * MAX_ACTIONS, 0, "no points"),
        "a camp, then skips": ("tentwood", camp + [SKIP] * room, 150, "entered"),
        "200,000 malformed actions": ("tentwood", [{"type": 1.5}] * MAX_ACTIONS, 0, "malformed"),
        "200,000 cycles": ("tentwood", [cycle] * MAX_ACTIONS, 0, "no points"),
        "retries past the tick limit": ("glowmarch", retries, 0, "ticks"),
        "retries up to it": ("glowmarch", retries[: 2 * (MAX_TICKS // 600) + 1], 0, "no points"),
        "200,000 short ticks and retries": (
            "glowmarch",
            [START, *([tick(5)] * 99 + [RETRY]) * (MAX_ACTIONS // 100 - 1)],
            0,
            "no points",
        ),
        "8 MiB of empty actions": ("tentwood", [[]] * fill, 0, "lists and objects"),
        "8 MiB in one action": ("tentwood", [[10] * fill], 0, "no points"),
        "8 MiB and a bad score": ("tentwood", [10] * fill, "x", "score"),
    }
    return {name: (submission(*case[:3]), case[3]) for name, case in cases.items()}


def stretches() -> dict[str, replay_frames.Stretch]:
    def stretch(slug: str, actions: list[Any], **start: Any) -> replay_frames.Stretch:
        game = get_game(slug)
        state = game.dump_state(game.init(7, **start))
        return replay_frames.Stretch(slug, state, actions[: replay_frames.MAX_STRETCH])

    return {
        "skips from camp 10^9": stretch(
            "tentwood", [SKIP] * replay_frames.MAX_STRETCH, start_at=10**9
        ),
        "200 bodies": stretch(
            "glowmarch", [START, *[tick(600)] * replay_frames.MAX_STRETCH], level=CROWD
        ),
    }


def enter(body: bytes) -> str:
    with tempfile.TemporaryDirectory() as folder:
        try:
            return f"entered with {submit(Store(Path(folder)), body, date.min).entry.score}"
        except InputError as error:
            return str(error)


def view(work: Callable[[replay_frames.Stretch], object], stretch: replay_frames.Stretch) -> str:
    return f"{len(msgspec.json.encode(work(stretch))):,} bytes"


def capped(work: Callable[..., str], *args: object) -> tuple[str, float, int]:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (SUBMISSION_SECONDS, SUBMISSION_SECONDS))
    start = time.process_time()
    answer = work(*args)
    # Not ru_maxrss, which starts at the size of the parent.
    peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
    return answer, time.process_time() - start, int(peak) // 1024


def passes(name: str, expected: str, limit: int, work: Callable[..., str], *args: object) -> bool:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        try:
            answer, seconds, mebibytes = pool.submit(capped, work, *args).result()
        except (BrokenProcessPool, MemoryError):
            print(f"{name:34} broke its cap")
            return False
    print(f"{name:34} {seconds:5.2f} s {mebibytes:4} MiB  {answer}", flush=True)
    return expected in answer and seconds < limit


def main() -> None:
    results = [
        passes(name, expected, SUBMISSION_SECONDS, enter, body)
        for name, (body, expected) in submissions().items()
    ]
    results += [
        passes(f"{work.__name__}: {name}", "bytes", VIEWER_SECONDS, view, work, stretch)
        for name, stretch in stretches().items()
        for work in (replay_frames.survey, replay_frames.frames)
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
