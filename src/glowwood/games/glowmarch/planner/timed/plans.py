"""Timed plans: which action to send after which tick, and what that costs."""

from typing import Literal, NamedTuple

from glowwood.core.rng import Rng
from glowwood.games.glowmarch.actions import Place, Release, Undo
from glowwood.games.glowmarch.cavern import Charges
from glowwood.games.glowmarch.constants import ABILITIES, MOVE_TICKS, Ability
from glowwood.games.glowmarch.planner.script import Script
from glowwood.games.glowmarch.terrain import AHEAD, OUTSIDE, cell_at, position

Kind = Ability | Literal["release", "undo"]


class Step(NamedTuple):
    """An action to send after `tick` ticks. For an undo, `cell` is that of the work it lifts."""

    tick: int
    kind: Kind
    cell: int

    def action(self) -> Place | Release | Undo:
        if self.kind == "undo":
            return Undo()
        x, y = position(self.cell)
        return Release(x, y) if self.kind == "release" else Place(self.kind, x, y)


# In order of tick.
Steps = tuple[Step, ...]


def steps_of(sent: Script) -> Steps:
    """The marks and releases that another search sent, as a timed plan."""
    return tuple(
        Step(tick, action.ability if isinstance(action, Place) else "release", cell)
        for tick, action, _ in sent
        for cell in [cell_at(action.x, action.y)]
    )


def in_order(*steps: Step) -> Steps:
    return tuple(sorted(steps, key=lambda step: step.tick))


def without(steps: Steps, index: int) -> Steps:
    """The plan less one step, and less the undo or release that went with it."""
    _, kind, cell = steps[index]
    ending = {"shelf": "undo", "curl": "release"}.get(kind)
    later = (step for step in steps[index + 1 :] if (step.kind, step.cell) != (ending, cell))
    return (*steps[:index], *later)


def retimed(steps: Steps, index: int, tick: int) -> Steps:
    return in_order(*steps[:index], steps[index]._replace(tick=tick), *steps[index + 1 :])


def nudged(rng: Rng, steps: Steps) -> Steps:
    """The plan with one step a cell to the side, or a little earlier or later."""
    index = rng.below(len(steps))
    tick, kind, cell = steps[index]
    beside = AHEAD[rng.choice((1, -1))][cell]
    if kind in ("undo", "release") or beside == OUTSIDE or (tick and rng.chance(0.5)):
        return retimed(steps, index, max(0, tick + MOVE_TICKS["walking"] * rng.between(-3, 3)))
    return tuple(step._replace(cell=beside) if step.cell == cell else step for step in steps)


def charges_for(steps: Steps) -> Charges:
    """The fewest charges that the plan can be played with. An undo gives a shelf back."""
    used = dict.fromkeys(ABILITIES, 0)
    lifted = most_shelves = 0
    for _, kind, _ in steps:
        if kind == "undo":
            lifted += 1
        elif kind != "release":
            used[kind] += 1
            most_shelves = max(most_shelves, used["shelf"] - lifted)
    used["shelf"] = most_shelves
    return Charges(*used.values())
