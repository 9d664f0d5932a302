"""What the camp editor and the worksheet learn about a camp: its solutions, and how hard it is."""

from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from glowwood.core.data import plain
from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER
from glowwood.games.tentwood import deductions, difficulty, formats, rules, search
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.puzzle import MAX_SIDE, MIN_SIDE, Puzzle, check_shape, check_sides
from glowwood.games.tentwood.state import EMPTY, TENT, first_camp
from glowwood.play.call import NoArguments
from glowwood.play.editing.clears import Actions, replay_clear
from glowwood.play.editing.levels import Level, Text, Titled, levels_in

GAME = Tentwood()
# Search nodes, and cells, that take no more than a few milliseconds.
QUICK_BUDGET = 150
QUICK_CELLS = 400


class Draft(msgspec.Struct, frozen=True):
    level: Puzzle
    # The tents that the author has placed, or `None` if the clues were typed in.
    tents: list[int] | None = None
    # The actions of the author's last clear, which may be of an earlier form of the camp.
    clear: Actions = []


class Finding(msgspec.Struct, frozen=True):
    """How many solutions a camp has, or why the author's own tents are not yet one."""

    kind: Literal["unfinished", "none", "one", "several", "unknown"]
    sentence: str = ""
    # The only solution, or two of several. The author's own comes first.
    solutions: list[tuple[int, ...]] = []
    # The cells to light: where two solutions differ, or what cannot be paired.
    lit: list[int] = []
    faults: dict[int, list[rules.Fault]] = {}


def limits(_: NoArguments) -> dict[str, Any]:
    return {"minSide": MIN_SIDE, "maxSide": MAX_SIDE}


def read(request: Text) -> list[Titled]:
    """Outside a pack a puzzle may have any number of solutions, so that a slip can be mended."""

    def puzzles(text: str) -> list[Level]:
        return [plain(puzzle) for puzzle in formats.read_puzzles(text)]

    return levels_in(GAME, request.text, lambda level: plain(formats.read_level(level)), puzzles)


def check_quickly(draft: Draft) -> Finding | None:
    if draft.level.rows * draft.level.cols > QUICK_CELLS:
        return None
    finding = check(draft, QUICK_BUDGET)
    return None if finding.kind == "unknown" else finding


def check(draft: Draft, budget: int = search.BUDGET) -> Finding:
    puzzle = draft.level
    check_sides(puzzle.rows, puzzle.cols)
    if not puzzle.trees:
        return Finding("unfinished", "A camp needs at least one tree.")
    check_shape(puzzle)
    own = None if draft.tents is None else tuple(sorted(set(draft.tents)))
    if own is not None and (flaw := _flaw(puzzle, own)):
        return flaw
    if totals := search.totals_fault(puzzle):
        return Finding("none", f"{totals.capitalize()}.")
    try:
        found = search.solutions(puzzle, budget)
    except InputError:
        return Finding("unknown", "The search gave up, so this camp cannot be played.")
    if not found:
        return Finding("none", "No way to pitch the tents meets every clue.")
    if len(found) == 1:
        return Finding("one", solutions=found)
    first = own or found[0]
    # Of the two, the nearer to the first shows the trouble in fewer cells.
    other = min((tents for tents in found if tents != first), key=lambda t: len({*t} - {*first}))
    return Finding("several", solutions=[first, other], lit=sorted({*first} ^ {*other}))


def rate(draft: Draft) -> dict[str, Any]:
    """The solution and the grade of a camp that can be played."""
    finding = check(Draft(draft.level))
    if finding.kind != "one":
        raise InputError(finding.sentence or "it has more than one solution")
    rating = difficulty.rate(draft.level)
    return {
        "tents": finding.solutions[0],
        "grade": rating.grade,
        "sentence": rating.sentence,
        "cleared": bool(draft.clear and replay_clear(GAME, plain(draft.level), draft.clear)),
    }


def _flaw(puzzle: Puzzle, tents: tuple[int, ...]) -> Finding | None:
    """Why the author's tents are no solution."""
    cells, pitched = range(puzzle.rows * puzzle.cols), set(tents)
    if not pitched <= set(cells).difference(puzzle.trees):
        raise InputError("a tent must stand on a cell of the grid that has no tree")
    marks = "".join(TENT if cell in pitched else EMPTY for cell in cells)
    state = replace(first_camp(puzzle, seed=0, camp=1, ladder=LADDER), marks=marks)
    if faults := rules.faults(state):
        sentence = "A tent stands right beside a tree, and never touches another tent."
        return Finding("unfinished", sentence, faults=faults)
    if len(tents) != len(puzzle.trees):
        counts = f"Trees: {len(puzzle.trees)}. Tents: {len(tents)}."
        return Finding("unfinished", f"Each tree needs a tent of its own. {counts}")
    if unpaired := deductions.unpaired(puzzle, tents):
        return Finding("unfinished", unpaired.sentence, lit=[*unpaired.trees, *unpaired.tents])
    return None
