"""Making a puzzle that needs exactly one tier: plant a solution, then mend it where it sticks."""

from typing import NamedTuple

from glowwood.core.rng import Rng
from glowwood.games.tentwood.camps.planting import Layout, any_of
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import Grid, grid_of
from glowwood.games.tentwood.solver.reasoning import reason
from glowwood.games.tentwood.tiers import GLANCE, GROVES, NEIGHBOURS

# The upper tiers are slow, for us and for people, so they get no more open cells than this.
OPEN_CELLS_FOR_UPPER_TIERS = 120


class Recipe(NamedTuple):
    rows: int
    cols: int
    tier: int
    trees: int
    clumping: float = 0.25
    spread: bool = True


def craft(recipe: Recipe, rng: Rng, tries: int) -> Puzzle | None:
    """A puzzle that the recipe's tier solves and the tier below does not, within `tries` layouts.

    Sound deductions that settle every cell are themselves the proof of a single solution.
    """
    grid = grid_of(recipe.rows, recipe.cols)
    # A small layout is cheaper to replace than to mend, and a large one the other way about.
    patience = recipe.trees**2 // 100
    best, stuck, stalled = None, 0, 0
    for _ in range(tries):
        fresh = best is None or stalled >= patience
        if best is None or fresh:
            layout = planted(grid, recipe, rng)
        else:
            layout = moved(best, any_of(rng, best.tents & stuck), recipe, rng)
        left = left_open(layout, recipe.tier) if len(layout.tree_of) == recipe.trees else None
        if left == 0:
            return layout.puzzle()
        stalled += 1
        if left is None:
            best = None if fresh else best
        elif fresh or left.bit_count() < stuck.bit_count():
            best, stuck, stalled = layout, left, 0
        elif left.bit_count() == stuck.bit_count():
            best, stuck = layout, left
    return None


def planted(grid: Grid, recipe: Recipe, rng: Rng) -> Layout:
    """A random layout with the recipe's trees, or fewer if they will not fit."""
    layout = Layout(grid)
    layout.plant(rng, recipe.trees, recipe.clumping, recipe.spread)
    # Random planting jams at about one tent in five cells. Shaking makes room for more.
    for _ in range(10 * recipe.trees):
        if len(layout.tree_of) == recipe.trees:
            break
        layout = moved(layout, any_of(rng, layout.tents), recipe, rng)
    return layout


def moved(layout: Layout, tent: int, recipe: Recipe, rng: Rng) -> Layout:
    """A copy in which one tent and its tree are planted afresh."""
    changed = layout.without(tent)
    changed.plant(rng, recipe.trees, recipe.clumping)
    return changed


def left_open(layout: Layout, tier: int) -> int | None:
    """The cells that `tier` leaves undecided, or `None` if a lower tier leaves none."""
    position = layout.opening()
    if tier > GLANCE:
        reason(position, min(tier - 1, NEIGHBOURS))
        if tier >= GROVES and position.undecided.bit_count() > OPEN_CELLS_FOR_UPPER_TIERS:
            return position.undecided
        if tier > GROVES:
            reason(position, GROVES)
        if not position.undecided:
            return None
    reason(position, tier, layout.tents)
    return position.undecided
