"""`tentwood-solve`: name every tent. Rows and columns count from 1, as the explainer's do."""

import json
import re
from typing import TYPE_CHECKING

from glowwood.agents.replies import final_answer
from glowwood.core.data import convert
from glowwood.core.errors import InputError
from glowwood.games import get_game
from glowwood.games.tentwood import deductions, formats, rule_text, search
from glowwood.games.tentwood.puzzle import Puzzle, is_solution
from glowwood.tasks.task import Metadata, Source, Task

if TYPE_CHECKING:
    from PIL.Image import Image

QUESTION = """\
{rules}

This camp has {rows} rows and {cols} columns, numbered from 1 at the top left, and {trees} trees.

{grid}

Find every tent. End your reply with a JSON list of their places, as [[row, column], ...]."""
IN_PICTURE = "It is in the picture, with the clues to the right of the grid and below it."
UNEXPLAINED = "No short deduction is left. Trying the open cells both ways leaves one solution."
# Models often write places in Python's way, as [(1, 3), (2, 5)].
LIST_OF_TUPLES = re.compile(r"\[(?:\s*+\([\d\s,]++\)\s*+,?+)++\s*+]")
BRACKETS = str.maketrans("()", "[]")


class SolveCamp(Task):
    name = "tentwood-solve"
    game = get_game("tentwood")
    read_level = staticmethod(formats.read_level)

    def question(self, metadata: Metadata, *, picture: bool) -> str:
        puzzle = _puzzle(metadata)
        return QUESTION.format(
            rules=rule_text.puzzle_rules(),
            rows=puzzle.rows,
            cols=puzzle.cols,
            trees=len(puzzle.trees),
            grid=IN_PICTURE if picture else _grid(puzzle),
        )

    def draw(self, metadata: Metadata) -> "Image":
        from glowwood.games.tentwood.picture import draw_puzzle

        return draw_puzzle(_puzzle(metadata))

    def answer(self, metadata: Metadata, source: Source) -> str:
        puzzle = _puzzle(metadata)
        return json.dumps([_place(puzzle, tent) for tent in search.solutions(puzzle)[0]])

    def explain(self, metadata: Metadata, answer: str) -> list[str]:
        puzzle = _puzzle(metadata)
        sentences, missing = [], len(puzzle.trees)
        for step in deductions.walkthrough(puzzle):
            sentences += step.sentences
            if not (missing := missing - len(step.tents)):
                return sentences
        return [*sentences, UNEXPLAINED]

    def score(self, reply: str, metadata: Metadata, *, partial: bool) -> float:
        puzzle = _puzzle(metadata)
        reply = LIST_OF_TUPLES.sub(lambda found: found[0].translate(BRACKETS), reply)
        places = convert(final_answer(reply), set[tuple[int, int]], "answer")
        tents = {_cell(puzzle, *place) for place in places}
        if is_solution(puzzle, tents):
            return 1.0
        if not partial:
            return 0.0
        solution = set(search.solutions(puzzle)[0])
        # A wrong tent cancels a right one, and the first half earns nothing, so guesses do not pay.
        lead = len(tents & solution) - len(tents - solution)
        return max(0.0, 2 * lead / len(solution) - 1)


def _puzzle(metadata: Metadata) -> Puzzle:
    return formats.read_level(metadata["level"])


def _place(puzzle: Puzzle, cell: int) -> tuple[int, int]:
    return cell // puzzle.cols + 1, cell % puzzle.cols + 1


def _cell(puzzle: Puzzle, row: int, col: int) -> int:
    if not (1 <= row <= puzzle.rows and 1 <= col <= puzzle.cols):
        raise InputError("a tent is off the grid")
    return (row - 1) * puzzle.cols + col - 1


def _grid(puzzle: Puzzle) -> str:
    margin, width, trees = len(str(puzzle.rows)), len(str(puzzle.cols)), set(puzzle.trees)
    lines = [" " * (margin + 2) + " ".join(f"{col + 1:{width}}" for col in range(puzzle.cols))]
    for row in range(puzzle.rows):
        cells = range(row * puzzle.cols, (row + 1) * puzzle.cols)
        marks = (("T" if cell in trees else ".").rjust(width) for cell in cells)
        lines.append(f"{row + 1:{margin}}: {' '.join(marks)}")
    return "\n".join(
        [
            "T is a tree, and . is an open cell.",
            *lines,
            f"Trees, as (row, column): {', '.join(str(_place(puzzle, t)) for t in puzzle.trees)}",
            f"Tents in each row: {_clues('row', puzzle.row_clues)}",
            f"Tents in each column: {_clues('column', puzzle.col_clues)}",
        ]
    )


def _clues(line: str, clues: tuple[int | None, ...]) -> str:
    counts = ("any number" if clue is None else clue for clue in clues)
    return ", ".join(f"{line} {number} has {count}" for number, count in enumerate(counts, 1))
