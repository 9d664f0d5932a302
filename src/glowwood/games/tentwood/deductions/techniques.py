"""The techniques of tiers 1 to 4, one small finding at a time, each with its sentence.

Each assumes that the grass around tents, on full lines and by used-up trees is marked.
"""

from collections.abc import Iterator

from glowwood.games.tentwood.deductions.notes import Finding, Notes, Strip
from glowwood.games.tentwood.deductions.wording import agree, counted
from glowwood.games.tentwood.solver.grid import packed_low, singles
from glowwood.games.tentwood.solver.groves import closed_groves, line_groves


def no_tree(notes: Notes) -> Iterator[Finding]:
    if grass := notes.position.undecided & ~notes.grid.beside(notes.trees):
        yield Finding(
            "no-tree",
            "a tent needs a tree right beside it (a corner will not do), "
            "so every cell without one is grass",
            notes.trees,
            grass=grass,
        )


def no_touching(notes: Notes) -> Iterator[Finding]:
    undecided = notes.position.undecided
    for tent in singles(notes.position.tents & notes.grid.around(undecided)):
        yield Finding(
            "no-touching",
            "tents never touch, even at a corner, "
            f"so it is grass all around {notes.words.the('tent', tent)}",
            tent,
            grass=notes.grid.around(tent) & undecided,
        )


def full_line(notes: Notes) -> Iterator[Finding]:
    for strip, cells in _open_strips(notes):
        if not notes.missing(strip):
            tents = "tent" if strip.clue == 1 else f"{strip.clue} tents"
            state = f"already has its {tents}, so the rest of it is grass"
            if not strip.clue:
                state = "takes no tents, so it is grass from end to end"
            yield Finding(
                "full-line", f"{notes.name(strip)} {state}", notes.lit(strip.cells), grass=cells
            )


def only_spot(notes: Notes) -> Iterator[Finding]:
    position, words = notes.position, notes.words
    for tree in singles(notes.with_one_spot()):
        if (spot := notes.grid.beside(tree) & position.room).bit_count() == 1:
            yield Finding(
                "only-spot",
                f"{words.the('tree', tree)} has just one open cell beside it, "
                f"so its tent goes there, {words.sides(tree, spot)}",
                tree,
                tents=spot,
            )


def last_cells(notes: Notes) -> Iterator[Finding]:
    for strip, cells in _open_strips(notes):
        if notes.missing(strip) == cells.bit_count():
            yield Finding(
                "last-cells",
                f"{_needs(notes, strip)} and has just {counted(cells.bit_count(), 'open cell')}, "
                f"so {agree(cells, 'that is a tent', 'each is a tent')}",
                notes.lit(strip.cells),
                tents=cells,
            )


def spent_tree(notes: Notes) -> Iterator[Finding]:
    position, words, beside = notes.position, notes.words, notes.grid.beside
    stranded = position.undecided & ~beside(position.waiting)
    for first in singles(beside(stranded) & notes.trees):
        grass = beside(first) & stranded
        trees = beside(grass) & notes.trees
        yield Finding(
            "spent-tree",
            f"{words.the('tree', trees)} already {agree(trees, 'has its tent', 'have their tents')}"
            f", so {words.are_grass(grass)}: no other tree could use {agree(grass, 'it', 'them')}",
            trees | sum(notes.tent_of[tree] for tree in singles(trees)),
            grass=grass,
        )


def forced_pair(notes: Notes) -> Iterator[Finding]:
    words = notes.words
    for tree in singles(notes.with_one_spot()):
        tents = notes.grid.beside(tree) & notes.position.taken
        owners, spot = notes.owners(tents), notes.spots(tree)
        if not tents:
            continue
        yield Finding(
            "forced-pair",
            f"{words.the('tent', tents)} {agree(tents, 'belongs', 'belong')} to "
            f"{words.the('tree', owners)}, so {words.the('tree', tree)} "
            f"must pitch its own {words.sides(tree, spot)}",
            tree | tents | owners,
            tents=spot,
        )


