"""Survey the ladder of caverns, and fail if it breaks a promise of docs/caverns.md.

python -m scripts.survey_caverns [--seeds 500]
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import caverns, rules, scoring
from glowwood.games.glowmarch.actions import Place, Release
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.caverns import Design
from glowwood.games.glowmarch.caverns.proof import STEP, Move, is_cleared
from glowwood.games.glowmarch.constants import ABILITIES, TICKS_PER_SECOND
from glowwood.games.glowmarch.state import State, at_banner
from glowwood.games.glowmarch.terrain import position, spouts
from glowwood.games.glowmarch.ticks import play_ticks

STAGES = range(1, 21)
FAR_STAGES = (100, 1_000_000)
RANDOM_PLAYS = 2
HOLDS = range(45, 600, 45)
RELEASES = range(240, 900, 30)


def frames(cavern: Cavern, moves: Sequence[Move], stride: int) -> Iterator[State]:
    """A stage played with these moves, `stride` ticks at a time. A refused move is lost."""
    state, now = at_banner(cavern, "playing"), 0
    for tick, action in (*sorted(moves, key=lambda move: move.tick), (cavern.clock_ticks, None)):
        while now < tick and state.phase == "playing":
            count = min(stride, tick - now)
            state, now = play_ticks(state, count), now + count
            yield state
        if action and rules.check(state, action):
            state = rules.apply(state, action)


def replay(cavern: Cavern, moves: Sequence[Move]) -> State:
    *_, last = frames(cavern, moves, cavern.clock_ticks)
    return last


def forgives_a_step(design: Design) -> bool:
    """Does the solution still clear with any one move a walk step early, or late?"""
    moves = design.solution
    return all(
        is_cleared(replay(design.cavern, _shifted(moves, index, slip)))
        for index, move in enumerate(moves)
        if move.tick
        for slip in (-STEP, STEP)
    )


def _shifted(moves: Sequence[Move], index: int, ticks: int) -> list[Move]:
    return [Move(tick + ticks * (at == index), action) for at, (tick, action) in enumerate(moves)]


def first_drift(cavern: Cavern) -> int:
    """The tick on which the first Chalkback drifts if nothing is done, up to ten seconds."""
    state, limit = at_banner(cavern, "playing"), 10 * TICKS_PER_SECOND
    if not play_ticks(state, limit).drifted:
        return limit
    return next(tick for tick, seen in enumerate(frames(cavern, [], 1), 1) if seen.drifted)


def keeps_the_chain(end: State) -> bool:
    unbroken = sum(scoring.ARRIVAL_POINTS * scoring.multiplier(n) for n in range(end.homed))
    return is_cleared(end) and end.score - sum(scoring.clear_bonus(end).values()) == unbroken


def holding_mends_the_chain(design: Design) -> bool:
    moves = design.solution
    return any(
        keeps_the_chain(replay(design.cavern, _shifted(moves, index, hold)))
        for index, move in enumerate(moves)
        if move.action.ability in ("gnaw", "burrow")
        for hold in HOLDS
    )


def release_mends_the_chain(design: Design) -> bool:
    return any(
        keeps_the_chain(
            replay(design.cavern, [*design.solution, Move(tick, Release(curl.x, curl.y))])
        )
        for _, curl in design.solution
        if curl.ability == "curl"
        for tick in RELEASES
    )


def random_clears(design: Design, rng: Rng) -> int:
    """How many plays clear that spend every charge at random on the solution's own path."""
    cavern = design.cavern
    seen = frames(cavern, design.solution, 4)
    path = sorted({position(body.cell) for state in seen for body in state.chalkbacks[:2]})
    clears = 0
    for _ in range(RANDOM_PLAYS):
        state = at_banner(cavern, "playing")
        for ability in rng.shuffled(ABILITIES):
            # A shelf may go in the path or under it.
            rows = (0, 1) if ability == "shelf" else (0,)
            for x, y in rng.shuffled([(x, y + row) for x, y in path for row in rows]):
                if not state.charges[ability]:
                    break
                if rules.check(state, mark := Place(ability, x, y)):
                    state = rules.apply(state, mark)
        clears += is_cleared(play_ticks(state, cavern.clock_ticks))
    return clears


class Sample(NamedTuple):
    seed: int
    stage: int
    design: Design
    milliseconds: float
    end: State


def sample(seed: int, stage: int) -> Sample:
    began = time.process_time()
    design = caverns.design(seed, stage)
    spent = time.process_time() - began
    return Sample(seed, stage, design, 1000 * spent, replay(design.cavern, design.solution))


