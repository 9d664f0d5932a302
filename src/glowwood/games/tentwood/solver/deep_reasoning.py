"""How far tiers 6 and 7 get on a puzzle. The ladder does not use them."""

from collections.abc import Iterator, Sequence

from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.solver.bands import band_groves, edge_bands
from glowwood.games.tentwood.solver.grid import singles
from glowwood.games.tentwood.solver.position import ContradictionError, Line, Position
from glowwood.games.tentwood.solver.reasoning import reason
from glowwood.games.tentwood.tiers import ALL_TIER_NAMES, BANDS, DEEP_WHAT_IF, NEIGHBOURS, WHAT_IF

# The work allowed for one deep what-if, in passes times lines. No 20x20 needs it all.
DEEP_WORK = 150_000


def reason_deeply(position: Position, tier: int) -> None:
    """Settle all that `tier` can, for any tier."""
    bands = edge_bands(position) if tier >= BANDS else []
    while True:
        reason(position, min(tier, WHAT_IF))
        if not position.undecided or tier < BANDS:
            return
        if not apply_bands(position, bands):
            tent = next(doomed_tents(position, bands), 0) if tier >= DEEP_WHAT_IF else 0
            if not tent:
                return
            position.room ^= tent


def doomed_tents(position: Position, bands: Sequence[Line]) -> Iterator[int]:
    """The cells where a tent breaks a rule in the end, those where it does so soonest first."""
    passes = DEEP_WORK // (position.grid.rows + position.grid.cols)
    trials = [(cell, position.supposing(tents=cell)) for cell in singles(position.undecided)]
    # A trial that gets somewhere goes to the back of the queue.
    for cell, trial in trials:
        if (passes := passes - 1) < 0:
            return
        try:
            if trial.advance(NEIGHBOURS) or apply_bands(trial, bands):
                trials.append((cell, trial))
        except ContradictionError:
            yield cell


def apply_bands(position: Position, bands: Sequence[Line]) -> bool:
    """Make one pass of tier 6, and say whether it found anything."""
    groves = list(band_groves(position, bands))
    for grove in groves:
        position.tents |= grove.tents
        position.room &= ~grove.grass
    return bool(groves)


def deep_tier_of(puzzle: Puzzle) -> int | None:
    """The lowest of all seven tiers that settles a puzzle that has a solution, if any does."""
    position = Position.opening(puzzle)
    for tier in ALL_TIER_NAMES:
        reason_deeply(position, tier)
        if not position.undecided:
            return tier
    return None
