"""What happens under a plan, in a form that tricks can be read from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.planner.timed.plans import Step, Steps
from glowwood.games.glowmarch.planner.timed.run import Move, logged
from glowwood.games.glowmarch.state import State

DIGS = ("gnaw", "burrow")


class Story:
    """What happened under a plan, up to the last arrival."""

    def __init__(self, origin: State, steps: Steps) -> None:
        self.terrain = t.walled(origin.terrain)
        self.steps = steps
        self.run, log = logged(origin, steps)
        self.home = set(self.run.arrivals)
        self.end = end = max(self.run.arrivals.values(), default=origin.clock_ticks)
        self.log = [move for move in log if move[0] <= end]
        self.entries: defaultdict[int, list[Move]] = defaultdict(list)
        self.turns: list[Move] = []
        for move in self.log:
            if move[2] != move[3]:
                self.entries[move[3]].append(move)
            elif move[5] == "walking":
                self.turns.append(move)
        self.visited = list(self.entries)

    def placed(self, *kinds: str) -> list[Step]:
        return [step for step in self.steps if step.kind in kinds]

    def is_most(self, bodies: Iterable[int]) -> bool:
        """Whether these include half of those who got home."""
        return 2 * len(self.home.intersection(bodies)) >= len(self.home)

    def taking(self, sigil: Step) -> Move | None:
        later = (move for move in self.entries[sigil.cell] if move[0] > sigil.tick)
        return next((move for move in later if move[5] == "walking"), None)

    def digs(self) -> Iterator[tuple[Step, Move, list[Move]]]:
        """Each digging sigil, the move that took it, and the moves that dug."""
        for sigil in self.placed(*DIGS):
            if taken := self.taking(sigil):
                dug = []
                for move in self.log:
                    if move[1] == taken[1] and move[0] > taken[0]:
                        if move[5] != f"{sigil.kind}ing" or self._is_sigil(move[2], sigil):
                            break
                        dug.append(move)
                yield sigil, taken, dug

    def _is_sigil(self, cell: int, but: Step) -> bool:
        return cell != but.cell and any(step.cell == cell for step in self.placed(*DIGS))

    def shelves(self) -> Iterator[tuple[Step, list[int]]]:
        """Each shelf that stays, and the cells that it floors."""
        lifted = {step.cell: step.tick for step in self.placed("undo")}
        for shelf in self.placed("shelf"):
            if lifted.get(shelf.cell, -1) <= shelf.tick:
                after = next((m[6] for m in self.log if m[0] > shelf.tick), self.run.terrain)
                span = (t.AHEAD[-1][shelf.cell], shelf.cell, t.AHEAD[1][shelf.cell])
                yield shelf, [cell for cell in span if after[cell] == t.SHELF]

    def crusts(self) -> Iterator[tuple[int, list[Move], list[Move]]]:
        """Each crust cell that gave way, the steps off it, and the falls through it."""
        for cell in self.run.changed:
            if self.terrain[cell] == t.CRUST:
                above = t.ABOVE[cell]
                off = [m for m in self.log if m[2] == above != m[3] and m[5] == "walking"]
                yield cell, off, [move for move in self.entries[cell] if move[5] == "falling"]
