"""How hard a puzzle is, as a grade from 1 to 5. It is quick, and needs no other library."""

import msgspec

from glowwood.core.errors import InputError
from glowwood.games.tentwood import search
from glowwood.games.tentwood.deductions import walkthrough
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.deep_reasoning import deep_tier_of
from glowwood.games.tentwood.tiers import BANDS, COUNTING, DEEP_WHAT_IF, GROVES, WHAT_IF

# The ladder's top camps mostly take fewer than this.
MANY_WHAT_IFS = 4
SHORT_SEARCH = search.BUDGET // 20


class Rating(msgspec.Struct, frozen=True):
    """`tier` is the lowest that solves the puzzle, or `None` if it takes search."""

    grade: int
    tier: int | None
    sentence: str


def rate(puzzle: Puzzle) -> Rating:
    """The grade of a puzzle that has one solution."""
    tier = deep_tier_of(puzzle)
    if tier is None:
        if yields_to_short_search(puzzle):
            return Rating(4, tier, "No technique finishes it, but a short search does.")
        return Rating(5, tier, "No technique finishes it, and the search is long.")
    if tier == DEEP_WHAT_IF:
        return Rating(4, tier, "It takes what-ifs that run for several steps.")
    if tier == BANDS:
        return Rating(3, tier, "It takes counting the trees of a wide band of lines.")
    if tier == WHAT_IF:
        count = sum(step.tier == WHAT_IF for step in walkthrough(puzzle))
        grade = 3 if count >= MANY_WHAT_IFS else 2
        return Rating(grade, tier, f"It takes {count} short what-if{'s' if count > 1 else ''}.")
    if tier == GROVES:
        return Rating(2, tier, "It takes weighing groups of trees against the room they have.")
    if tier > COUNTING:
        return Rating(2, tier, "It takes seeing which cells a tent must touch, wherever it goes.")
    return Rating(1, tier, "It takes only one line, or one tree, at a time.")


def yields_to_short_search(puzzle: Puzzle) -> bool:
    try:
        search.solutions(puzzle, SHORT_SEARCH)
    except InputError:
        return False
    return True
