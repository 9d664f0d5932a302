"""Task rows a second on one core, beside a grid puzzle of reasoning-gym's, in alternating turns."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from statistics import median

import reasoning_gym

from glowwood.tasks import TASKS, make_rows

ROWS, TURNS = 96, 3
PEER = "reasoning-gym sudoku"


def rate(make: Callable[..., Iterable[object]], seed: int) -> float:
    start = time.process_time()
    count = sum(1 for _ in make(seed=seed))
    return count / (time.process_time() - start)


def main() -> None:
    makers = {PEER: partial(reasoning_gym.create_dataset, "sudoku", size=ROWS)}
    for task in TASKS:
        makers[task] = partial(make_rows, task, count=ROWS, workers=0)
        makers[f"{task}, worked"] = partial(makers[task], worked=True)
    turns = [{name: rate(make, seed) for name, make in makers.items()} for seed in range(TURNS)]
    print("| Rows of | A second | Against the peer |\n|---|--:|--:|")
    for name in makers:
        ratio = median(turn[name] / turn[PEER] for turn in turns)
        print(f"| {name} | {median(turn[name] for turn in turns):.0f} | {ratio:.2f}x |")


if __name__ == "__main__":
    main()
