"""The paths that the Chalkbacks will take if the player does nothing more."""

import msgspec

from glowwood.games.glowmarch.bodies import Body
from glowwood.games.glowmarch.rules import MARKING_PHASES
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.ticks import Stream


class Paths(msgspec.Struct, frozen=True):
    # Each step from one cell to another that any Chalkback takes, in order of cell.
    steps: list[tuple[int, int]]
    # The cells in which a Chalkback drifts.
    losses: list[int]
    # The stage's totals when the tracing ends.
    homed: int
    drifted: int
    # Whether the tracing reached the end of the stage.
    whole: bool


def trace_paths(state: State, max_ticks: int) -> Paths:
    """Follow every Chalkback, born or unborn, for up to `max_ticks` ticks of play."""
    tracer = _Tracer(state)
    ticks = min(state.clock_ticks, max_ticks)
    if state.phase in MARKING_PHASES:
        tracer.run(ticks)
    return Paths(
        steps=sorted(tracer.steps),
        losses=sorted(tracer.losses),
        homed=state.homed + tracer.homed,
        drifted=state.drifted + tracer.drifted,
        whole=ticks == state.clock_ticks or tracer.is_spent(),
    )


class _Tracer(Stream):
    """Notes each step. After a move, a body is always either given a footing or removed."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.cells = {body.id: body.cell for body in self.bodies.values()}
        self.steps: set[tuple[int, int]] = set()
        self.losses: set[int] = set()

    def find_footing(self, body: Body) -> bool:
        self._note_step(body)
        return super().find_footing(body)

    def _drift(self, body: Body) -> None:
        self.losses.add(body.cell)
        super()._drift(body)

    def _remove(self, body: Body) -> None:
        self._note_step(body)
        super()._remove(body)

    def _note_step(self, body: Body) -> None:
        last = self.cells.get(body.id, body.cell)
        self.cells[body.id] = body.cell
        if last != body.cell:
            self.steps.add((last, body.cell))
