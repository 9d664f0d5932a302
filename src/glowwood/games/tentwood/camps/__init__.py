"""The ladder of camps, and puzzles made to order.

Ladder 1 is fixed for good: its recipes, its planting, and the order of its random draws.
"""

from glowwood.core.errors import InputError
from glowwood.core.rng import Rng
from glowwood.core.versions import LADDER
from glowwood.games.tentwood.camps import minimal_puzzles
from glowwood.games.tentwood.camps.crafting import Recipe, craft
from glowwood.games.tentwood.puzzle import MIN_SIDE, Puzzle
from glowwood.games.tentwood.tiers import COUNTING, GLANCE, GROVES, NEIGHBOURS, TIER_NAMES, WHAT_IF

__all__ = ["MAX_MADE_SIDE", "MAX_SIDE", "generate", "make", "tier_of_camp"]

MAX_SIDE = 12  # of any camp on the ladder
MAX_MADE_SIDE = 30

CLIMB = (
    Recipe(5, 5, GLANCE, trees=4, spread=False),
    Recipe(5, 6, GLANCE, trees=6, spread=False),
    Recipe(6, 6, GLANCE, trees=7, spread=False),
    Recipe(6, 7, COUNTING, trees=8, spread=False),
    Recipe(7, 7, COUNTING, trees=10, spread=False),
    Recipe(8, 8, COUNTING, trees=12, spread=False),
    Recipe(8, 8, NEIGHBOURS, trees=12),
    Recipe(9, 8, NEIGHBOURS, trees=14),
    Recipe(9, 9, NEIGHBOURS, trees=15),
    Recipe(9, 9, NEIGHBOURS, trees=17),
    Recipe(9, 10, NEIGHBOURS, trees=18),
    Recipe(10, 10, NEIGHBOURS, trees=20),
    Recipe(10, 10, GROVES, trees=19),
    Recipe(11, 10, GROVES, trees=21),
    Recipe(11, 10, GROVES, trees=22),
    Recipe(11, 11, GROVES, trees=23),
    Recipe(11, 11, GROVES, trees=25),
    Recipe(11, 12, GROVES, trees=26),
    Recipe(11, 12, WHAT_IF, trees=26),
)
# From sparse woods to dense ones, and from trees that stand apart to trees in thickets.
SUMMIT = tuple(
    Recipe(MAX_SIDE, MAX_SIDE, WHAT_IF, trees, clumping)
    for trees in range(22, 31)
    for clumping in (0.0, 0.25, 0.5)
)
LADDER_TRIES = 1_000


def generate(seed: int, camp: int, ladder: int = LADDER) -> Puzzle:
    """Camp number `camp`, counting from 1, of the seed's ladder."""
    _check_camp(camp)
    return GENERATORS[ladder](seed, camp)


def _ladder_1(seed: int, camp: int) -> Puzzle:
    rng = Rng("tentwood", seed, camp)
    recipe = CLIMB[camp - 1] if camp <= len(CLIMB) else rng.choice(SUMMIT)
    return craft(recipe, rng, LADDER_TRIES) or minimal_puzzles.grow(recipe, rng)


# The generator of each ladder.
GENERATORS = {1: _ladder_1}


def tier_of_camp(camp: int) -> int:
    _check_camp(camp)
    return CLIMB[camp - 1].tier if camp <= len(CLIMB) else WHAT_IF


def _check_camp(camp: int) -> None:
    if camp < 1:
        raise InputError("camps are numbered from 1")


def make(rows: int, cols: int, tier: int, seed: int) -> Puzzle:
    """A puzzle with one solution, which needs `tier` and nothing above it.

    It has one tree in five cells, unless the grid is too cramped to reach the tier that way.
    """
    if not (MIN_SIDE <= rows <= MAX_MADE_SIDE and MIN_SIDE <= cols <= MAX_MADE_SIDE):
        raise InputError(f"a new puzzle's sides must be from {MIN_SIDE} to {MAX_MADE_SIDE}")
    if tier not in TIER_NAMES:
        raise InputError(f"tiers run from {GLANCE} to {WHAT_IF}")
    # Every tier fits a 5x5, so only narrower grids need looking at.
    if min(rows, cols) < 5 and not minimal_puzzles.fitting(rows, cols, tier):
        smallest = " or ".join(minimal_puzzles.smallest_sizes(tier))
        raise InputError(
            f"no {rows}x{cols} puzzle needs tier {tier}: that takes {smallest} or more"
        )
    rng = Rng("tentwood", "made", rows, cols, tier, seed)
    recipe = _likeliest_recipe(rows, cols, tier)
    return craft(recipe, rng, 1_000 + (rows * cols) ** 2 // 50) or minimal_puzzles.grow(recipe, rng)


def _likeliest_recipe(rows: int, cols: int, tier: int) -> Recipe:
    """Thickets and empty lines make a puzzle easier; small grids are easy enough without them."""
    area = rows * cols
    if tier == GLANCE:
        return Recipe(rows, cols, tier, max(1, area // 5), clumping=0.75, spread=False)
    clumping = 0.0 if area <= 100 else 0.5 if tier == COUNTING else 0.25
    return Recipe(rows, cols, tier, area // 5, clumping, spread=tier > COUNTING or area < 50)
