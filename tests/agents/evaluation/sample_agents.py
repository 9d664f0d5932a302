"""Tentwood agents as users write them, faults included."""

import os
import random
import signal
import sys
import time
from pathlib import Path

from glowwood.games import GAMES
from glowwood.games.tentwood.bot import reference


def is_camp(seen, seed, camp):
    return seen["trees"] == list(GAMES["tentwood"].init(seed, start_at=camp).puzzle.trees)


def accident_prone(seen):
    """On the second camp of seeds 1 to 4 it comes to grief, each time in another way."""
    print("thinking aloud")
    if is_camp(seen, 1, 2):
        raise ValueError("lost [bold]in the woods")
    if is_camp(seen, 2, 2):
        os.kill(os.getpid(), signal.SIGKILL)
    if is_camp(seen, 3, 2):
        os._exit(3)
    if is_camp(seen, 4, 2):
        sys.exit("had enough")
    return {"type": "hint"} if random.random() < 0.4 and seen["camp"] == 2 else reference(seen)


def stalls_once(seen):
    """Notes each call, and hangs on the first sight of seed 2."""
    with Path("calls").open("a") as calls:
        calls.write("x")
    if is_camp(seen, 2, 1) and not Path("stalled").exists():
        Path("stalled").write_text(str(os.getpid()))
        time.sleep(600)
    return reference(seen)


def only_small(seen):
    return reference(seen) if seen["rows"] * seen["cols"] <= 25 else {"type": "endRun"}


class Reader:
    def __init__(self):
        self.turns = 0

    def __call__(self, text):
        self.turns += 1
        assert text.startswith("You are playing Tentwood") == (self.turns == 1)
        return 'I give up: {"type": "breakCamp"}'


def looks(png):
    import numpy as np

    assert png.startswith(b"\x89PNG")
    return [{"type": "hint"}, {"type": "tick", "count": np.int64(9999)}]
