"""How far each tier gets on a puzzle. Ladder 1 is defined by these results: keep them as they are.

A new technique belongs in a new tier, and a cleverer search behind `search.py`.
"""

from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.grid import singles
from glowwood.games.tentwood.solver.groves import closed_groves, line_groves
from glowwood.games.tentwood.solver.position import ContradictionError, Position
from glowwood.games.tentwood.tiers import COUNTING, GROVES, NEIGHBOURS, TIER_NAMES, WHAT_IF

# A what-if looks this many passes ahead: what the tent forces, and whether that breaks a rule.
WHAT_IF_PASSES = 2


def reason(position: Position, tier: int, answer: int = 0) -> None:
    """Settle all that `tier` can. Knowing the `answer` only saves what-ifs that must fail."""
    position.recount()
    position.settle(min(tier, NEIGHBOURS))
    while position.undecided and (
        (tier >= GROVES and _apply_groves(position))
        or (tier >= WHAT_IF and _apply_what_ifs(position, answer))
    ):
        position.settle(NEIGHBOURS)


def _apply_groves(position: Position) -> bool:
    groves = list(line_groves(position)) or list(closed_groves(position))
    for grove in groves:
        position.tents |= grove.tents
        position.room &= ~grove.grass
    return bool(groves)


def _apply_what_ifs(position: Position, answer: int) -> bool:
    before = position.room
    for cell in singles(position.undecided & ~answer):
        if cell & position.undecided and backfires(position, cell):
            position.room ^= cell
            position.settle(NEIGHBOURS)
    return position.room != before


def backfires(position: Position, tent: int, passes: int = WHAT_IF_PASSES) -> bool:
    """Whether a tent here soon breaks a rule."""
    trial = position.supposing(tents=tent)
    try:
        for _ in range(passes):
            trial.advance(COUNTING)
    except ContradictionError:
        return True
    return False


def tier_of(puzzle: Puzzle) -> int | None:
    """The lowest tier that settles every cell of a puzzle that has a solution, if any does."""
    position = Position.opening(puzzle)
    for tier in TIER_NAMES:
        reason(position, tier)
        if not position.undecided:
            return tier
    return None
