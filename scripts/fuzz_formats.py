"""Coverage-guided fuzzing of the Tents format parsers, with atheris (not a dependency of ours).

    python -m scripts.fuzz_formats -max_total_time=300 -timeout=1

Any text must give an `InputError` of one short line, or puzzles that survive every writer.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["glowwood.games.tentwood.formats"]):
    from glowwood.core.errors import InputError
    from glowwood.games.tentwood import camps
    from glowwood.games.tentwood.formats import WRITERS, read_level, read_puzzles
    from glowwood.games.tentwood.puzzle import check_shape

LONGEST_MESSAGE = 200
UNTIDY_SAMPLES = [
    "https://puzz.link/p?tents/5/5/2g0h1i1j82323&from=mail#top",
    "tents.html#3x3de%3Aaaaaa%2C2,0,2,2,0,2",
    "\ufeffMy puzzle # 3\r\n\r\n+ 2 . 2\r\n2|.T.\r\n. T.T\r\n2 .t.\r\n---\r\n",
    ".T.2\nT.T?\n.T.2\n202\n\n.T 1\n.. 0\n1 0",
    "3 4\nrows: 1 0 1\ncolumns: 1 0 1 0\n-x--\n----\n---x",
    "Title,,,,\n1,0,1,0,\n,T,,,1\n,,,,0\n,,,T,1\n,,,,",
    "0 1 0 0\n0 0 0 0\n0 0 0 1\n1 0 1\n1 0 1 0\n5:ebbcce,3,0,1,1,0,1,1,1,1,1",
    '[\n{"ROWS": 2, "cols": 2.0, "trees": [1], "rowClues": [1, null], "colClues": [1, 0]}]',
]


def check(data: bytes) -> None:
    try:
        puzzles = list(read_puzzles(data.decode(errors="replace")))
    except InputError as error:
        message = str(error)
        assert message.isprintable(), message
        assert len(message) < LONGEST_MESSAGE, message
        assert message.startswith(("line ", "found no puzzle")), message
        return
    for puzzle in puzzles:
        check_shape(puzzle)
        for name, write in WRITERS.items():
            if name != "tatham" or None not in puzzle.row_clues + puzzle.col_clues:
                assert read_level(write(puzzle)) == puzzle, name


def main() -> None:
    puzzles = [camps.make(rows, cols, 1, 0) for rows, cols in ((2, 2), (3, 5), (8, 6))]
    samples = [write(puzzle) for puzzle in puzzles for write in WRITERS.values()]
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples + UNTIDY_SAMPLES):
            Path(corpus, str(number)).write_bytes(sample.encode())
        atheris.Setup([*sys.argv, corpus], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
