"""Grids with a digit for a mark, such as 0 and 1. Only its place tells a cell from a clue."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from glowwood.games.tentwood.formats.grid.marks import BLANK, TREE
from glowwood.games.tentwood.formats.lines import Line

# How many lines of clues may stand above the rows, and how many below.
CLUE_LINES = ((0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 2))
# Where a row's clue is among its tokens, if it has one.
CLUE_PLACES = (None, 0, -1)


def rewritings(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The lines with `t` and `.` as marks, for each layout that leaves just two kinds of cell."""
    for (above, below), place in product(CLUE_LINES, CLUE_PLACES):
        end = max(above, len(lines) - below)
        rows = [_split(line.text, place) for line in lines[above:end]]
        counts = Counter("".join(cells for _, cells in rows))
        if len(counts) == 2:
            (blank, _), (tree, _) = counts.most_common()
            marks = str.maketrans(tree + blank, TREE + BLANK)
            texts = (
                f"{clue} {cells.translate(marks)}"
                if place == 0
                else f"{cells.translate(marks)} {clue}"
                for clue, cells in rows
            )
            middle = (
                line._replace(text=text) for line, text in zip(lines[above:end], texts, strict=True)
            )
            yield [*lines[:above], *middle, *lines[end:]]


def _split(text: str, place: int | None) -> tuple[str, str]:
    """A row's clue, and its cells."""
    tokens = re.findall(r"[^\s,;|\"]+", text)
    if len(tokens) == 1:
        tokens = list(tokens[0])
    clue = tokens.pop(place) if tokens and place is not None else ""
    return clue, "".join(tokens)
