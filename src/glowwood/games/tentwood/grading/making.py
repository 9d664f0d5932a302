"""Camps made to a grade. Each maker aims well above the least that `difficulty.rate` asks."""

from collections import Counter
from collections.abc import Callable

from glowwood.core.rng import Rng
from glowwood.games.tentwood import search
from glowwood.games.tentwood.camps.crafting import Recipe, craft
from glowwood.games.tentwood.deductions import walkthrough
from glowwood.games.tentwood.grading.climbing import UNFIT, Measure, climb
from glowwood.games.tentwood.grading.relaxation import slack
from glowwood.games.tentwood.puzzle import Puzzle, transposed
from glowwood.games.tentwood.solver.bands import edge_bands
from glowwood.games.tentwood.solver.border_search import search_borders
from glowwood.games.tentwood.solver.deep_reasoning import apply_bands, deep_tier_of, reason_deeply
from glowwood.games.tentwood.solver.position import Position
from glowwood.games.tentwood.solver.reasoning import tier_of
from glowwood.games.tentwood.tiers import (
    BANDS,
    COUNTING,
    DEEP_WHAT_IF,
    GROVES,
    NEIGHBOURS,
    WHAT_IF,
)

# The least number of steps at the tier that a camp is about.
GROVE_STEPS = 4
NEIGHBOUR_STEPS = 8
WHAT_IF_STEPS = 8
BAND_STEPS = 6
BAND_PASSES = 4
DEEP_STEPS = range(5, 16)
LONGEST_CHAIN = 12
# Positions that the border search must visit, on the camp and on its transpose.
GRADE_4_POSITIONS = 70
GRADE_5_POSITIONS = 3_000


def make_camp(grade: int, rng: Rng, number: int) -> Puzzle:
    """Start afresh, on a grid of another size, until an attempt reaches the grade."""
    while not (puzzle := MAKERS[grade](rng, number)):
        pass
    return puzzle


def _recipe(rng: Rng, sides: range, tier: int, trees_percent: int) -> Recipe:
    rows = rng.choice(sides)
    cols = rng.between(rows, min(rows + 1, sides[-1]))
    return Recipe(rows, cols, tier, rows * cols * trees_percent // 100, clumping=0.1)


def _grade_1(rng: Rng, _number: int) -> Puzzle | None:
    return craft(_recipe(rng, range(7, 11), COUNTING, 20), rng, 1_000)


def _grade_2(rng: Rng, _number: int) -> Puzzle | None:
    recipe = _recipe(rng, range(10, 13), GROVES, 19)
    for puzzle, steps in climb(recipe, rng, steps_at(GROVES), 1_500):
        if steps >= GROVE_STEPS and _tiers(puzzle)[NEIGHBOURS] >= NEIGHBOUR_STEPS:
            return puzzle
    return None


def _grade_3(rng: Rng, number: int) -> Puzzle | None:
    """Many what-ifs in the odd levels, and counting over bands in the even ones."""
    recipe = _recipe(rng, range(11, 14), WHAT_IF, 18)
    if number % 2:
        puzzles = climb(recipe, rng, steps_at(WHAT_IF), 200)
        return next((puzzle for puzzle, steps in puzzles if steps >= WHAT_IF_STEPS), None)
    for puzzle, passes in climb(recipe, rng, band_passes, 300):
        if passes >= BAND_PASSES and not tier_of(puzzle) and _tiers(puzzle)[BANDS] >= BAND_STEPS:
            return puzzle
    return None


def _grade_4(rng: Rng, _number: int) -> Puzzle | None:
    recipe = _recipe(rng, range(13, 16), DEEP_WHAT_IF, 18)
    for puzzle, positions in climb(recipe, rng, search_positions, 300, balanced=True):
        if positions > 4 * GRADE_4_POSITIONS:
            break
        if positions >= GRADE_4_POSITIONS and _defies_counting(puzzle) and _has_fair_chains(puzzle):
            return puzzle
    return None


def _grade_5(rng: Rng, _number: int) -> Puzzle | None:
    recipe = _recipe(rng, range(18, 21), DEEP_WHAT_IF, 16)
    for puzzle, positions in climb(recipe, rng, search_positions, 400, balanced=True):
        if positions >= GRADE_5_POSITIONS and _defies_counting(puzzle) and _gives_no_tent(puzzle):
            return puzzle
    return None


MAKERS: dict[int, Callable[[Rng, int], Puzzle | None]] = {
    1: _grade_1,
    2: _grade_2,
    3: _grade_3,
    4: _grade_4,
    5: _grade_5,
}


def steps_at(tier: int) -> Measure:
    """How often a puzzle needs `tier`, if that tier is enough to solve it."""

    def measure(puzzle: Puzzle, _bar: int) -> int:
        position = Position.opening(puzzle)
        reason_deeply(position, tier - 1)
        if not position.undecided:
            return 0
        reason_deeply(position, tier)
        return UNFIT if position.undecided else _tiers(puzzle)[tier]

    return measure


def band_passes(puzzle: Puzzle, _bar: int) -> int:
    """How often tiers 1 to 4 stall, if counting over bands gets them going again every time."""
    position = Position.opening(puzzle)
    bands, passes = edge_bands(position), 0
    reason_deeply(position, GROVES)
    while position.undecided:
        if not apply_bands(position, bands):
            return UNFIT
        reason_deeply(position, GROVES)
        passes += 1
    return passes


def search_positions(puzzle: Puzzle, bar: int) -> int:
    """The work of proving one solution. Taking the less of two views discounts mere bad luck."""
    most = search.positions_within(search.BUDGET, len(puzzle.trees))
    found, positions = search_borders(puzzle, most)
    if found is None or len(found) != 1:
        return UNFIT
    if positions < bar:
        return positions
    return search_borders(transposed(puzzle), positions).positions


def _tiers(puzzle: Puzzle) -> Counter[int]:
    return Counter(step.tier for step in walkthrough(puzzle))


def _defies_counting(puzzle: Puzzle) -> bool:
    """Whether the relaxation can move more than half of the tents."""
    (solution,) = search.solutions(puzzle)
    return 2 * slack(puzzle, solution) > len(solution)


def _has_fair_chains(puzzle: Puzzle) -> bool:
    """Whether it takes several deep what-ifs, each short enough to follow."""
    if deep_tier_of(puzzle) != DEEP_WHAT_IF:
        return False
    tents = deep = 0
    for step in walkthrough(puzzle):
        tents += len(step.tents)
        deep += step.tier == DEEP_WHAT_IF
        if len(step.chain) > LONGEST_CHAIN or deep > DEEP_STEPS[-1]:
            return False
    return deep in DEEP_STEPS and tents == len(puzzle.trees)


def _gives_no_tent(puzzle: Puzzle) -> bool:
    """Whether all seven tiers together fail to pitch even one tent."""
    position = Position.opening(puzzle)
    reason_deeply(position, DEEP_WHAT_IF)
    return not position.tents
