"""How long `import glowwood` and `glowwood --help` take, the interpreter's own start included."""

import statistics
import subprocess
import sys
import timeit
from functools import partial

COMMANDS = {
    "python alone": ["-c", "pass"],
    "import glowwood": ["-c", "import glowwood"],
    "glowwood --help": ["-m", "glowwood", "--help"],
}


def main() -> None:
    for name, arguments in COMMANDS.items():
        run = partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True)
        print(f"{name}: {statistics.median(timeit.repeat(run, number=1, repeat=15)) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
