"""The rule that a position plainly breaks, if any."""

from typing import NamedTuple

from glowwood.games.tentwood.deductions.notes import Notes
from glowwood.games.tentwood.deductions.wording import counted
from glowwood.games.tentwood.solver.grid import singles


class Fault(NamedTuple):
    """`words` follow "that leaves"."""

    words: str
    cells: int


def find_fault(notes: Notes, old_pairs: int = 0) -> Fault | None:
    """The tents in `old_pairs` were paired before the trouble began, and take no blame."""
    position, words, beside = notes.position, notes.words, notes.grid.beside
    if trees := singles(position.waiting & ~beside(position.room ^ position.taken)):
        return _short_of_tents(notes, trees[0], position.taken ^ old_pairs)
    for strip in notes.strips:
        if notes.spare(strip) < 0:
            tents = "tent" if strip.clue == 1 else counted(strip.clue, "tent")
            return Fault(
                f"{notes.name(strip)} without room for its {tents}", notes.lit(strip.cells)
            )
        if notes.missing(strip) < 0:
            return Fault(f"{notes.name(strip)} with too many tents", notes.lit(strip.cells))
    if loose := singles((position.tents ^ position.taken) & ~beside(position.waiting)):
        return Fault(f"{words.the('tent', loose[0])} without a tree of its own", loose[0])
    if touching := position.tents & notes.grid.around(position.tents):
        return Fault(f"{words.the('tent', touching)} touching", touching)
    return None


def _short_of_tents(notes: Notes, trees: int, contested: int) -> Fault:
    """Name the rivals too: a tree with another's tent beside it does not look stranded."""
    tents = 0
    while (wanted := notes.grid.beside(trees) & contested) != tents:
        tents = wanted
        trees |= notes.owners(tents)
    plight = f"only {counted(tents.bit_count(), 'tent')} between them"
    return Fault(
        f"{notes.words.the('tree', trees)} with {plight if tents else 'nowhere for its tent'}",
        trees | tents,
    )
