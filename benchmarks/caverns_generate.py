"""How fast ladder caverns are made, beside an earlier commit, and that they are the same.

    python -m benchmarks.caverns_generate [COMMIT]

Each version runs in a process of its own, and the two take turns. Times are CPU time.
"""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
RELEASE = "49e11c1"
STAGES = (1, 5, 10, 20, 100)
SEEDS, SEEDS_A_TURN = 100, 4
MAKER = f"""
import sys, time
from glowwood.games.glowmarch import caverns
for line in sys.stdin:
    first, stage = map(int, line.split())
    start = time.process_time()
    made = [caverns.design(first + i, stage) for i in range({SEEDS_A_TURN})]
    print(time.process_time() - start, made, flush=True)
"""


def start_maker(source: Path) -> subprocess.Popen[str]:
    env, pipe = os.environ | {"PYTHONPATH": str(source)}, subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, "-c", MAKER], env=env, stdin=pipe, stdout=pipe, text=True
    )


def turn(maker: subprocess.Popen[str], first: int, stage: int) -> tuple[float, str]:
    assert maker.stdout
    print(first, stage, file=maker.stdin, flush=True)
    seconds, made = maker.stdout.readline().split(" ", 1)
    return float(seconds), made


def row(makers: list[subprocess.Popen[str]], stage: int) -> str:
    before = after = 0.0
    for first in range(0, SEEDS, SEEDS_A_TURN):
        (old_time, old), (new_time, new) = (turn(maker, first, stage) for maker in makers)
        if old != new:
            sys.exit(f"the caverns of stage {stage} differ, from seed {first}")
        before, after = before + old_time, after + new_time
    times = " | ".join(f"{1000 * total / SEEDS:.1f} ms" for total in (before, after))
    return f"| {stage} | {times} | {before / after:.2f}x |"


def main(commit: str = RELEASE) -> None:
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        with start_maker(Path(folder, "src")) as old, start_maker(ROOT / "src") as new:
            # The first caverns also pay for reading the sketches.
            for maker in (old, new):
                for first in range(SEEDS, SEEDS + 40, SEEDS_A_TURN):
                    turn(maker, first, STAGES[-1])
            print(f"| Stage | At {commit} | Now | Gain |\n|--:|--:|--:|--:|")
            for stage in STAGES:
                print(row([old, new], stage), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
