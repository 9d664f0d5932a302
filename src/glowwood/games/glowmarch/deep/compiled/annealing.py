"""Annealing terrain so that one plan does well in it, and other plans fall short."""

import numpy as np

from glowwood.games.glowmarch.deep.compiled.compiling import compiled, entry_point
from glowwood.games.glowmarch.deep.compiled.draws import below
from glowwood.games.glowmarch.deep.compiled.painting import edit, litter
from glowwood.games.glowmarch.deep.compiled.records import CELLS, KIND, MOST_STEPS, Record
from glowwood.games.glowmarch.deep.compiled.stream import count_routes, play
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH

# A plan that brings home this many fewer than the first is as far behind as any.
FAR_BEHIND = 7
# What an edit costs besides its runs, and a run besides its moves.
EDIT_WORK, RUN_WORK = 30, 60
MOST_NEW_LITTER = 6

# Scores are whole numbers, so that every machine makes the same cavern.
AIMS = np.dtype(
    [(name, "i8") for name in ("body", "route", "most_routes", "corner", "alteration", "heat")]
    + [("original", "i1", CELLS)],
    align=True,
)
# Fields with two entries are for the terrain as it stands, and as edited.
ENTRANT = np.dtype(
    [
        ("plan", "i8", MOST_STEPS + 1),
        # By how many fewer than the first plan it brings home.
        ("costs", "i8", FAR_BEHIND + 1),
        ("homed", "i8", 2),
        # The cells on which its run depends, as a number for each row with a bit for each column.
        ("reach", "i8", (2, HEIGHT + 2)),
        ("is_stale", "i8"),
    ]
)


@entry_point
def anneal(runs: Record, sites: Record, goals: Record, entrants: Record, work: int) -> None:
    """Edit the site's terrain for `work` moves."""
    run, site, aims = runs[0], sites[0], goals[0]
    run.moves = 0
    _load(run, site.terrain)
    mess = litter(site, site.terrain, 1 << 30)
    merit = _play_first(run, aims, entrants[0])
    for index in range(1, len(entrants)):
        _play(run, entrants[index], entrants[0].homed[1])
    _accept(entrants)
    while run.moves < work:
        run.moves += EDIT_WORK
        if not edit(site, _cell_in_reach(site, entrants)):
            continue
        new_mess = litter(site, site.edited, mess + MOST_NEW_LITTER)
        if new_mess > mess + MOST_NEW_LITTER:
            continue
        _load(run, site.edited)
        _mark_stale(site, entrants)
        new_merit = _play_first(run, aims, entrants[0]) if entrants[0].is_stale else merit
        gain = new_merit - merit + aims.corner * (mess - new_mess)
        gain += aims.alteration * (_altered(aims, site.terrain) - _altered(aims, site.edited))
        if _is_worth_it(run, entrants, gain + _allowance(site, aims.heat), aims.heat):
            mess, merit = new_mess, new_merit
            _accept(entrants)
            for cell in range(CELLS):
                site.terrain[cell] = site.edited[cell]


@compiled
def _is_worth_it(run: Record, entrants: Record, gain: int, heat: int) -> bool:
    """Add what the edit does to the other plans, and give up once it is well into loss."""
    old, new = entrants[0].homed[0], entrants[0].homed[1]
    for index in range(1, len(entrants)):
        if gain < -4 * heat:
            return False
        entrant = entrants[index]
        if entrant.is_stale:
            _play(run, entrant, new)
        gain += _cost(entrant, 0, old) - _cost(entrant, 1, new)
    return gain >= 0


@compiled
def _allowance(site: Record, heat: int) -> int:
    """The loss that an edit may bring. Each further `heat` is half as likely."""
    loss = below(site, heat)
    while below(site, 2):
        loss += heat
    return loss


@compiled
def _cost(entrant: Record, which: int, homed: int) -> int:
    lead = homed - entrant.homed[which]
    return int(entrant.costs[max(0, min(FAR_BEHIND, lead))] * (1 - min(0, lead)))


@compiled
def _altered(aims: Record, terrain: Record) -> int:
    count = 0
    for cell in range(CELLS):
        count += terrain[cell] != aims.original[cell]
    return count


@compiled
def _play_first(run: Record, aims: Record, entrant: Record) -> int:
    _play(run, entrant, max(entrant.homed[0], FAR_BEHIND))
    return int(aims.body * entrant.homed[1] + aims.route * min(aims.most_routes, count_routes(run)))


@compiled
def _play(run: Record, entrant: Record, homed: int) -> None:
    """Play an entrant's plan, until it is far behind one that brings `homed` home."""
    spare, plan = run.cohort - homed + FAR_BEHIND - 1, entrant.plan
    run.moves += RUN_WORK
    entrant.homed[1] = run.homed if play(run, plan, spare) and run.drifted <= spare else 0
    for index in range(1, plan[0] + 1):
        run.visited[plan[index] % KIND] = 1
    reach = entrant.reach
    reach[1, 0] = reach[1, 1] = 0
    for y in range(HEIGHT):
        row = 0
        for x in range(WIDTH):
            row |= (run.visited[y * WIDTH + x] > 0) << x
        row |= row << 1 | row >> 1
        reach[1, y] |= row
        reach[1, y + 1] |= row
        reach[1, y + 2] = row


@compiled
def _mark_stale(site: Record, entrants: Record) -> None:
    for index in range(len(entrants)):
        entrants[index].is_stale = 0
        entrants[index].homed[1] = entrants[index].homed[0]
    for cell in range(CELLS):
        if site.edited[cell] != site.terrain[cell]:
            for index in range(len(entrants)):
                entrants[index].is_stale |= _reaches(entrants[index], cell)


@compiled
def _accept(entrants: Record) -> None:
    for index in range(len(entrants)):
        entrant = entrants[index]
        if entrant.is_stale:
            entrant.homed[0] = entrant.homed[1]
            for y in range(HEIGHT + 2):
                entrant.reach[0, y] = entrant.reach[1, y]


@compiled
def _cell_in_reach(site: Record, entrants: Record) -> int:
    """A cell that matters to the first plan, or to the dearer of two others."""
    one, other = entrants[below(site, len(entrants))], entrants[below(site, len(entrants))]
    homed = entrants[0].homed[0]
    entrant = one if _cost(one, 0, homed) > _cost(other, 0, homed) else other
    while True:
        cell = below(site, CELLS - 1)
        if _reaches(entrant, cell) or not below(site, 30):
            return cell


@compiled
def _reaches(entrant: Record, cell: int) -> int:
    return int(entrant.reach[0, cell // WIDTH + 1] >> cell % WIDTH & 1)


@compiled
def _load(run: Record, terrain: Record) -> None:
    for cell in range(CELLS):
        run.banner[cell] = terrain[cell]
