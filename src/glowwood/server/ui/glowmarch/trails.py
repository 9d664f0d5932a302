"""The path that the stream will take if the player does nothing more."""

from typing import Any

from glowwood.games.glowmarch import rules
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.bodies import Body
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.ticks import Stream
from glowwood.server.ui.glowmarch.moments import Playhead

# Ticks times bodies. Only a cavern far larger than the ladder's is cut short.
MAX_BODY_TICKS = 600_000


class Tracer(Stream):
    """A stream that notes each step of each body."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.cells = {body.id: body.cell for body in self.bodies.values()}
        self.steps: set[tuple[int, int]] = set()
        self.losses: set[int] = set()

    # Every body that has moved is either given a footing or removed.
    def find_footing(self, body: Body) -> bool:
        self._note(body)
        return super().find_footing(body)

    def _drift(self, body: Body) -> None:
        self.losses.add(body.cell)
        super()._drift(body)

    def _remove(self, body: Body) -> None:
        self._note(body)
        super()._remove(body)

    def _note(self, body: Body) -> None:
        last = self.cells.get(body.id, body.cell)
        self.cells[body.id] = body.cell
        if last != body.cell:
            self.steps.add((last, body.cell))


def trace(playhead: Playhead, mark: Place | None) -> dict[str, Any]:
    """The steps from cell to cell, where bodies drift, and the stage's totals at the end.

    A `mark` is placed first, if it is legal.
    """
    playhead.seek()
    state = playhead.state
    if mark and rules.check(state, mark):
        state = rules.apply(state, mark)
    tracer = Tracer(state)
    ticks = min(state.clock_ticks, MAX_BODY_TICKS // state.cavern.cohort)
    if state.phase in rules.MARKING_PHASES:
        tracer.run(ticks)
    return {
        "steps": sorted(tracer.steps),
        "losses": sorted(tracer.losses),
        "homed": state.homed + tracer.homed,
        "drifted": state.drifted + tracer.drifted,
        "whole": ticks == state.clock_ticks or tracer.is_spent(),
    }