def line_count(notes: Notes) -> Iterator[Finding]:
    for strip, _ in _open_strips(notes):
        if not notes.spare(strip) and (tents := notes.fixed(strip)):
            yield Finding(
                "line-count",
                f"{_needs(notes, strip)}, and they only fit without touching if "
                f"{notes.words.lines(tents, strip.step == 1)} "
                f"{agree(tents, 'has one', 'have one each')}",
                notes.lit(strip.cells),
                tents=tents,
            )


def corner(notes: Notes) -> Iterator[Finding]:
    position, words, around = notes.position, notes.words, notes.grid.around
    for tree in singles(position.waiting):
        spots = singles(notes.spots(tree))
        if len(spots) == 2 and (grass := around(spots[0]) & around(spots[1]) & position.undecided):
            yield Finding(
                "corner",
                f"{words.the('tree', tree)} has its tent {words.sides(tree, sum(spots))}, "
                f"so {words.are_grass(grass)}: the tent touches {agree(grass, 'it', 'them')} "
                "either way",
                tree | sum(spots),
                grass=grass,
            )


def next_line(notes: Notes) -> Iterator[Finding]:
    for strip, cells in _open_strips(notes):
        for needed, touched in _needed_stretches(notes, strip, cells):
            grass = (touched << strip.aside | touched >> strip.aside) & notes.position.undecided
            if grass:
                must = "it has to go" if notes.missing(strip) == 1 else "they only fit if one goes"
                yield Finding(
                    "next-line",
                    f"{_needs(notes, strip)}, and {must} in "
                    f"{notes.words.either(needed, strip.step == 1)}, so "
                    f"{notes.words.are_grass(grass)}: the tent touches "
                    f"{agree(grass, 'it', 'them')} wherever it goes",
                    notes.lit(strip.cells),
                    grass=grass,
                )


def _needed_stretches(notes: Notes, strip: Strip, cells: int) -> Iterator[tuple[int, int]]:
    """Stretches that must hold a tent, each with the part of the line that it is sure to reach."""
    step, spare = strip.step, notes.spare(strip)
    if spare == 0:
        for first in singles(packed_low(cells, step) & cells >> step):
            yield first | first << step, first | first << step
    elif spare == 1:
        fixed = notes.fixed(strip)
        for middle in singles(fixed << step & fixed >> step & strip.cells):
            yield (middle >> step | middle | middle << step) & cells, middle


def line_grove(notes: Notes) -> Iterator[Finding]:
    for grove in sorted(line_groves(notes.position), key=lambda grove: grove.trees.bit_count()):
        words, trees = notes.words, grove.trees
        if grove.technique == "penned-trees":
            reason = f"{words.the('tree', trees)} can pitch nowhere else"
            result = f"{agree(trees, 'that tree', 'those trees')} cannot reach"
        else:
            reason = f"only {words.the('tree', trees)} can supply {agree(trees, 'it', 'them')}"
            result = "no other tree could use"
        yield Finding(
            grove.technique,
            f"{notes.due(grove.cells, trees.bit_count())}, and {reason}, "
            f"so {words.are_grass(grove.grass)}: {result} {agree(grove.grass, 'it', 'them')}",
            trees | notes.lit(grove.cells),
            grass=grove.grass,
        )


def closed_grove(notes: Notes) -> Iterator[Finding]:
    for grove in closed_groves(notes.position):
        yield Finding(
            grove.technique,
            f"{notes.words.the('tree', grove.trees)} have just {grove.cells.bit_count()} cells to "
            "share, so every one of those is a tent",
            grove.trees | grove.cells,
            tents=grove.tents,
        )


def _needs(notes: Notes, strip: Strip) -> str:
    missing = notes.missing(strip)
    noun = "tent" if missing == strip.clue else "more tent"
    return f"{notes.name(strip)} needs {counted(missing, noun)}"


def _open_strips(notes: Notes) -> list[tuple[Strip, int]]:
    undecided = notes.position.undecided
    return [(strip, cells) for strip in notes.strips if (cells := strip.cells & undecided)]