def share(samples: Sequence[Sample], test: Callable[[Sample], object]) -> float:
    return sum(bool(test(one)) for one in samples) / len(samples)


# What was measured, the figure, and whether it keeps the promise.
Row = tuple[str, str, bool]


def proofs(samples: Sequence[Sample]) -> Iterator[Row]:
    solved = sum(is_cleared(one.end) for one in samples)
    yield "Solution clears", f"{solved:,} of {len(samples):,}", solved == len(samples)
    idle = sum(is_cleared(replay(one.design.cavern, [])) for one in samples)
    yield "Doing nothing clears", str(idle), not idle
    tight = sum(not forgives_a_step(one.design) for one in samples)
    yield "A move one walk step early or late fails", str(tight), not tight
    danger = min(first_drift(one.design.cavern) for one in samples) / TICKS_PER_SECOND
    yield "Earliest drift, left alone", f"{danger:.1f} s", danger >= 3
    clocks = [one.design.cavern.clock_ticks // TICKS_PER_SECOND for one in samples]
    yield "Stage clock", f"{min(clocks)} to {max(clocks)} s", True


def variety(samples: Sequence[Sample]) -> Iterator[Row]:
    late = [one for one in samples if one.stage >= 10]
    sequences = Counter(one.design.obstacles for one in late)
    names, count = sequences.most_common(1)[0]
    yield "Sequences of obstacles, from stage 10", f"{len(sequences):,} in {len(late):,}", True
    yield f"The commonest ({', '.join(names)})", f"{count / len(late):.1%}", count <= len(late) / 50
    twins = share(late, lambda one: len(spouts(one.end.terrain)) > 1)
    yield "Two Spouts, from stage 10", f"{twins:.0%}", twins > 0
    timed = share(late, lambda one: one.design.solution[-1].tick)
    yield "A mark that must wait for digging, from stage 10", f"{timed:.0%}", timed > 0
    broken = [one for one in late if not keeps_the_chain(one.end)]
    yield "Marking at once breaks the chain, from stage 10", f"{len(broken) / len(late):.0%}", True
    mended = share(broken, lambda one: holding_mends_the_chain(one.design))
    yield "Of those, holding back one sigil keeps it", f"{mended:.0%}", mended > 0
    released = share(broken, lambda one: release_mends_the_chain(one.design))
    yield "Of those, releasing a curl on time keeps it", f"{released:.0%}", True


def luck(samples: Sequence[Sample]) -> Iterator[Row]:
    plays, clears = Counter[int](), Counter[int]()
    for one in samples:
        if one.stage >= 5:
            plays[one.stage] += RANDOM_PLAYS
            clears[one.stage] += random_clears(one.design, Rng("luck", one.seed, one.stage))
    rate, worst = max((clears[stage] / plays[stage], stage) for stage in plays)
    figure = f"{clears.total() / plays.total():.2%} (most: {rate:.1%} on stage {worst})"
    yield "Random marks along the path clear, from stage 5", figure, rate < 0.05


def speed(name: str, samples: Sequence[Sample]) -> Row:
    cuts = statistics.quantiles([one.milliseconds for one in samples], n=100)
    figure = f"median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms"
    return f"Generation, {name}", figure, cuts[49] < 25 and cuts[98] < 200


def survey(seeds: int) -> Iterator[Row]:
    near = [sample(seed, stage) for seed in range(seeds) for stage in STAGES]
    far = [sample(seed, stage) for seed in range(seeds) for stage in FAR_STAGES]
    yield speed("stages 1 to 20", near)
    yield speed("stages 100 and 1,000,000", far)
    recipes = [one.design.recipes for one in far]
    yield "Recipes that succeed, on those stages", f"{len(recipes) / sum(recipes):.0%}", True
    yield (
        "Most recipes drawn for one cavern",
        str(max(one.design.recipes for one in near + far)),
        True,
    )
    for section in (proofs, variety, luck):
        yield from section(near + far)


def main() -> None:
    parser = argparse.ArgumentParser(description="Survey the ladder of caverns.")
    parser.add_argument("--seeds", type=int, default=500)
    print("| Measure | Result |\n|---|---|")
    missed = False
    for name, figure, kept in survey(parser.parse_args().seeds):
        print(f"| {name} | {figure}{'' if kept else ' **missed**'} |", flush=True)
        missed |= not kept
    sys.exit(missed)


if __name__ == "__main__":
    main()
