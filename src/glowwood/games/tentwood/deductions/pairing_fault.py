"""Why a board that meets every clue is not solved: its trees and tents do not pair off."""

from collections.abc import Collection

import msgspec

from glowwood.games.tentwood.deductions.wording import Words, agree, counted
from glowwood.games.tentwood.pairing import crowded
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.position import Position


class Unpaired(msgspec.Struct, frozen=True):
    """The trees that are short of tents, and the tents that are short of trees."""

    trees: tuple[int, ...]
    tents: tuple[int, ...]
    sentence: str


def unpaired(puzzle: Puzzle, tents: Collection[int]) -> Unpaired | None:
    """What cannot be paired, once there is a tent for each tree and every clue is met.

    `None` before that, and for tents that do pair off. It does not look at whether tents touch.
    """
    if len(tents) < len(puzzle.trees):
        return None
    position = Position.opening(puzzle)
    grid = position.grid
    trees, pitched = position.waiting, grid.mask(tents)
    lines = (*position.rows, *position.cols)
    if any((pitched & line).bit_count() != clue for line, clue in lines):
        return None
    words, groups, clauses = Words(grid), [], []
    for noun, other, seekers, partners in (
        ("tree", "tent", trees, pitched),
        ("tent", "tree", pitched, trees),
    ):
        short, shared = crowded(grid.options(seekers, partners))
        group = sum(1 << at for at in short)
        groups.append(grid.cells(group))
        if group:
            plight = f"only {counted(len(shared), other)} between them"
            if not shared:
                plight = f"no {other} beside {agree(group, 'it', 'them')}"
            clauses.append(f"{words.the(noun, group)} {agree(group, 'has', 'have')} {plight}")
    if not clauses:
        return None
    return Unpaired(groups[0], groups[1], f"Every clue is met, but {', and '.join(clauses)}.")
