"""How long `import glowwood` and `glowwood --help` take, the interpreter's own start included."""

import statistics
import subprocess
import sys
import timeit
from functools import partial

COMMANDS = {
    "python alone": ["-c", "pass"],
    "import glowwood": ["-c", "import glowwood"],
    "from glowwood import get_game": ["-c", "from glowwood import get_game"],
    "glowwood --help": ["-m", "glowwood", "--help"],
}


def seconds(arguments: list[str]) -> float:
    run = partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True)
    return timeit.timeit(run, number=1)


def main() -> None:
    rounds = [list(map(seconds, COMMANDS.values())) for _ in range(25)]
    for name, times in zip(COMMANDS, zip(*rounds, strict=True), strict=True):
        print(f"{name}: {statistics.median(times) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
