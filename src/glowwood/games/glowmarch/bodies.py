"""How one Chalkback moves, and what its moves do to the cavern."""

import msgspec

from glowwood.games.glowmarch.constants import (
    CRUST_STEPS,
    DIG_CELLS,
    ROLES,
    SAFE_FALL,
    Facing,
    Mode,
)
from glowwood.games.glowmarch.scoring import ARRIVAL_POINTS, FLOW_TICKS, multiplier
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import (
    ABOVE,
    AHEAD,
    AIR,
    BELOW,
    BLIGHT,
    CRUST,
    DIGGABLE,
    HAVEN,
    PUFFCAP,
    SHELF,
    SOLID,
    walled,
    with_cell,
)

TURNED: dict[Facing, Facing] = {1: -1, -1: 1}


class Body(msgspec.Struct, order=True, gc=False):
    """A Chalkback while ticks are being played. Its next move completes on tick `due`."""

    id: int
    cell: int
    facing: Facing
    mode: Mode
    due: int
    fallen: int = 0
    cells_left: int = 0
    gone: bool = False


class Scene:
    """A working copy of all that bodies can change. Ticks count from the state it was made of."""

    def __init__(self, state: State) -> None:
        self.now = 0
        self.terrain = walled(state.terrain)
        self.wear = dict(state.wear)
        self.sigils = dict(state.sigils)
        self.works = state.works
        self.bodies = {
            c.id: Body(c.id, c.cell, c.facing, c.mode, c.ticks_left, c.fallen, c.cells_left)
            for c in state.chalkbacks
        }
        self.curled = {c.cell for c in state.chalkbacks if c.mode == "curled"}
        self.homed = self.drifted = self.points = 0
        self.chain = state.chain
        self.flow_ends = state.flow_ticks
        # Marks may have moved the ground since the last tick.
        self.ground_moved = True

    def walk(self, body: Body) -> None:
        terrain, cell = self.terrain, body.cell
        target = AHEAD[body.facing][cell]
        if terrain[target] in SOLID and terrain[ABOVE[cell]] not in SOLID:
            target = ABOVE[target]
        kind = terrain[target]
        if kind in SOLID or target in self.curled:
            body.facing = TURNED[body.facing]
            return
        if terrain[BELOW[cell]] == CRUST:
            self._wear_down(BELOW[cell])
        body.cell = target
        if kind != AIR:
            self._enter(body, kind)
        if target in self.sigils and not body.gone and self.terrain[BELOW[target]] in SOLID:
            self._take_sigil(body)

    def fall(self, body: Body) -> None:
        below = BELOW[body.cell]
        if self.terrain[below] not in SOLID:
            body.fallen += 1
            body.cell = below
            self._enter(body, self.terrain[below])

    def dig(self, body: Body) -> None:
        if (target := self._dig_target(body)) is not None:
            self._clear(target)
            body.cell = target
            body.cells_left -= 1
        self._keep_digging_or_walk(body)

    def uncurl(self, body: Body) -> None:
        self.curled.discard(body.cell)
        body.mode = "walking"

    def find_footing(self, body: Body) -> bool:
        """Start or end a fall, as the ground demands. True if the body takes up a new mode."""
        below = BELOW[body.cell]
        ground = self.terrain[below]
        if ground not in SOLID:
            if body.mode == "falling":
                return False
            if body.mode == "curled":
                self.curled.discard(body.cell)
            body.mode, body.cells_left = "falling", 0
            return True
        if ground == SHELF:
            self._settle_work(below)
        if body.mode != "falling":
            return False
        if body.fallen > SAFE_FALL:
            self._drift(body)
        body.mode, body.fallen = "walking", 0
        return True

    def _enter(self, body: Body, kind: str) -> None:
        if kind == BLIGHT:
            self._drift(body)
        elif kind == HAVEN:
            self._arrive(body)
        elif kind == PUFFCAP:
            body.fallen = 0
            self._settle_work(body.cell)

    def _take_sigil(self, body: Body) -> None:
        body.mode = ROLES[self.sigils.pop(body.cell)]
        if body.mode == "curled":
            self.curled.add(body.cell)
        else:
            body.cells_left = DIG_CELLS[body.mode]
            self._keep_digging_or_walk(body)

    def _dig_target(self, body: Body) -> int | None:
        target = (AHEAD[body.facing] if body.mode == "gnawing" else BELOW)[body.cell]
        return target if body.cells_left and self.terrain[target] in DIGGABLE else None

    def _keep_digging_or_walk(self, body: Body) -> None:
        if self._dig_target(body) is None:
            body.mode, body.cells_left = "walking", 0

    def _wear_down(self, cell: int) -> None:
        self.wear[cell] = self.wear.get(cell, 0) + 1
        if self.wear[cell] >= CRUST_STEPS:
            self._clear(cell)

    def _clear(self, cell: int) -> None:
        self.terrain = with_cell(self.terrain, cell, AIR)
        self.wear.pop(cell, None)
        self._settle_work(cell)
        self.ground_moved = True

    def _settle_work(self, cell: int) -> None:
        """A work that a body has used can no longer be undone."""
        if self.works:
            self.works = tuple(work for work in self.works if cell not in work.cells)

    def _drift(self, body: Body) -> None:
        self.drifted += 1
        self._remove(body)

    def _arrive(self, body: Body) -> None:
        self.chain = self.chain + 1 if self.now <= self.flow_ends else 0
        self.flow_ends = self.now + FLOW_TICKS
        self.points += ARRIVAL_POINTS * multiplier(self.chain)
        self.homed += 1
        self._remove(body)

    def _remove(self, body: Body) -> None:
        body.gone = True
        del self.bodies[body.id]


MOVES = {
    "walking": Scene.walk,
    "falling": Scene.fall,
    "gnawing": Scene.dig,
    "burrowing": Scene.dig,
    "curled": Scene.uncurl,
}
