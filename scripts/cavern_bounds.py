"""An upper bound on where some marks could ever take a Chalkback, whenever they are placed.

One walker explores a cavern in which every cell that a mark or a collapse could change is solid
or open as it pleases, step by step. So the bound covers every timing, undo and release: marks
that do not bring this walker home cannot bring a real one home.
"""

from collections.abc import Iterator, Sequence

from glowwood.games.glowmarch import terrain as t
from glowwood.games.glowmarch.cavern import Cavern
from glowwood.games.glowmarch.constants import DIG_CELLS, SAFE_FALL, Ability

Mark = tuple[Ability, int]
# A cell, a facing and the cells fallen so far.
Pose = tuple[int, int, int]


class Bound:
    def __init__(self, cavern: Cavern, marks: Sequence[Mark] = ()) -> None:
        self.cavern = cavern
        self.terrain = terrain = t.walled("".join(cavern.rows))
        self.may_be_solid = [kind in t.SOLID for kind in terrain]
        self.may_be_open = [kind not in t.SOLID or kind == t.CRUST for kind in terrain]
        self.marks = set(marks)
        for ability, cell in marks:
            if ability == "shelf":
                for floored in (t.AHEAD[-1][cell], cell, t.AHEAD[1][cell]):
                    self.may_be_solid[floored] = True
        for ability, cell in marks:
            if ability == "gnaw":
                self._dig(cell, t.AHEAD[1], DIG_CELLS["gnawing"])
                self._dig(cell, t.AHEAD[-1], DIG_CELLS["gnawing"])
            elif ability == "burrow":
                self._dig(cell, t.BELOW, DIG_CELLS["burrowing"])
        self.reaches = [self._explore((cell, facing, 0)) for cell, facing in t.spouts(terrain)]
        self.poses = frozenset().union(*self.reaches)

    def _dig(self, cell: int, onward: Sequence[int], count: int) -> None:
        for _ in range(count):
            cell = onward[cell]
            if self.terrain[cell] == t.BASALT or not self.may_be_solid[cell]:
                return
            self.may_be_open[cell] = True

    def _explore(self, start: Pose) -> set[Pose]:
        seen, todo = {start}, [start]
        while todo:
            pose = todo.pop()
            if self.terrain[pose[0]] in (t.BLIGHT, t.HAVEN):
                continue
            for after in self._moves(*pose):
                if after not in seen:
                    seen.add(after)
                    todo.append(after)
        return seen

    def _moves(self, cell: int, facing: int, fallen: int) -> Iterator[Pose]:
        below = t.BELOW[cell]
        if self.may_be_open[below]:
            caught = ("puffcap", below) in self.marks
            yield below, facing, 0 if caught else min(fallen + 1, SAFE_FALL + 1)
        if not self.may_be_solid[below] or fallen > SAFE_FALL:
            return
        yield cell, facing, 0
        targets = [ahead := t.AHEAD[facing][cell]]
        if self.may_be_solid[ahead]:
            if self.may_be_open[t.ABOVE[cell]]:
                targets.append(t.ABOVE[ahead])
            if self.may_be_solid[t.ABOVE[cell]] or self.may_be_solid[t.ABOVE[ahead]]:
                yield cell, -facing, 0
        for target in targets:
            if self.may_be_open[target]:
                yield target, facing, 0
            if ("curl", target) in self.marks:
                yield cell, -facing, 0

    def may_clear(self) -> bool:
        """Could the Spouts that may reach the Haven meet the quota between them?"""
        haven = self.terrain.index(t.HAVEN)
        home = sum(any(pose[0] == haven for pose in reach) for reach in self.reaches)
        return home * -(-self.cavern.cohort // len(self.reaches)) >= self.cavern.need

    def marks_in_reach(self) -> list[Mark]:
        """Every further mark in hand that a Chalkback could meet."""
        cells = {cell for cell, _, _ in self.poses}
        floors = {cell for cell in cells if self.may_be_solid[t.BELOW[cell]]}
        near = cells | {t.BELOW[cell] for cell in cells} | {t.ABOVE[cell] for cell in cells}
        for _ in range(2):
            near |= {t.AHEAD[facing][cell] for cell in near for facing in (1, -1)}
        places: dict[Ability, set[int]] = {
            "curl": floors,
            "gnaw": floors,
            "burrow": floors,
            "shelf": {cell for cell in near if self.may_be_open[cell]},
            "puffcap": {cell for cell, _, fallen in self.poses if fallen},
        }
        spent = [ability for ability, _ in self.marks]
        return [
            (ability, cell)
            for ability, where in places.items()
            if self.cavern.charges[ability] > spent.count(ability)
            for cell in sorted(where)
        ]
