"""The parts that shape a cavern's terrain."""

import pytest

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import read_level
from glowwood.games.glowmarch.deep import beds, masonry, planting, rooms
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.compiled.painting import FLAW
from glowwood.games.glowmarch.deep.making import proof_for
from glowwood.games.glowmarch.deep.shortcuts import AIMS
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.timed.plans import Step, charges_for
from glowwood.games.glowmarch.planner.timed.tidying import has_slack, trimmed
from glowwood.games.glowmarch.state import at_banner
from tests.games.glowmarch.drawing import level

HALL = "# #........ #........ #........ #>....... ####xx"


def terrain_of(drawing):
    return "".join(level(drawing)["rows"])


@pytest.mark.parametrize(
    ("x", "y", "kind"),
    [
        pytest.param(4, 2, t.BASALT, id="loose rock"),
        pytest.param(4, 6, t.AIR, id="a leaking pool"),
        pytest.param(7, 5, t.LOAM, id="a speck of loam"),
        pytest.param(8, 2, t.CRUST, id="a stub of crust"),
        pytest.param(3, 5, t.AIR, id="a pool with no rim"),
        pytest.param(1, 5, t.AIR, id="a Spout with no ground"),
    ],
)
def test_a_flaw_counts_as_litter(x, y, kind):
    tidy = terrain_of(HALL)
    assert masonry.litter(tidy) < FLAW
    assert masonry.litter(t.with_cell(tidy, t.cell_at(x, y), kind)) >= masonry.litter(tidy) + FLAW


def test_edits_keep_to_their_bounds_and_spare_the_spouts_and_the_haven():
    rng, bounds = Rng("edits"), rooms.Room(1, 2, 6, 7)
    first = terrain = masonry.with_haven(terrain_of(HALL), t.cell_at(3, 4))
    for _ in range(200):
        terrain = masonry.tidily_altered(rng, terrain, range(t.CELLS // 2), bounds)
        changed = [cell for cell in range(t.CELLS) if terrain[cell] != first[cell]]
        assert all(1 <= x < 6 and 2 <= y < 7 for x, y in map(t.position, changed))
        assert {first[cell] for cell in changed}.isdisjoint((t.HAVEN, *t.SPOUTS))
    assert changed


def test_annealing_closes_a_rival_way_and_keeps_the_plan():
    drawing = "# #>...oo... ###oo#oo.. ###oo####. #......... #........H"
    given = level(drawing, cohort=4, need=1, clockTicks=400)
    over, under = (Step(0, "gnaw", t.cell_at(4, 1)),), (Step(0, "burrow", t.cell_at(3, 1)),)
    solver = Solver(read_level(given))
    assert solver.homed(over) == solver.homed(under) == 4
    aims = AIMS._replace(original=terrain_of(drawing))
    terrain = masonry.annealed(Rng("closing"), solver, over, [under], aims, 200_000)
    solver = Solver(read_level(given | {"rows": t.to_rows(terrain)}))
    assert (solver.homed(over), solver.homed(under)) == (4, 0)


def test_beds_have_four_spouts_and_a_haven_on_firm_ground():
    for seed in range(200):
        terrain = beds.build(Rng("beds", seed))
        fixtures = [cell for cell, kind in enumerate(terrain) if kind in (t.HAVEN, *t.SPOUTS)]
        assert sorted(terrain[cell] for cell in fixtures) == sorted("<<>>H")
        assert {terrain[t.BELOW[cell]] for cell in fixtures} == {t.BASALT}


def test_a_planted_cavern_has_nothing_to_spare(monkeypatch):
    monkeypatch.setattr(planting, "HUNTS", (100_000,))
    monkeypatch.setattr(planting, "SPELL_WORK", 200_000)
    allowed = frozenset({"crust-counter", "way-back"})
    cavern, steps = next(planting.planted_caverns(Rng("planting", 0), allowed))
    count, story = Solver(cavern).homed, Story(at_banner(cavern, "playing"), steps)
    assert proof_for(cavern, steps)
    assert story.run.homed == cavern.need < cavern.cohort
    assert cavern.clock_ticks <= story.end + planting.SPARE_TICKS
    assert cavern.charges == charges_for(steps)
    assert trimmed(count, steps, cavern.need) == steps
    worn = "".join(cavern.rows).count(t.CRUST) - story.run.terrain.count(t.CRUST)
    assert worn >= planting.FEWEST_WORN
    assert has_slack(count, steps, cavern.need)
    assert set(tricks_in(story)) <= allowed
