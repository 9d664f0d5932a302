"""The steps that would change a run, each timed for the middle of the gap that it must fall in."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Charges
from glowwood.games.glowmarch.constants import ABILITIES, MOVE_TICKS, SAFE_FALL, Ability, Facing
from glowwood.games.glowmarch.marks import FLOORABLE
from glowwood.games.glowmarch.planner.timed.plans import Step, Steps
from glowwood.games.glowmarch.planner.timed.run import Move, Run

STEP = MOVE_TICKS["walking"]
# A mark goes down this long before the move that it is meant for, if there is room.
LEAD = STEP + 4
# How long a shelf stays as a passing wall: long enough to turn one body, or two.
WALL_TICKS = (2 * STEP + 6, 4 * STEP)
# Of the moves into a cell, only this many are tried for a mark.
MOST_PASSES = 6
MOST_UNDOS = 2
NARROW_PRICE = 3


class Option(NamedTuple):
    """Steps to add to a plan. They change nothing up to and including tick `idle`."""

    steps: Steps
    idle: int
    # What the steps do, whenever they are sent.
    name: tuple[str, int, int]
    # How far-fetched it is.
    price: int


def options_for(
    run: Run, steps: Steps, log: list[Move], focus: Container[Move] | None = None
) -> list[Option]:
    """The options that the charges leave after a plan, for all the moves of its log or a few."""
    held = run.cavern.charges
    kinds = Counter(step.kind for step in steps)
    kinds["shelf"] -= kinds["undo"]
    spare = Charges(*(held[ability] - kinds[ability] for ability in ABILITIES))
    return _Options(run, steps, spare, may_undo=kinds["undo"] < MOST_UNDOS).from_log(log, focus)


class _Options:
    """The options for a finished run, up to the tick on which it lost the quota."""

    def __init__(self, run: Run, steps: Steps, spare: Charges, *, may_undo: bool) -> None:
        self.run = run
        self.spare = spare
        self.may_undo = may_undo
        self.undone = max((step.tick for step in steps if step.kind == "undo"), default=0)
        self.curls = {step.cell for step in steps if step.kind == "curl"}
        self.curls -= {step.cell for step in steps if step.kind == "release"}
        self.entered: dict[int, int] = {}
        self.left: dict[int, int] = {}
        self.passes: dict[tuple[int, int, str], int] = {}
        self.falls: dict[int, list[Move]] = {}
        self.found: dict[Steps, Option] = {}

    def from_log(self, log: list[Move], focus: Container[Move] | None) -> list[Option]:
        for move in log:
            now, id_, before, cell, facing, mode, _ = move
            if now > self.run.lost_at:
                break
            if mode == "falling":
                self.falls.setdefault(id_, []).append(move)
            else:
                self.falls.pop(id_, None)
            if cell == before:
                self._on_turn(move)
                continue
            if mode in ("walking", "falling") and (focus is None or move in focus):
                earlier = self.passes.get((cell, facing, mode), 0)
                self.passes[cell, facing, mode] = earlier + 1
                if earlier < MOST_PASSES:
                    (self._on_step if mode == "walking" else self._on_fall)(move, earlier)
            self.entered[cell] = self.left[before] = now
        return list(self.found.values())

    def _on_turn(self, move: Move) -> None:
        now, _, cell, _, facing, mode, _ = move
        curl = t.AHEAD[-facing][cell]
        if mode == "walking" and curl in self.curls:
            tick = now + LEAD
            self._add(Option((Step(tick, "release", curl),), tick, ("release", curl, 0), 1))

    def _on_step(self, move: Move, earlier: int) -> None:
        now, _, before, cell, facing, _, terrain = move
        ground = terrain[t.BELOW[cell]]
        price = min(earlier, 3)
        if ground in t.SOLID and terrain[cell] not in (t.BLIGHT, t.HAVEN):
            since = max(self.entered.get(cell, 0), self._changed((cell, t.BELOW[cell]), now))
            if terrain[t.AHEAD[facing][cell]] in t.DIGGABLE:
                self._offer("gnaw", cell, facing, since, now, price // 2)
            if ground in t.DIGGABLE:
                self._offer("burrow", cell, facing, since, now, price // 2 + 1)
            self._offer("curl", cell, facing, since, now, price + 2)
        climbed = cell != t.AHEAD[facing][before]
        low = terrain[t.ABOVE[before]] in t.SOLID or terrain[t.ABOVE[cell]] in t.SOLID
        if climbed:
            self._offer_shelves(t.ABOVE[before], move, price + 2, is_wall=True)
        self._offer_shelves(cell, move, price + 1, is_wall=climbed or low)

    def _on_fall(self, move: Move, earlier: int) -> None:
        now, id_, _, cell, _, _, terrain = move
        fall = self.falls[id_]
        self._offer_shelves(cell, move, min(earlier, 3) + (len(fall) > 1), is_wall=False)
        if len(fall) > SAFE_FALL and terrain[t.BELOW[cell]] in t.SOLID:
            for then, _, _, cap, _, _, _ in (move, fall[-3], fall[-1 - SAFE_FALL]):
                if terrain[cap] == t.AIR:
                    self._offer("puffcap", cap, 0, self._changed((cap,), now), then, cap != cell)

    def _offer_shelves(self, cell: int, move: Move, price: int, *, is_wall: bool) -> None:
        """Each shelf that would fill a cell."""
        if not self.spare.shelf:
            return
        now, _, before, _, facing, _, terrain = move
        for extra, centre in enumerate((t.AHEAD[facing][cell], cell, t.AHEAD[-facing][cell])):
            if terrain[centre] not in FLOORABLE or terrain[cell] not in FLOORABLE:
                continue
            span = (t.AHEAD[-1][centre], centre, t.AHEAD[1][centre])
            if before in span and terrain[t.AHEAD[facing][cell]] in FLOORABLE:
                continue
            since = max(self._changed(span, now), *(self.left.get(c, 0) for c in span))
            if self.undone < now:
                since = max(since, self.undone)
            self._offer("shelf", centre, facing, since, now, price + extra // 2)
            if is_wall and self.may_undo and not extra:
                for option in _walls(centre, facing, since, now, price):
                    self._add(option)

    def _offer(
        self, ability: Ability, cell: int, facing: int, since: int, due: int, price: int
    ) -> None:
        """A mark that must go down on or after tick `since`, and before tick `due`."""
        if self.spare[ability] and since < due:
            tick = since and _tick_between(since, due)
            price += NARROW_PRICE * (since > 0 and due - since <= 2 * STEP)
            idle = tick or due - 1 - STEP
            self._add(Option((Step(tick, ability, cell),), idle, (ability, cell, facing), price))

    def _add(self, option: Option) -> None:
        self.found.setdefault(option.steps, option)

    def _changed(self, cells: tuple[int, ...], now: int) -> int:
        latest = 0
        for cell in cells:
            if latest < (tick := self.run.changed.get(cell, 0)) <= now:
                latest = tick
        return latest


def _tick_between(since: int, due: int) -> int:
    return max((since + due - 1) // 2, due - 1 - LEAD)


def _walls(centre: int, facing: Facing, since: int, due: int, price: int) -> Iterator[Option]:
    if since < due:
        tick = max(_tick_between(since, due), due - 1 - STEP)
        for held in WALL_TICKS:
            steps = (Step(tick, "shelf", centre), Step(tick + held, "undo", centre))
            yield Option(steps, tick, ("wall", centre, facing), price)
