"""The two quick ways of playing a timed plan must agree with the engine."""

import pytest
from msgspec.structs import replace

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern, Charges
from glowwood.games.glowmarch.deep import masonry, rooms
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.planner.timed.options import options_for
from glowwood.games.glowmarch.planner.timed.plans import in_order, nudged
from glowwood.games.glowmarch.planner.timed.run import logged
from glowwood.games.glowmarch.state import at_banner
from glowwood.games.glowmarch.ticks import play_ticks
from tests.games.glowmarch.deep.lessons import LESSONS


def random_cavern(rng):
    while not t.spouts(terrain := rooms.build(rng, rng.choice(list(rooms.STYLES.values())), 3)):
        pass
    terrain = masonry.with_haven(terrain, rng.choice(masonry.floor_cells(terrain)))
    cohort, cadence = rng.choice((3, 9, 32)), rng.choice((1, 9, 16, 18, 31))
    return Cavern(tuple(t.to_rows(terrain)), cohort, 1, cadence, 600, 0, Charges(9, 9, 9, 9, 9))


def on_the_engine(cavern, steps):
    """The last state, or None if a step is refused or the stage ends before it."""
    state, now = at_banner(cavern, "playing"), 0
    for step in steps:
        if step.tick > now:
            state, now = play_ticks(state, step.tick - now), step.tick
        if state.phase != "playing" or not rules.check(state, step.action()):
            return None
        if step.kind == "undo" and state.works[-1].ability != "shelf":
            return None
        state = rules.apply(state, step.action())
    return play_ticks(state, cavern.clock_ticks)


@pytest.mark.parametrize("seed", range(4))
def test_random_plans_end_as_they_do_on_the_engine(seed):
    rng, kinds = Rng("simulation", seed), set()
    for _ in range(8):
        cavern, steps = random_cavern(rng), ()
        origin, solver = at_banner(cavern, "playing"), Solver(cavern)
        run, log = logged(origin, steps)
        for _ in range(7):
            options = options_for(run, steps, log)
            kind = rng.choice(sorted({option.name[0] for option in options}) or [None])
            if kind is None:
                break
            option = rng.choice([option for option in options if option.name[0] == kind])
            longer = in_order(*steps, *option.steps)
            longer = nudged(rng, longer) if rng.chance(0.3) else longer
            if (end := on_the_engine(cavern, longer)) is None:
                continue
            steps, (run, log) = longer, logged(origin, longer)
            kinds.update(step.kind for step in steps)
            expected = end.homed, end.drifted, end.terrain
            assert not run.refused
            assert (run.homed, run.drifted, run.terrain[: t.CELLS]) == expected
            assert solver.homed(steps) == end.homed
            terrain = "".join(list(t.LEGEND)[code] for code in solver.run["terrain"][: t.CELLS])
            assert (solver.run["drifted"], terrain) == expected[1:]
            assert solver.last_arrival() == max(run.arrivals.values(), default=0)
    assert len(kinds) >= 6


def test_a_plan_that_lacks_a_charge_brings_nobody_home():
    cavern = LESSONS["cut-shelf"]
    steps = Solver(cavern).solve(1_000_000).steps
    assert Solver(cavern).homed(steps) == cavern.cohort
    assert Solver(replace(cavern, charges=Charges(shelf=1))).homed(steps) == 0
