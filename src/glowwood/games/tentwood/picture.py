"""An observation as a picture, for vision models and videos. Needs Pillow."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from glowwood.core.episode_rules import USUAL, Conditions
from glowwood.games.drawing import Canvas, stamp, write
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.view import Observation

BOARD = 576
LEFT, TOP = 48, 72
SIZE = (672, 720)
# Below this many pixels a cell has no room for its number.
NUMBERED_CELL = 30

PAGE, INK, DIM = "#f7f2e4", "#22301f", "#6b7360"
MET, OVER = "#2e8b47", "#cf2f2f"

# A line's clue, and the tents pitched in it if it is in play.
Tally = tuple[int | None, int | None]


def draw(observation: Observation, conditions: Conditions = USUAL) -> Image.Image:
    """The camp with its cell numbers, clues and counters. The size never varies."""
    picture = _board(
        observation["board"],
        list(zip(observation["rowClues"], observation["rowCounts"], strict=True)),
        list(zip(observation["colClues"], observation["colCounts"], strict=True)),
        in_play=True,
    )
    counters = {
        "Camp {camp}    score {score}": not conditions.one_attempt,
        "daylight {daylightTicks} ticks": conditions.charge_time,
        "hints {hintsLeft}": conditions.hints,
        "conflicts {conflicts}": not conditions.one_attempt,
    }
    headline = "    ".join(counter for counter, matters in counters.items() if matters)
    write(picture, headline.format_map(observation), LEFT, 24, 16, INK, "lm")
    key = (
        "Clues are right of and below the grid: green is met, red is over. Cells show their number."
    )
    write(picture, key, LEFT, SIZE[1] - 18, 13, DIM, "lm")
    return picture


def draw_puzzle(puzzle: Puzzle) -> Image.Image:
    """The bare puzzle and its clues, with rows and columns labelled from 1."""
    trees, cols = set(puzzle.trees), puzzle.cols
    board = [
        "".join("T" if row * cols + col in trees else "." for col in range(cols))
        for row in range(puzzle.rows)
    ]
    row_tallies = [(clue, None) for clue in puzzle.row_clues]
    return _board(board, row_tallies, [(clue, None) for clue in puzzle.col_clues], in_play=False)


def _board(
    board: Sequence[str], rows: Sequence[Tally], cols: Sequence[Tally], *, in_play: bool
) -> Image.Image:
    """A board in play numbers its cells, and counts lines from 0 as those numbers do."""
    picture = Image.new("RGB", SIZE, PAGE)
    side = BOARD // max(len(rows), len(cols))
    width, height = len(cols) * side, len(rows) * side
    left, top = LEFT + (BOARD - width) // 2, TOP + (BOARD - height) // 2
    for cell, kind in enumerate("".join(board)):
        x, y = left + cell % len(cols) * side, top + cell // len(cols) * side
        stamp(picture, _tile(kind, side), x, y)
        if in_play and side >= NUMBERED_CELL and kind != "T":
            write(picture, str(cell), x + 4, y + 4, max(11, side // 6), INK, "lt")
    small, large, first = min(13, side - 2), min(26, side - 2), 0 if in_play else 1
    for row, tally in enumerate(rows):
        y = top + row * side + side // 2
        write(picture, f"r{row + first}", left - 6, y, small, DIM, "rm")
        _clue(picture, tally, left + width + 22, y, large)
    for col, tally in enumerate(cols):
        x = left + col * side + side // 2
        label = f"{'c' if side >= NUMBERED_CELL else ''}{col + first}"
        write(picture, label, x, top - 12, small, DIM)
        _clue(picture, tally, x, top + height + 20, large)
    return picture


def _clue(picture: Image.Image, tally: Tally, x: float, y: float, size: int) -> None:
    clue, count = tally
    if clue is not None:
        colour = INK if count is None or count < clue else MET if count == clue else OVER
        write(picture, str(clue), x, y, size, colour)


@lru_cache(maxsize=64)
def _tile(kind: str, side: int) -> Image.Image:
    canvas = Canvas(side, PAGE)
    canvas.box("#e6dec6" if kind == "." else "#c3e0a0", 0.02, 0.02, 0.98, 0.98, radius=0.08)
    if kind == "T":
        canvas.box("#6d4527", 0.44, 0.7, 0.56, 0.92)
        for colour, tip, half in (
            ("#17552f", 0.36, 0.34),
            ("#1e6b3a", 0.2, 0.27),
            (MET, 0.07, 0.2),
        ):
            canvas.polygon(colour, 0.5, tip, 0.5 + half, tip + 0.4, 0.5 - half, tip + 0.4)
    elif kind == "A":
        canvas.polygon("#f08a2b", 0.54, 0.22, 0.94, 0.88, 0.14, 0.88)
        canvas.polygon("#d1621a", 0.54, 0.22, 0.94, 0.88, 0.54, 0.88)
        canvas.polygon("#4b2410", 0.54, 0.5, 0.68, 0.88, 0.4, 0.88)
    elif kind == "-":
        for tip in (0.36, 0.5, 0.64):
            canvas.line("#6da34d", 0.25 + tip / 2, 0.74, tip, 0.52, width=0.04)
    return canvas.finish()
