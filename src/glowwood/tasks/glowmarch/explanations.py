"""Worked solutions for caverns. Every sentence reports a run of the engine."""

from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from glowwood.games.glowmarch.actions import Place, Reclaim, Release, Undo
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import MOVE_TICKS
from glowwood.games.glowmarch.paths import trace_paths
from glowwood.games.glowmarch.state import Chalkback, State
from glowwood.games.glowmarch.terrain import BLIGHT, WIDTH, position
from glowwood.tasks.glowmarch.plans import (
    Move,
    Plan,
    each_state,
    first_tick,
    last_state,
    state_after,
    ticks_played,
)

# Long enough for a walker to cross the cavern and come back.
LAP_TICKS = 2 * WIDTH * MOVE_TICKS["walking"]


def how_to_clear(cavern: Cavern, plan: Plan) -> list[str]:
    """The plan, a move at a time: what goes wrong so far, and what the next move changes."""

    def first_effect(index: int) -> int:
        change = _first_change(cavern, [*plan[:index], *plan[index + 1 :]], plan)
        return ticks_played(change[0]) if change else cavern.clock_ticks

    steps, chosen = [], []
    before: list[Move] = []
    for index in sorted(range(len(plan)), key=first_effect):
        chosen.append(index)
        after = [plan[i] for i in sorted(chosen)]
        so_far = "With that" if before else "With no marks"
        steps.append(f"{so_far}, {_ending(cavern, before)}")
        steps.append(f"{instruction(plan[index])}.{_effect(cavern, before, after)}")
        before = after
    return [*steps, f"With that, {_ending(cavern, plan)} The stage is cleared."]


def what_happens(cavern: Cavern, plan: Plan, first: int) -> list[str]:
    """The way of the Chalkback who leaves first, on tick `first`, and then how the stage ends."""
    *states, after = islice(each_state(cavern, plan), first)
    ending = f"In the end, {_ending(cavern, plan)}"
    gone = (
        [body.id for body in states[-1].chalkbacks if not _find(after, body.id)] if states else []
    )
    if not gone:
        return [ending]
    way = [(ticks_played(state), body) for state in states if (body := _find(state, gone[0]))]
    turns = [next(leg) for _, leg in groupby(way, lambda seen: (seen[1].mode, seen[1].facing))]
    steps = [f"On tick {tick}, Chalkback {body.id} is {_doing(body)}." for tick, body in turns]
    fate = "gets home" if not after.drifted else "leaves the cavern" if after.homed else "drifts"
    return [*steps, f"On tick {first} it {fate}. None has left before.", ending]


def instruction(move: Move) -> str:
    when = f"After {move.tick} ticks" if move.tick else "Before the start"
    match move.action:
        case Place(ability, x, y):
            return f"{when}, place a {ability} at ({x},{y})"
        case Reclaim(x, y):
            return f"{when}, reclaim the sigil at ({x},{y})"
        case Release(x, y):
            return f"{when}, release the Chalkback at ({x},{y})"
        case Undo():
            return f"{when}, undo the newest work"


def _ending(cavern: Cavern, plan: Plan) -> str:
    end = last_state(cavern, plan)
    tally = f"{end.homed} of {cavern.cohort} get home, and the quota is {cavern.need}."
    return " ".join([tally, *_losses(cavern, plan, end)])


def _losses(cavern: Cavern, plan: Plan, end: State) -> Iterator[str]:
    if end.drifted:
        tick = first_tick(cavern, plan, lambda state: state.drifted > 0)
        cell = trace_paths(before := state_after(cavern, plan, tick - 1), 1).losses[0]
        cause = "in the blight" if before.terrain[cell] == BLIGHT else "after too long a fall"
        yield f"Drifted: {end.drifted}, the first on tick {tick}, {cause}, at {_at(cell)}."
    if end.chalkbacks:
        late = state_after(cavern, plan, max(0, cavern.clock_ticks - LAP_TICKS))
        cells = {body.cell for body in end.chalkbacks}
        # If the last lap changed nothing, they are penned in, and their paths show the pen.
        if (late.terrain, late.homed, late.drifted) == (end.terrain, end.homed, end.drifted):
            cells |= {cell for step in trace_paths(late, LAP_TICKS).steps for cell in step}
        where = _stretches(cells)
        yield f"Still in the cavern when the clock runs out: {len(end.chalkbacks)}, on {where}."


def _stretches(cells: set[int]) -> str:
    """Cells as runs along their rows."""
    ordered = sorted(cells)
    breaks = [i for i, cell in enumerate(ordered) if cell - 1 not in cells or not cell % WIDTH]
    runs = [(ordered[start], ordered[end - 1]) for start, end in pairwise([*breaks, len(ordered)])]
    return ", ".join(_at(a) if a == b else f"{_at(a)} to {_at(b)}" for a, b in runs)


def _effect(cavern: Cavern, before: Plan, after: Plan) -> str:
    if not (change := _first_change(cavern, before, after)):
        return " That matters only together with a later move."
    old, new = change
    changed = set(old.chalkbacks) ^ set(new.chalkbacks)
    who = min(body.id for body in changed)
    was, now = (_doing(_find(state, who)) for state in (old, new))
    return f" Then on tick {ticks_played(new)}, Chalkback {who} is {now}, instead of {was}."


def _first_change(cavern: Cavern, before: Plan, after: Plan) -> tuple[State, State] | None:
    """The two runs on the first tick on which their Chalkbacks differ."""
    pairs = zip(each_state(cavern, before), each_state(cavern, after), strict=False)
    return next(((old, new) for old, new in pairs if old.chalkbacks != new.chalkbacks), None)


def _find(state: State, who: int) -> Chalkback | None:
    return next((body for body in state.chalkbacks if body.id == who), None)


def _doing(body: Chalkback | None) -> str:
    if body is None:
        return "gone from the cavern"
    way = " right" if body.facing == 1 else " left"
    if body.mode == "falling" and body.fallen:
        return f"falling at {_at(body.cell)}, {body.fallen} into its fall"
    return f"{body.mode}{way if body.mode in ('walking', 'gnawing') else ''} at {_at(body.cell)}"


def _at(cell: int) -> str:
    return "({},{})".format(*position(cell))
