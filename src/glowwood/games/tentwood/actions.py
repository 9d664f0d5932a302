"""The seven actions. These types feed the decoder, the action grammar and OpenAPI."""

from typing import Annotated, Literal

from msgspec import Meta

from glowwood.core.actions import Action

# The bound is for the schema alone: to the engine, a cell off the board is `out_of_bounds`.
Cell = Annotated[int, Meta(description="row * cols + col", extra_json_schema={"minimum": 0})]


class Cycle(Action, frozen=True, tag="cycle"):
    """Turn an empty cell into a tent, a tent into grass, or grass into an empty cell."""

    cell: Cell


class SetMark(Action, frozen=True, tag="setMark"):
    """Make a cell empty (0), a tent (1) or grass (2)."""

    cell: Cell
    mark: Literal[0, 1, 2]


class Hint(Action, frozen=True, tag="hint"):
    """Pay to have one cell put right."""


class Sweep(Action, frozen=True, tag="sweep"):
    """Wipe the board of tents and grass."""


class BreakCamp(Action, frozen=True, tag="breakCamp"):
    """Leave this camp unsolved and unpaid, and go to the next."""


class EndRun(Action, frozen=True, tag="endRun"):
    """Stop, and keep the score."""


class Tick(Action, frozen=True, tag="tick"):
    """Spend daylight, a tenth of a second for each tick."""

    count: Annotated[int, Meta(ge=1)] = 1


AnyAction = Cycle | SetMark | Hint | Sweep | BreakCamp | EndRun | Tick
