"""Solving as a person does: the simplest next step, with its reason in plain words."""

from collections.abc import Collection, Iterable, Iterator

import msgspec

from glowwood.games.tentwood.deductions import techniques
from glowwood.games.tentwood.deductions.faults import find_fault
from glowwood.games.tentwood.deductions.notes import Finding, Notes
from glowwood.games.tentwood.deductions.pairing_fault import Unpaired, unpaired
from glowwood.games.tentwood.deductions.what_if import what_if
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import grid_of
from glowwood.games.tentwood.solver.position import ContradictionError
from glowwood.games.tentwood.tiers import (
    COUNTING,
    GLANCE,
    GROVES,
    NEIGHBOURS,
    TIER_NAMES,
    TOP_TIER,
    WHAT_IF,
)

__all__ = [
    "TIER_NAMES",
    "TOP_TIER",
    "Step",
    "Unpaired",
    "broken_rule",
    "next_step",
    "unpaired",
    "walkthrough",
]

SIMPLEST_FIRST = (
    (GLANCE, techniques.no_tree),
    (GLANCE, techniques.no_touching),
    (GLANCE, techniques.full_line),
    (GLANCE, techniques.only_spot),
    (GLANCE, techniques.last_cells),
    (COUNTING, techniques.spent_tree),
    (COUNTING, techniques.forced_pair),
    (COUNTING, techniques.line_count),
    (NEIGHBOURS, techniques.corner),
    (NEIGHBOURS, techniques.next_line),
    (GROVES, techniques.line_grove),
    (GROVES, techniques.closed_grove),
    (WHAT_IF, what_if),
)


class Step(msgspec.Struct, frozen=True):
    """One deduction: it rests on the cells in `because`, and settles `tents` and `grass`."""

    technique: str
    tier: int
    because: tuple[int, ...]
    tents: tuple[int, ...]
    grass: tuple[int, ...]
    sentence: str


def next_step(puzzle: Puzzle, tents: Collection[int], grass: Collection[int]) -> Step | None:
    """The simplest deduction from these marks, which are taken to be right.

    `None` when every cell is marked, no technique applies, or the marks plainly break a rule.
    """
    return _simplest(_notes(puzzle, tents, grass))


def broken_rule(puzzle: Puzzle, tents: Collection[int], grass: Collection[int]) -> str | None:
    """A sentence on the rule that these marks plainly break, if they do."""
    fault = find_fault(_notes(puzzle, tents, grass))
    return f"That leaves {fault.words}." if fault else None


def walkthrough(puzzle: Puzzle) -> Iterator[Step]:
    """The steps from an empty board, for as far as the techniques go."""
    notes = Notes(puzzle, 0, 0)
    while step := _simplest(notes):
        yield step
        notes.position.tents |= notes.grid.mask(step.tents)
        notes.position.room ^= notes.grid.mask(step.grass)
        notes.pair_off()


def _notes(puzzle: Puzzle, tents: Iterable[int], grass: Iterable[int]) -> Notes:
    grid, cells = grid_of(puzzle.rows, puzzle.cols), range(puzzle.rows * puzzle.cols)
    pitched, cleared = (grid.mask(filter(cells.__contains__, marks)) for marks in (tents, grass))
    return Notes(puzzle, pitched, cleared)


def _simplest(notes: Notes) -> Step | None:
    if not notes.position.undecided or find_fault(notes):
        return None
    try:
        for tier, technique in SIMPLEST_FIRST:
            for finding in technique(notes):
                return _step(notes, tier, finding)
    except ContradictionError:
        pass
    return None


def _step(notes: Notes, tier: int, finding: Finding) -> Step:
    technique, sentence, because, tents, grass = finding
    cells = notes.grid.cells
    sentence = f"{sentence[0].upper()}{sentence[1:]}."
    return Step(technique, tier, cells(because), cells(tents), cells(grass), sentence)
