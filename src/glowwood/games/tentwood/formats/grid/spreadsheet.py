"""Spreadsheet exports, in which a blank is an empty cell."""

import re
from collections.abc import Sequence

from glowwood.games.tentwood.formats.grid.marks import BLANK, MARK
from glowwood.games.tentwood.formats.lines import Line

DELIMITER = re.compile(r"[,;\t|]")
# As pandas writes a whole number, in a column that has empty cells.
WHOLE_FLOAT = re.compile(r"(?<![^,;\t])([0-9]+)\.0(?![^,;\t])")


def cells_of(text: str) -> list[str]:
    if text.startswith("|") and text.endswith("|"):
        text = text[1:-1]
    return [cell.strip(' "') for cell in DELIMITER.split(text)]


def fill(lines: Sequence[Line], *, trim: bool) -> tuple[list[Line], list[list[str]]]:
    """The lines with a dot in each empty cell, and the columns next to any that were trimmed.

    Only empty outer columns are trimmed. Where blanks have a mark of their own, empty cells are
    only spacing, and nothing changes.
    """
    table = [cells_of(line.text) for line in lines]
    solid = [cells for line, cells in zip(lines, table, strict=True) if not line.is_filler]
    used = [col for cells in solid for col, cell in enumerate(cells) if cell]
    if not used:
        return list(lines), []
    start, end = (min(used), max(used) + 1) if trim else (0, None)
    inside = [cell for cells in solid for cell in cells[start:end]]
    if inside.count("") <= len(MARK.findall("".join(inside))):
        return list(lines), []
    filled = [
        line._replace(text=" ".join(cell or BLANK for cell in cells[start:end]))
        if len(cells) > 1
        else line
        for line, cells in zip(lines, table, strict=True)
    ]
    is_trimmed = {min(used): min(used) > 0, max(used): max(used) + 1 < max(map(len, solid))}
    edges = [col for col in is_trimmed if trim and is_trimmed[col]]
    return filled, [[cells[col] for cells in solid if col < len(cells)] for col in edges]
