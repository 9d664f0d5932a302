"""The ladder of camps, and puzzles made to order."""

from glowwood.core.errors import InputError
from glowwood.core.rng import Rng
from glowwood.games.tentwood.camps.crafting import Recipe, craft
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.tiers import COUNTING, GLANCE, GROVES, NEIGHBOURS, TIER_NAMES, WHAT_IF

__all__ = ["MAX_MADE_SIDE", "MAX_SIDE", "generate", "make", "tier_of_camp"]

MAX_SIDE = 12  # of any camp on the ladder
MAX_MADE_SIDE = 30

CLIMB = (
    Recipe(5, 5, GLANCE, trees=4),
    Recipe(5, 6, GLANCE, trees=6),
    Recipe(6, 6, GLANCE, trees=7),
    Recipe(6, 7, COUNTING, trees=8),
    Recipe(7, 7, COUNTING, trees=10),
    Recipe(8, 8, COUNTING, trees=12),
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


def generate(seed: int, camp: int) -> Puzzle:
    """Camp number `camp`, counting from 1, of the seed's ladder."""
    rng = Rng("tentwood", seed, camp)
    recipe = CLIMB[camp - 1] if camp <= len(CLIMB) else rng.choice(SUMMIT)
    return craft(recipe, rng, LADDER_TRIES) or spare_camp(recipe)


def spare_camp(recipe: Recipe) -> Puzzle:
    """What a freak run of bad luck falls back on. The tests make one for every recipe."""
    puzzle = craft(recipe, Rng("tentwood", "spare"), LADDER_TRIES)
    assert puzzle is not None
    return puzzle


def tier_of_camp(camp: int) -> int:
    return CLIMB[min(camp, len(CLIMB)) - 1].tier


def make(rows: int, cols: int, tier: int, seed: int) -> Puzzle:
    """A puzzle with one solution, which needs `tier` and nothing above it.

    It has one tree in five cells, unless the grid is too small or narrow to reach the tier so.
    """
    if not (2 <= rows <= MAX_MADE_SIDE and 2 <= cols <= MAX_MADE_SIDE):
        raise InputError(f"a new puzzle needs 2 to {MAX_MADE_SIDE} rows, and as many columns")
    if tier not in TIER_NAMES:
        raise InputError(f"tiers run from {GLANCE} to {WHAT_IF}")
    rng = Rng("tentwood", "made", rows, cols, tier, seed)
    area = rows * cols
    usual = Recipe(rows, cols, tier, max(1, area // 5), 0.5 if tier == GLANCE else 0.0)
    if puzzle := craft(usual, rng, 500 + 5 * area):
        return puzzle
    for _ in range(40):
        trees = rng.between(max(1, area // 8), (rows + 1) // 2 * ((cols + 1) // 2) * 5 // 6 or 1)
        if puzzle := craft(usual._replace(trees=trees), rng, 300):
            return puzzle
    raise InputError(
        f"found no puzzle of tier {tier} with {rows} rows and {cols} columns: "
        "try a larger grid or a lower tier"
    )
