"""Finding marks that lead one stray home: a best-first search over scouts' trails.

A mark is promising if it takes the scout somewhere new. A pose is `crowded` by each earlier
route that reached it with at least the same charges in hand. Crowded routes are put off, not
dropped, since the caverns that they leave behind differ.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import accumulate, count
from typing import NamedTuple

from msgspec.structs import astuple, replace

from glowwood.core.actions import Action
from glowwood.games.glowmarch import marks
from glowwood.games.glowmarch.actions import Place
from glowwood.games.glowmarch.constants import CRUST_STEPS, MOVE_TICKS, Ability
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.planner.forks import forks
from glowwood.games.glowmarch.planner.lost_bodies import Stray
from glowwood.games.glowmarch.planner.scout import Pioneer, Pose, Scout, Trail, walker
from glowwood.games.glowmarch.planner.script import Cue, Script
from glowwood.games.glowmarch.state import Chalkback, State
from glowwood.games.glowmarch.terrain import position

# In cells of distance. A curl costs more because it does not last.
PRICES: dict[Ability, int] = {"curl": 10, "gnaw": 6, "burrow": 6, "shelf": 8, "puffcap": 5}
CROWD_PRICE = 30
MAX_FOLLOWERS = 2 * CRUST_STEPS + 1
FORK_WORK = 24


class Leg(NamedTuple):
    """A route's marks so far, and where and when a scout sets out to meet the newest."""

    ground: State
    # A curl is taken to last for good. The rehearsal will show who comes too late for it.
    curled: frozenset[int]
    cues: Script
    price: int
    start: Chalkback
    tick: int
    known: frozenset[Pose]


class Router:
    """Routes for a stray. With `followers`, a route must also serve those who come after it."""

    def __init__(
        self, ground: State, stray: Stray, distances: list[int], budget: Budget, *, followers: bool
    ) -> None:
        self.stray = stray
        self.distances = distances
        self.budget = budget
        self.followers = followers
        self.order = count()
        first = Leg(ground, frozenset(), (), 0, stray.body, stray.tick, frozenset())
        self.frontier: list[tuple[int, int, int, list[Pose], Leg]] = [(0, -1, 0, [], first)]
        self.claims: list[tuple[tuple[int, ...], list[Pose]]] = []
        self.crowds: dict[tuple[int, ...], dict[Pose, int]] = {}
        self.tried: set[frozenset[Action]] = set()

    def routes(self) -> Iterator[Script | None]:
        """Each route, with its cues timed for the scout, and `None` after each step of work."""
        while self.frontier:
            _, _, crowd, poses, leg = heappop(self.frontier)
            crowds = self._crowds(leg.ground)
            if poses and all(crowds.get(pose, 0) > crowd for pose in poses):
                self._push(leg, poses)
                continue
            chosen = frozenset(cue.action for cue in leg.cues)
            if chosen not in self.tried or not self.followers:
                self.tried.add(chosen)
                yield self._explore(leg, crowd)

    def _explore(self, leg: Leg, crowd: int) -> Script | None:
        scout = self._scout(leg)
        trail = scout.follow(leg.start)
        if self.followers:
            trail = self._settle(scout)
            leg = leg._replace(start=self.stray.body, tick=self.stray.tick)
        leg = leg._replace(ground=scout.to_state())
        crowds, poses = self._crowds(leg.ground), trail.poses
        fresh = [pose not in leg.known and crowds.get(pose, 0) <= crowd for pose in poses]
        self._claim(leg.ground, [pose for pose in dict.fromkeys(poses) if pose not in leg.known])
        if trail.fate == "home":
            return leg.cues or None
        moves = [index for index in range(1, len(poses)) if fresh[index] or fresh[index - 1]]
        self._branch(leg, trail, moves)
        return None

    def _settle(self, scout: Scout) -> Trail:
        """The trail that the stream takes once it has done all its digging and wearing."""
        for _ in range(MAX_FOLLOWERS):
            shape = scout.shape()
            trail = scout.follow(self.stray.body)
            if scout.shape() == shape:
                break
        return trail

    def _branch(self, leg: Leg, trail: Trail, moves: list[int]) -> None:
        poses = trail.poses
        self.budget.spend(FORK_WORK + len(poses) + 4 * len(moves))
        durations = [MOVE_TICKS[mode] for _, _, mode in poses if mode != "gone"]
        ticks = list(accumulate(durations, initial=leg.tick))
        known = frozenset(poses)
        for ability, cell, index in forks(leg.ground, trail, moves):
            self.budget.spend(FORK_WORK + len(leg.cues))
            floors = marks.shelf_cells(leg.ground, cell) if ability == "shelf" else ()
            start = walker(*poses[index][:2]) if index else leg.start
            if start.cell in floors:
                continue
            ground, curled, tick = leg.ground, leg.curled, ticks[index]
            cue = Cue(tick, Place(ability, *position(cell)), floors)
            if ability == "curl":
                ground = replace(ground, charges=ground.charges.plus(ability, -1))
                curled, tick = curled | {cell}, tick + ground.cavern.cadence
            else:
                ground = replace(marks.place(ground, ability, cell), works=())
            price = leg.price + PRICES[ability]
            child = Leg(ground, curled, (*leg.cues, cue), price, start, tick, known)
            probe = self._scout(child).follow(start, known)
            if new := [pose for pose in probe.poses if pose not in known]:
                self._push(child, new)

    def _push(self, leg: Leg, poses: list[Pose]) -> None:
        self.budget.spend(2 + len(poses) // 2)
        crowds, distances = self._crowds(leg.ground), self.distances
        crowd, distance = min([(crowds.get(pose, 0), distances[pose[0]]) for pose in poses])
        priority = leg.price + distance + CROWD_PRICE * crowd
        heappush(self.frontier, (priority, next(self.order), crowd, poses, leg))

    def _scout(self, leg: Leg) -> Scout:
        scout = (Scout if self.followers else Pioneer)(leg.ground, self.budget)
        scout.curled.update(leg.curled)
        return scout

    def _crowds(self, ground: State) -> dict[Pose, int]:
        """By pose, the routes that reached it with at least the charges that `ground` has."""
        hand = astuple(ground.charges)
        if hand not in self.crowds:
            crowds = self.crowds[hand] = {}
            for richer, poses in self.claims:
                self.budget.spend(1)
                if _covers(richer, hand):
                    self._crowd(crowds, poses)
        return self.crowds[hand]

    def _claim(self, ground: State, poses: list[Pose]) -> None:
        hand = astuple(ground.charges)
        self.claims.append((hand, poses))
        self.budget.spend(len(self.crowds))
        for poorer, crowds in self.crowds.items():
            if _covers(hand, poorer):
                self._crowd(crowds, poses)

    def _crowd(self, crowds: dict[Pose, int], poses: list[Pose]) -> None:
        self.budget.spend(len(poses) // 4)
        for pose in poses:
            crowds[pose] = crowds.get(pose, 0) + 1


def _covers(richer: tuple[int, ...], poorer: tuple[int, ...]) -> bool:
    return all(map(int.__ge__, richer, poorer))
