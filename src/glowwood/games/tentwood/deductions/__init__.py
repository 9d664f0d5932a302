"""Solving as a person does: the simplest next step, with its reason in plain words."""

from collections.abc import Collection, Iterable, Iterator

import msgspec

from glowwood.games.tentwood.deductions import techniques
from glowwood.games.tentwood.deductions.band_counts import band_count_if_needed
from glowwood.games.tentwood.deductions.catalogue import TECHNIQUES
from glowwood.games.tentwood.deductions.deep_what_if import deep_what_if
from glowwood.games.tentwood.deductions.faults import find_fault
from glowwood.games.tentwood.deductions.notes import Finding, Notes
from glowwood.games.tentwood.deductions.pairing_fault import Unpaired, unpaired
from glowwood.games.tentwood.deductions.what_if import what_if
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import grid_of
from glowwood.games.tentwood.solver.position import ContradictionError
from glowwood.games.tentwood.tiers import ALL_TIER_NAMES, TIER_NAMES, TOP_TIER

__all__ = [
    "TECHNIQUES",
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
    techniques.no_tree,
    techniques.no_touching,
    techniques.full_line,
    techniques.only_spot,
    techniques.last_cells,
    techniques.spent_tree,
    techniques.forced_pair,
    techniques.line_count,
    techniques.corner,
    techniques.next_line,
    techniques.line_grove,
    techniques.closed_grove,
    band_count_if_needed,
    what_if,
    deep_what_if,
)


class Step(msgspec.Struct, frozen=True, omit_defaults=True):
    """One deduction: it rests on the cells in `because`, and settles `tents` and `grass`.

    A deep what-if also has a `chain`: the supposed tent, each step that would follow, and the rule
    that breaks. The marks of those steps hold only under the supposition.
    """

    technique: str
    tier: int
    because: tuple[int, ...]
    tents: tuple[int, ...]
    grass: tuple[int, ...]
    sentence: str
    chain: tuple["Step", ...] = ()

    @property
    def title(self) -> str:
        return f"Tier {self.tier}: {ALL_TIER_NAMES[self.tier]}"

    @property
    def sentences(self) -> list[str]:
        """The whole argument: the sentence, and then those of the chain."""
        return [self.sentence, *(link.sentence for link in self.chain)]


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
        for technique in SIMPLEST_FIRST:
            for finding in technique(notes):
                return _step(notes, finding)
    except ContradictionError:
        pass
    return None


def _step(notes: Notes, finding: Finding) -> Step:
    technique, sentence, because, tents, grass, chain = finding
    cells = notes.grid.cells
    # The two ends of a chain are no techniques of their own.
    tier = TECHNIQUES.get(technique, TECHNIQUES["deep-what-if"]).tier
    sentence = f"{sentence[0].upper()}{sentence[1:]}."
    links = tuple(_step(notes, link) for link in chain)
    return Step(technique, tier, cells(because), cells(tents), cells(grass), sentence, links)
