"""Who fails to get home under a script, and from where on they could be helped."""

from collections import defaultdict
from typing import NamedTuple

from glowwood.games.glowmarch.bodies import Body
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.scout import Pose, Scout, Trail, emptied, still_to_come
from glowwood.games.glowmarch.planner.script import Script
from glowwood.games.glowmarch.planner.simulate import simulate
from glowwood.games.glowmarch.state import Chalkback, State
from glowwood.games.glowmarch.terrain import ABOVE, AHEAD, spouts
from glowwood.games.glowmarch.ticks import Stream

# A tick, and a body's pose and `fallen` after it.
Footprint = tuple[int, Pose, int]


class Stray(NamedTuple):
    """A body as it was on `tick`. It stands for `company` bodies that meet the same fate."""

    body: Chalkback
    tick: int
    company: int


class Tracks:
    """The footprints of each body in a rehearsal."""

    def __init__(self, origin: State, script: Script, budget: Budget) -> None:
        self.origin = origin
        self.budget = budget
        self.footprints: defaultdict[int, list[Footprint]] = defaultdict(list)
        for body in origin.chalkbacks:
            self.footprints[body.id].append((0, (body.cell, body.facing, body.mode), body.fallen))
        self.homed: set[int] = set()
        waves = (origin.cavern.cohort - origin.spawned) // len(spouts(origin.terrain))
        # The ticks that the Spouts take to empty.
        self.spawning = waves * origin.cavern.cadence
        self.end = simulate(origin, script, budget, self._play).end
        budget.spend(sum(map(len, self.footprints.values())))

    def _play(self, state: State, count: int) -> State:
        return _Tracker(state, self).play(count)

    def strays(self) -> list[Stray]:
        """One stray for each way of going wrong, the commonest first."""
        ground = emptied(self.end)
        trails: dict[Pose, Trail] = {}
        found: dict[Pose, Stray] = {}
        lost = [prints for id_, prints in self.footprints.items() if id_ not in self.homed]
        for prints in lost:
            # The cavern may have changed since the body set out. What can be planned for is the
            # last part of its way, which it would take again in the cavern as it ends up.
            ruled_out: set[Pose] = set()
            for tick, pose, fallen in prints:
                cell, facing, mode = pose
                if pose in ruled_out or mode not in ("walking", "falling"):
                    continue
                body = Chalkback(0, cell, facing, mode, 0, fallen)
                if pose not in trails:
                    trails[pose] = Scout(ground, self.budget).follow(body)
                trail = trails[pose]
                self.budget.spend(1 + len(trail.poses) // 8)
                if prints[-1][1] in trail.poses:
                    _count(found, trail, Stray(body, tick, 1))
                    break
                ruled_out.update(trail.poses)
        unborn = self.end.cavern.cohort - self.end.spawned
        now = self.origin.clock_ticks - self.end.clock_ticks
        sources = still_to_come(self.end)[len(self.end.chalkbacks) :]
        for body in sources:
            trail = Scout(ground, self.budget).follow(body)
            _count(found, trail, Stray(body, now, unborn // len(sources)))
        return sorted(found.values(), key=lambda stray: -stray.company)

    def first_near(self, cell: int) -> int:
        """The first tick with a body in this cell or next to it, or 0 if there is none."""
        near = {cell, ABOVE[cell], AHEAD[1][cell], AHEAD[-1][cell]}
        self.budget.spend(sum(map(len, self.footprints.values())) // 16)
        visits = (t for prints in self.footprints.values() for t, p, _ in prints if p[0] in near)
        return min(visits, default=0)

    def curls(self) -> list[tuple[int, int]]:
        """The tick and cell of each curling up."""
        return [
            (tick, pose[0])
            for prints in self.footprints.values()
            for index, (tick, pose, _) in enumerate(prints)
            if pose[2] == "curled" and (not index or prints[index - 1][1] != pose)
        ]


def _count(found: dict[Pose, Stray], trail: Trail, stray: Stray) -> None:
    if trail.fate == "home":
        return
    poses = trail.poses
    ending = min(poses[poses.index(poses[-1]) :]) if trail.fate == "loop" else poses[-1]
    first = found.get(ending)
    found[ending] = first._replace(company=first.company + stray.company) if first else stray


class _Tracker(Stream):
    def __init__(self, state: State, tracks: Tracks) -> None:
        super().__init__(state)
        self.tracks = tracks
        self.elapsed = tracks.origin.clock_ticks - state.clock_ticks

    def find_footing(self, body: Body) -> bool:
        changed = super().find_footing(body)
        if not body.gone:
            pose = (body.cell, body.facing, body.mode)
            self.tracks.footprints[body.id].append((self.elapsed + self.now, pose, body.fallen))
        return changed

    def _arrive(self, body: Body) -> None:
        super()._arrive(body)
        self.tracks.homed.add(body.id)
