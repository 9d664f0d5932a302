"""Tier 6, explained: counting the trees of a wide band."""

from collections.abc import Iterator
from functools import lru_cache

from glowwood.games.tentwood.deductions.faults import Fault
from glowwood.games.tentwood.deductions.notes import Finding, Notes
from glowwood.games.tentwood.deductions.wording import agree, counted
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.bands import band_groves, tight_bands
from glowwood.games.tentwood.solver.groves import Grove
from glowwood.games.tentwood.solver.position import ContradictionError
from glowwood.games.tentwood.solver.reasoning import tier_of


def band_count_if_needed(notes: Notes) -> Iterator[Finding]:
    """Only in a puzzle beyond tier 5. There it comes first, as one may save a dozen what-ifs."""
    if (findings := list(band_count(notes))) and _is_beyond_tier_5(notes.puzzle):
        yield from findings


@lru_cache(maxsize=16)
def _is_beyond_tier_5(puzzle: Puzzle) -> bool:
    try:
        return tier_of(puzzle) is None
    except ContradictionError:
        return False


def band_count(notes: Notes) -> Iterator[Finding]:
    groves = band_groves(notes.position, notes.bands)
    for grove in sorted(groves, key=lambda grove: grove.trees.bit_count()):
        count, because = _count(notes, grove), grove.trees | notes.lit(grove.cells)
        penned, words = grove.technique == "penned-band", notes.words
        if tents := grove.tents:
            trees = _movers(notes, grove)
            where = "outside" if penned else "inside"
            result = f"{words.the('tree', trees)} must pitch {where}, at {words.at(tents)}"
            yield Finding(grove.technique, f"{count}, so {result}", because | trees, tents=tents)
        if grass := grove.grass:
            rule = "no other tree may pitch there" if penned else "none may pitch outside"
            result = f"{rule}, and {words.are_grass(grass)}"
            yield Finding(grove.technique, f"{count}, so {result}", because, grass=grass)


def _count(notes: Notes, grove: Grove) -> str:
    if not grove.trees:
        return notes.due(grove.cells, 0)
    due, trees = notes.due(grove.cells, grove.trees.bit_count()), grove.trees
    if grove.technique == "penned-band":
        return f"{due}, and {notes.words.the('tree', trees)} can pitch nowhere else"
    return (
        f"{due}, and only {notes.words.the('tree', trees)} can supply {agree(trees, 'it', 'them')}"
    )


def _movers(notes: Notes, grove: Grove) -> int:
    """The trees that the count sends to the grove's tents."""
    beside, spots = notes.grid.beside, notes.spots(notes.position.waiting)
    inside, outside = spots & grove.cells, spots & ~grove.cells
    torn = notes.position.waiting & beside(inside) & beside(outside)
    side = outside if grove.technique == "penned-band" else inside
    return notes.position.with_one(torn, side) & beside(grove.tents)


def band_fault(notes: Notes) -> Fault | None:
    """The broken band with the fewest trees to count."""
    broken = [tally for tally in tight_bands(notes.position, notes.bands) if tally.is_broken]
    if not broken:
        return None
    band, due, penned, near = min(broken, key=lambda tally: tally.near.bit_count())
    lines, words = notes.band_name(band), notes.words
    if due < 0:
        return Fault(f"{lines} with too many tents", notes.lit(band))
    if due > near.bit_count():
        trees = near
        plight = f"only {words.the('tree', near)} in reach" if near else "no tree in reach"
    else:
        trees, plight = penned, f"{words.the('tree', penned)} unable to pitch anywhere else"
    needing = f"needing {counted(due, 'more tent')}{notes.unpaired_in(band)}"
    return Fault(f"{lines} {needing}, with {plight}", trees | notes.lit(band))
