"""Making puzzles, against Simon Tatham's `sgt-tents` in one run; then the ladder on its own.

    python -m benchmarks.tents_generate

His puzzles are graded with our tiers, and we make one of the same size and tier for each of them.
Both have one tree in five cells. Times are mean CPU time, his less the cost of starting up.
"""

import argparse
import resource
import shutil
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Iterable

from glowwood.games.tentwood import camps
from glowwood.games.tentwood.formats import read_puzzles
from glowwood.games.tentwood.solver.reasoning import tier_of

# For each side, how many puzzles to make.
SAMPLES = {6: 2000, 8: 2000, 10: 1000, 12: 500, 15: 200, 18: 40, 20: 20}
GRADES = {"easy": ("de", 2), "tricky": ("dt", 3)}


def run_tatham(program: str, parameters: str, count: int) -> tuple[str, float]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    command = [program, "--generate", str(count), f"{parameters}#1"]
    ids = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return ids, spent() - start


def time_ours(side: int, tiers: Iterable[int]) -> float:
    start = time.process_time()
    made = [camps.make(side, side, tier, seed) for seed, tier in enumerate(tiers)]
    elapsed = time.process_time() - start
    if any(len(puzzle.trees) != side * side // 5 for puzzle in made):
        raise SystemExit(f"a {side}x{side} puzzle has another density than his")
    return elapsed / len(made)


def compare(program: str) -> None:
    start_up = min(run_tatham(program, "4x4de", 1)[1] for _ in range(5))
    print("size   grade   his ms  our ms  ours/his  hardest tier only  his puzzles by tier")
    for side, count in SAMPLES.items():
        for grade, (letters, hardest) in GRADES.items():
            ids, elapsed = run_tatham(program, f"{side}x{side}{letters}", count)
            his = (elapsed - start_up) / count
            tiers = [tier_of(puzzle) or 0 for puzzle in read_puzzles(ids)]
            ours, strict = time_ours(side, tiers), time_ours(side, [hardest] * count)
            print(
                f"{side:2}x{side:<2}  {grade:6}{his * 1e3:8.2f}{ours * 1e3:8.2f}{ours / his:10.2f}"
                f"{strict / his:19.2f}  {dict(sorted(Counter(tiers).items()))}",
                flush=True,
            )


def time_ladder(seeds: int) -> None:
    print(f"\ncamp     mean ms  99th percentile  worst, over {seeds} seeds")
    for camp in (1, 6, 12, *range(13, 21), 30, 1_000_000):
        times = []
        for seed in range(seeds):
            start = time.process_time()
            camps.generate(seed, camp)
            times.append((time.process_time() - start) * 1e3)
        late = statistics.quantiles(times, n=100)[-1]
        print(f"{camp:<9}{statistics.fmean(times):7.2f}{late:17.1f}{max(times):7.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000, help="for each camp of the ladder")
    seeds = parser.parse_args().seeds
    if program := shutil.which("sgt-tents") or shutil.which("sgt-tents", path="/usr/games"):
        compare(program)
    else:
        print("sgt-tents (Debian's sgt-puzzles) is not installed, so there is no comparison")
    time_ladder(seeds)


if __name__ == "__main__":
    main()
