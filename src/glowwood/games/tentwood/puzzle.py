"""A Tents puzzle: the trees and the clues, and nothing of the answer."""

import msgspec

MIN_SIDE = 2
MAX_SIDE = 50


class Puzzle(msgspec.Struct, frozen=True, rename="camel"):
    """Cells count row by row from the top left. A clue of `None` binds nothing."""

    rows: int
    cols: int
    trees: tuple[int, ...]
    row_clues: tuple[int | None, ...]
    col_clues: tuple[int | None, ...]
