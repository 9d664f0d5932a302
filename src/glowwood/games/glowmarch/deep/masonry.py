"""Editing a cavern's terrain: one tidy change, or a spell of annealing."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.deep.compiled import Solver, annealing, painting, table_of
from glowwood.games.glowmarch.deep.compiled.draws import first_draw
from glowwood.games.glowmarch.deep.compiled.records import Record, decoded, encoded
from glowwood.games.glowmarch.deep.rooms import WHOLE, Room
from glowwood.games.glowmarch.planner.timed.options import STEP
from glowwood.games.glowmarch.planner.timed.plans import Steps
from glowwood.games.glowmarch.planner.timed.tidying import simpler, slipped

# What another plan costs a layout, by how many fewer it brings home than the layout's own: the same
# plan with a step early or late, the same with a step left out, and any other.
SLIP = (0, 150, 170, 190, 200, 200, 200, 200)
PART = (300, 120, 85, 60, 40, 22, 10, 0)
RIVAL = (90, 45, 28, 17, 10, 6, 3, 0)


class Aims(NamedTuple):
    """What a layout scores for its own plan, and pays for litter."""

    body: int
    route: int
    most_routes: int
    corner: int
    # For each cell that is not as it was built.
    alteration: int
    # An edit that loses this much is taken half the time.
    heat: int
    has_beds: bool = False
    original: str = ""


@lru_cache(maxsize=256)
def litter(terrain: str) -> int:
    return painting.litter_of(_site(terrain, 0, WHOLE))


def tidily_altered(rng: Rng, terrain: str, near: Sequence[int], bounds: Room) -> str:
    """The terrain with a change near these cells that adds little litter, if one is found."""
    sites = _site(terrain, rng.below(1 << 30), bounds)
    is_found = near and painting.edit_tidily(sites, np.array(near))
    return decoded(sites[0]["edited"]) if is_found else terrain


def annealed(
    rng: Rng, solver: Solver, steps: Steps, rivals: Sequence[Steps], aims: Aims, work: int
) -> str:
    """The solver's terrain, changed to suit the plan alone. The solver is of no use afterwards."""
    homed = solver.homed(steps)
    failing = (slip for slip in slipped(steps) if solver.homed(slip) < homed)
    others = dict.fromkeys([*slipped(steps, 2 * STEP), *islice(failing, 2)], SLIP)
    others |= dict.fromkeys(simpler(steps), PART)
    others |= {rival: RIVAL for rival in rivals if rival not in others}
    entrants = np.zeros(1 + len(others), annealing.ENTRANT)
    entrants["plan"], entrants["is_stale"] = table_of([steps, *others]), 1
    entrants["costs"][1:] = list(others.values())
    sites = _site("".join(solver.cavern.rows), rng.below(1 << 30), WHOLE)
    *weights, has_beds, original = aims
    sites["has_beds"] = has_beds
    goals = np.array([(*weights, encoded(original))], annealing.AIMS)
    annealing.anneal(solver.runs, sites, goals, entrants, work)
    return decoded(sites[0]["terrain"])


def floor_cells(terrain: str) -> list[int]:
    """The air cells with firm ground beneath."""
    return [
        cell
        for cell in range(t.CELLS - t.WIDTH)
        if terrain[cell] == t.AIR and terrain[cell + t.WIDTH] in (t.BASALT, t.LOAM)
    ]


def with_haven(terrain: str, cell: int) -> str:
    return t.with_cell(terrain.replace(t.HAVEN, t.AIR), cell, t.HAVEN)


def _site(terrain: str, key: int, bounds: Room) -> Record:
    sites = np.zeros(1, painting.SITE)
    site = sites[0]
    site["terrain"], site["random"] = encoded(terrain), first_draw(key)
    site["left"], site["top"], site["right"], site["bottom"] = bounds
    return sites
