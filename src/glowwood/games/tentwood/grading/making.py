"""Camps made to a grade. Each maker aims well above the least that `difficulty.rate` asks."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.games.tentwood import search
from glowwood.games.tentwood.camps.crafting import Recipe, craft
from glowwood.games.tentwood.deductions import walkthrough
from glowwood.games.tentwood.grading.climbing import UNFIT, Measure, climb
from glowwood.games.tentwood.grading.relaxation import slack
from glowwood.games.tentwood.puzzle import Puzzle, transposed
from glowwood.games.tentwood.solver.bands import edge_bands
from glowwood.games.tentwood.solver.border_search import Clues, search_borders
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
# Positions that the border search must visit, whichever way round it sees the camp.
GRADE_4_POSITIONS = 70
GRADE_5_POSITIONS = 12_000
# More trees leave each too few options. Fewer seldom have one solution.
GRADE_5_RECIPE = Recipe(20, 20, DEEP_WHAT_IF, trees=59, clumping=0.1)
HIDDEN_FROM_EDGE = range(1, 6)
HIDING_TRIES = 6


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
    for puzzle, positions in climb(GRADE_5_RECIPE, rng, search_positions, 400, balanced=True):
        if positions >= GRADE_5_POSITIONS and _gives_no_tent(puzzle):
            # The engine repeats the search whenever it loads the camp, so take the quickest view.
            view = next(v for v in _views(puzzle) if search_borders(v, positions).solutions)
            for _ in range(HIDING_TRIES):
                rows, cols = _two_hidden(view.row_clues, rng), _two_hidden(view.col_clues, rng)
                camp = replace(view, row_clues=rows, col_clues=cols)
                if _proof_positions(camp) != UNFIT and _defies_counting(camp):
                    return camp
    return None


def _two_hidden(clues: Clues, rng: Rng) -> Clues:
    """Hide a clue near each end. No band from an edge to a border between them then has a total."""
    hidden = rng.choice(HIDDEN_FROM_EDGE), len(clues) - 1 - rng.choice(HIDDEN_FROM_EDGE)
    return tuple(None if line in hidden else clue for line, clue in enumerate(clues))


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


def search_positions(puzzle: Puzzle, bar: int, views: int = 4) -> int:
    """The work of proving one solution. Taking the least of several views discounts bad luck."""
    positions = _proof_positions(puzzle)
    for view in _views(puzzle)[1:views]:
        if positions >= max(bar, 0):
            positions = search_borders(view, positions).positions
    return positions


def _proof_positions(puzzle: Puzzle) -> int:
    """`UNFIT`, unless the engine's budget is enough to prove that there is one solution."""
    most = search.positions_within(search.BUDGET, len(puzzle.trees))
    found, positions = search_borders(puzzle, most)
    return positions if found and len(found) == 1 else UNFIT


def _views(puzzle: Puzzle) -> list[Puzzle]:
    """The puzzle as it is and upside down, and each with its rows as columns."""
    last = puzzle.rows * puzzle.cols - 1
    trees = tuple(last - tree for tree in reversed(puzzle.trees))
    turned = Puzzle(puzzle.rows, puzzle.cols, trees, puzzle.row_clues[::-1], puzzle.col_clues[::-1])
    return [puzzle, transposed(puzzle), turned, transposed(turned)]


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
