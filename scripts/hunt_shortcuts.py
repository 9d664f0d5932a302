"""Look for ways to clear caverns of stage 10 and up with one mark, or two.

python -m scripts.hunt_shortcuts [--caverns 200]

Every mark and pair of marks is first held against `cavern_bounds`. What that cannot rule out
is played on the engine: one mark at every tick, and pairs at a sample of moments.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import caverns
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.caverns.proof import STEP, Move, is_cleared
from glowwood.games.glowmarch.terrain import position
from scripts.cavern_bounds import Bound, Mark
from scripts.survey_caverns import replay

# The seed and stage of each cavern: ten of each stage from 10 to 29.
HUNTED = [(seed, 10 + seed % 20) for seed in range(200)]
TIMED_PLAYS = 1500
LATEST = 900


def hopeful_marks(cavern: Cavern) -> list[Mark]:
    return [mark for mark in Bound(cavern).marks_in_reach() if Bound(cavern, [mark]).may_clear()]


def hopeful_pairs(cavern: Cavern) -> list[tuple[Mark, Mark]]:
    """One mark of a useful pair opens new ground, or might have cleared by itself."""
    bare = Bound(cavern)
    pairs = []
    for first in bare.marks_in_reach():
        bound = Bound(cavern, [first])
        if bound.poses != bare.poses or bound.may_clear():
            seconds = bound.marks_in_reach()
            pairs += [(first, m) for m in seconds if Bound(cavern, [first, m]).may_clear()]
    return pairs


def _moves(marks: Sequence[Mark], ticks: Sequence[int]) -> list[Move]:
    return [
        Move(tick, Place(ability, *position(cell)))
        for (ability, cell), tick in zip(marks, ticks, strict=True)
    ]


def plays_of_one(cavern: Cavern, marks: Sequence[Mark]) -> Iterator[list[Move]]:
    idle_ticks = cavern.clock_ticks - replay(cavern, []).clock_ticks
    return (_moves([mark], [tick]) for tick in range(idle_ticks) for mark in marks)


def plays_of_two(pairs: Sequence[tuple[Mark, Mark]]) -> Iterator[list[Move]]:
    yield from (_moves(pair, (0, 0)) for pair in pairs)
    rng = Rng("shortcuts")
    for _ in range(TIMED_PLAYS if pairs else 0):
        ticks = [rng.choice((0, rng.below(LATEST // STEP) * STEP, rng.below(LATEST))) for _ in "ab"]
        yield _moves(rng.choice(pairs), ticks)


def hunt(cavern: Cavern) -> tuple[str, list[Move] | None]:
    """What the search came to, and the shortcut if it found one."""
    for play in plays_of_one(cavern, hopeful_marks(cavern)):
        if is_cleared(replay(cavern, play)):
            return "Cleared with one mark", play
    pairs = hopeful_pairs(cavern)
    for play in plays_of_two(pairs):
        if is_cleared(replay(cavern, play)):
            return "Cleared with two marks", play
    return "Not cleared in play" if pairs else "Ruled out by the bound", None


def main() -> None:
    parser = argparse.ArgumentParser(description="Look for one- and two-mark shortcuts.")
    parser.add_argument("--caverns", type=int, default=len(HUNTED))
    hunted = HUNTED[: parser.parse_args().caverns]
    outcomes = Counter({"Cleared with one mark": 0, "Cleared with two marks": 0})
    shortcuts = 0
    for seed, stage in hunted:
        design = caverns.design(seed, stage)
        outcome, play = hunt(design.cavern)
        outcomes[outcome] += 1
        if play:
            shortcuts += 1
            print(f"seed {seed}, stage {stage}, {design.obstacles}: {play}", flush=True)
    print("| Outcome | Caverns |\n|---|---|")
    for outcome, count in outcomes.items():
        print(f"| {outcome} | {count} |")
    sys.exit(shortcuts > len(hunted) / 100)


if __name__ == "__main__":
    main()
