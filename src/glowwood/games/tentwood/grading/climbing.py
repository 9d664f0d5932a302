"""Hill climbing over layouts. Each move plants one pair afresh, so a solution always exists."""

from collections.abc import Callable, Iterator

from glowwood.core.rng import Rng
from glowwood.games.tentwood.camps.crafting import Recipe, moved, planted
from glowwood.games.tentwood.camps.planting import Layout, any_of
from glowwood.games.tentwood.grading.balance import OPTION_WORTH, balance
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import grid_of

# How good a puzzle is, or `UNFIT`. Any value below the second argument may stand for a lower one.
Measure = Callable[[Puzzle, int], int]
UNFIT = -1

BALANCING_MOVES_PER_TREE = 120
MOVES_COMPARED = 12
# A move may lose a little, since the measures are rough and a strict climb soon sticks.
KEPT_PERCENT = 85


def climb(
    recipe: Recipe, rng: Rng, measure: Measure, moves: int, *, balanced: bool = False
) -> Iterator[tuple[Puzzle, int]]:
    """Each puzzle that the climb moves to, with its measure, from a fresh layout."""
    layout = planted(grid_of(recipe.rows, recipe.cols), recipe, rng)
    if balanced:
        layout = _balanced(layout, recipe, rng)
    value = UNFIT
    for _ in range(moves):
        trials = [_move(layout, recipe, rng) for _ in range(MOVES_COMPARED if balanced else 1)]
        trials = [trial for trial in trials if trial.tree_of != layout.tree_of]
        if not trials:
            continue
        trial = max(trials, key=balance) if balanced else trials[0]
        puzzle, bar = trial.puzzle(), -(-value * KEPT_PERCENT // 100) if value > 0 else value
        if (measured := measure(puzzle, bar)) >= bar:
            layout, value = trial, measured
            yield puzzle, value


def _move(layout: Layout, recipe: Recipe, rng: Rng) -> Layout:
    trial = moved(layout, any_of(rng, layout.tents), recipe, rng)
    return trial if len(trial.tree_of) >= len(layout.tree_of) else layout


def _balanced(layout: Layout, recipe: Recipe, rng: Rng) -> Layout:
    """Anneal: accept small losses of balance at first, and none at the end."""
    moves, score = BALANCING_MOVES_PER_TREE * recipe.trees, balance(layout)
    for left in range(moves, 0, -1):
        trial = _move(layout, recipe, rng)
        if (new := balance(trial)) >= score - rng.below(2 * OPTION_WORTH * left // moves):
            layout, score = trial, new
    return layout
