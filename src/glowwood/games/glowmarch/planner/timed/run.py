"""A stage played under a timed plan, with the engine's own moves.

Unlike the engine's stream, a run can be forked midway, notes where each body has been, and stops
as soon as all who are left walk in circles.
"""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from typing import Literal, Self

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.bodies import MOVES, Body, Scene
from glowwood.games.glowmarch.constants import MOVE_TICKS, UNDO_TICKS, Facing, Mode
from glowwood.games.glowmarch.marks import FLOORABLE
from glowwood.games.glowmarch.planner.timed.plans import Step, Steps
from glowwood.games.glowmarch.state import State, Work

# The tick, the body's id, the cell that it left, the cell that it is in, its facing, the mode in
# which it moved, and the terrain before the move.
Move = tuple[int, int, int, int, Facing, Mode, str]

PLAIN_GROUND = (t.BASALT, t.LOAM, t.CRUST)
WALK_TICKS = MOVE_TICKS["walking"]


class Run(Scene):
    """`areas` numbers the parts of the cavern, by cell. Charges are the caller's to count."""

    def __init__(self, origin: State, areas: Sequence[int] = range(t.CELLS)) -> None:
        super().__init__(origin)
        self.works = ()
        self.cavern = origin.cavern
        self.clock = origin.clock_ticks
        self.homed, self.drifted = origin.homed, origin.drifted
        self.spouts = t.spouts(origin.terrain)
        self.spawned = origin.spawned
        self.next_spawn = origin.spawn_ticks if origin.spawned < self.cavern.cohort else 0
        self.areas = areas
        # The bodies that have walked in each area, a bit for each. The sign is their facing.
        self.visitors: defaultdict[int, int] = defaultdict(int)
        # The tick of each body's arrival, by id.
        self.arrivals: dict[int, int] = {}
        # The tick on which each cell last changed.
        self.changed: dict[int, int] = {}
        # The tick on which too many had drifted for the quota to be met.
        self.lost_at = self.clock
        self.log: list[Move] | None = None
        self.moves = 0
        # Whether to stop once the quota is lost.
        self.gives_up = False
        # Whether some step was illegal on its tick.
        self.refused = False
        self._file_bodies()

    def fork(self) -> Self:
        twin = copy(self)
        twin.bodies = {id_: copy(body) for id_, body in self.bodies.items()}
        twin.wear, twin.sigils = self.wear.copy(), self.sigils.copy()
        twin.curled, twin.visitors = self.curled.copy(), self.visitors.copy()
        twin.arrivals, twin.changed = self.arrivals.copy(), self.changed.copy()
        twin.moves = 0
        twin._file_bodies()
        return twin

    def _file_bodies(self) -> None:
        self.agenda: defaultdict[int, list[Body]] = defaultdict(list)
        for body in self.bodies.values():
            self.agenda[body.due].append(body)
        self.shape: object = None
        self.turns: set[tuple[int, int, int]] = set()
        self.circling: set[int] = set()

    def finish(self, steps: Steps) -> Self:
        """Send each step on its tick, or drop it if it is illegal then, and play to the end."""
        for step in steps:
            self.advance(step.tick)
            self.send(step)
        self.advance(self.clock, may_settle=True)
        return self

    def advance(self, until: int, *, may_settle: bool = False) -> None:
        agenda = self.agenda
        for now in range(self.now + 1, min(until, self.clock) + 1):
            if now in agenda or now == self.next_spawn or self.ground_moved:
                self.now = now
                turned = self._tick(now)
                if self.gives_up and now >= self.lost_at:
                    return
                if self.next_spawn:
                    continue
                if not self.bodies or (may_settle and turned and self._is_settled(turned)):
                    return
        self.now = max(self.now, min(until, self.clock))

    def _tick(self, now: int) -> list[Body]:
        """Play one tick, and return the bodies that turned."""
        agenda, log = self.agenda, self.log
        stirred = agenda.pop(now, [])
        stirred.sort()
        turned = []
        for body in stirred:
            if body.due != now or body.gone:
                continue
            cell, mode, terrain = body.cell, body.mode, self.terrain
            MOVES[mode](self, body)
            if body.cell == cell:
                turned.append(body)
            body.due = due = now + MOVE_TICKS[body.mode]
            agenda[due].append(body)
            if log is not None:
                log.append((now, body.id, cell, body.cell, body.facing, mode, terrain))
        self.moves += len(stirred) + 1
        if now == self.next_spawn:
            stirred += self._spawn()
        if self.ground_moved:
            stirred, self.ground_moved = list(self.bodies.values()), False
        terrain, visitors, areas, below = self.terrain, self.visitors, self.areas, t.BELOW
        for body in stirred:
            if body.gone:
                continue
            on_foot = body.mode == "walking" and terrain[below[body.cell]] in PLAIN_GROUND
            if not on_foot and self.find_footing(body):
                self._schedule(body)
            if body.mode != "falling" and not body.gone:
                visitors[areas[body.cell] * body.facing] |= 1 << body.id
        return turned

    def _is_settled(self, turned: list[Body]) -> bool:
        """Whether every body has made the same turn twice since the cavern last changed."""
        if self.curled:
            return False
        shape = self.terrain, len(self.sigils), sum(self.wear.values())
        if shape != self.shape:
            self.shape, self.turns, self.circling = shape, set(), set()
        for body in turned:
            turn = body.id, body.cell, body.facing
            if turn in self.turns:
                self.circling.add(body.id)
            elif body.due == self.now + WALK_TICKS:
                self.turns.add(turn)
        return len(self.circling) >= len(self.bodies)

    def send(self, step: Step) -> None:
        _, kind, cell = step
        if kind == "shelf":
            legal = self._lay_shelf(cell)
        elif kind == "undo":
            legal = self._undo()
        elif kind == "release":
            legal = self._release(cell)
        elif kind == "puffcap":
            legal = self.terrain[cell] == t.AIR and self._build(kind, (cell,), t.PUFFCAP)
        else:
            has_footing = (
                self.terrain[cell] not in t.SOLID and self.terrain[t.BELOW[cell]] in t.SOLID
            )
            if legal := has_footing and cell not in self.sigils:
                self.sigils[cell] = kind
        self.refused |= not legal

    def _release(self, cell: int) -> bool:
        curled = [b for b in self.bodies.values() if b.cell == cell and b.mode == "curled"]
        for body in curled:
            self.uncurl(body)
            self._schedule(body)
        return bool(curled)

    def _lay_shelf(self, centre: int) -> bool:
        terrain = self.terrain
        occupied = {body.cell for body in self.bodies.values()}
        span = (t.AHEAD[-1][centre], centre, t.AHEAD[1][centre])
        cells = tuple(cell for cell in span if terrain[cell] in FLOORABLE and cell not in occupied)
        fits = terrain[centre] in FLOORABLE and self.sigils.keys().isdisjoint(cells)
        return fits and self._build("shelf", cells, t.SHELF)

    def _build(
        self, ability: Literal["shelf", "puffcap"], cells: tuple[int, ...], kind: str
    ) -> bool:
        covered = "".join(self.terrain[cell] for cell in cells)
        # Here a work's `ticks_left` counts from the origin, like a body's `due`.
        self.works = (*self.works, Work(ability, cells, covered, self.now + UNDO_TICKS))
        self._paint(cells, kind * len(cells))
        return True

    def _undo(self) -> bool:
        newest = self.works[-1] if self.works else None
        if not newest or newest.ability != "shelf" or newest.ticks_left < self.now:
            return False
        self._paint(newest.cells, newest.covered)
        self.works = self.works[:-1]
        return True

    def _paint(self, cells: tuple[int, ...], kinds: str) -> None:
        for cell, kind in zip(cells, kinds, strict=True):
            self.terrain = t.with_cell(self.terrain, cell, kind)
            self.changed[cell] = self.now
        self.ground_moved = True

    def _schedule(self, body: Body) -> None:
        body.due = self.now + MOVE_TICKS[body.mode]
        self.agenda[body.due].append(body)

    def _spawn(self) -> list[Body]:
        born = []
        for cell, facing in self.spouts[: self.cavern.cohort - self.spawned]:
            body = self.bodies[self.spawned] = Body(self.spawned, cell, facing, "walking", 0)
            self._schedule(body)
            self.spawned += 1
            born.append(body)
        self.next_spawn = self.now + self.cavern.cadence if self.spawned < self.cavern.cohort else 0
        return born

    def _clear(self, cell: int) -> None:
        super()._clear(cell)
        self.changed[cell] = self.now

    def _arrive(self, body: Body) -> None:
        super()._arrive(body)
        self.arrivals[body.id] = self.now

    def _drift(self, body: Body) -> None:
        super()._drift(body)
        if self.drifted > self.cavern.cohort - self.cavern.need:
            self.lost_at = min(self.lost_at, self.now)


def logged(origin: State, steps: Steps) -> tuple[Run, list[Move]]:
    """The finished run of a plan, and every move in it."""
    run = Run(origin)
    run.log = []
    return run.finish(steps), run.log
