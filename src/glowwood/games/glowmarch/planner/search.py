"""The search over scripts: simulate one, see who goes astray, and route them home too.

Each rehearsed script opens a few leads, which propose further scripts. Work goes to the lead
with the lowest rank, and a lead's rank grows with the work that it has had.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count

from glowwood.games.glowmarch.actions import Reclaim
from glowwood.games.glowmarch.planner.budget import Budget, OutOfWorkError
from glowwood.games.glowmarch.planner.distances import distances
from glowwood.games.glowmarch.planner.lost_bodies import Stray, Tracks
from glowwood.games.glowmarch.planner.routes import Router
from glowwood.games.glowmarch.planner.scout import emptied, still_to_come
from glowwood.games.glowmarch.planner.script import Cue, Script
from glowwood.games.glowmarch.planner.simulate import Outcome, simulate
from glowwood.games.glowmarch.planner.slack import eased
from glowwood.games.glowmarch.planner.tweaks import additions, tweaks
from glowwood.games.glowmarch.state import State
from glowwood.games.glowmarch.terrain import position

# A lead yields `None` to end a turn in which it has nothing to propose.
Lead = Iterator[Script | None]

# A lead's share of the work is in inverse proportion to its weight.
TURN_WORK = 3_000
PIONEER_WEIGHT = 4
TWEAK_WEIGHT = 4
ADDITION_WEIGHT = 4


class Search:
    """The search for the best script from `origin`, a state in the `playing` phase."""

    def __init__(self, origin: State, budget: Budget) -> None:
        self.origin = origin
        self.budget = budget
        self.distances = distances(origin.terrain)
        self.best: Outcome | None = None
        # Whether a person could time the best outcome's cues, which counts first, and its score.
        self.merit = (False, 0)
        self.most_homed = origin.homed
        self.order = count()
        self.leads: list[tuple[int, int, int, Lead]] = []
        self.tried: set[Script] = set()
        self.endings: Counter[object] = Counter()
        self._open(self._openings(), 1)

    def find(self) -> Outcome | None:
        """Search until a script clears the stage, or the work or the leads run out."""
        with suppress(OutOfWorkError):
            while self.leads and not self.best:
                self._take_turn()
        return self.best

    def improve(self, work: int) -> Outcome | None:
        """Search on for a higher score."""
        limit = self.budget.spent + work
        with suppress(OutOfWorkError):
            while self.leads and self.budget.spent < limit:
                self._take_turn()
        return self.best

    def _take_turn(self) -> None:
        rank, order, weight, lead = heappop(self.leads)
        spent = self.budget.spent
        self.budget.spend(2)
        try:
            script = next(lead)
        except StopIteration:
            return
        if script is not None and script not in self.tried:
            self._try(script)
        heappush(self.leads, (rank + weight * (self.budget.spent - spent), order, weight, lead))

    def _open(self, lead: Lead, weight: int) -> None:
        heappush(self.leads, (weight * TURN_WORK, next(self.order), weight, lead))

    def _try(self, script: Script) -> None:
        self.tried.add(script)
        outcome = simulate(self.origin, script, self.budget)
        end = outcome.end
        record = end.homed > self.most_homed
        self.most_homed = max(self.most_homed, end.homed)
        record |= self._keep(outcome)
        ending = (end.homed, end.charges)
        repeats = self.endings[ending]
        self.endings[ending] += 1
        # Follow up a record at once; the rest later, the more so the worse or more familiar.
        weight = 1
        if script and not record:
            shortfall = 4 * (self.most_homed - end.homed) // max(1, self.most_homed)
            weight = (2 + shortfall + 2 * (not end.homed)) * (1 + repeats)
        self._open(self._follow_up(outcome, weight), weight)

    def _keep(self, outcome: Outcome) -> bool:
        """Make this the best outcome, if it is."""
        before = self.merit
        if outcome.score and (True, outcome.score) > before:
            self._offer(outcome, has_slack=False)
            if easier := eased(self.origin, outcome, self.budget):
                self._offer(easier, has_slack=True)
        return self.merit > before

    def _offer(self, outcome: Outcome, *, has_slack: bool) -> None:
        if (has_slack, outcome.score) > self.merit:
            self.best, self.merit = outcome, (has_slack, outcome.score)

    def _openings(self) -> Lead:
        yield ()
        reclaims = [Cue(0, Reclaim(*position(cell))) for cell, _ in self.origin.sigils]
        yield tuple(reclaims)
        # The leaders meet the cavern before any crust has gone, which no rehearsal's end shows.
        for body in still_to_come(self.origin):
            stray = Stray(body, 0 if body.ticks_left else self.origin.spawn_ticks, 1)
            self._open(self._rescues((), self.origin, stray, followers=False), PIONEER_WEIGHT)
            yield None
        for reclaim in reclaims:
            yield (reclaim,)

    def _follow_up(self, outcome: Outcome, weight: int) -> Lead:
        script, end = outcome.script, outcome.end
        tracks = Tracks(self.origin, script, self.budget)
        if end.charges.total():
            for place, stray in enumerate(tracks.strays(), 1):
                self._open(self._rescues(script, end, stray, followers=True), weight * place)
                pioneer = self._rescues(script, end, stray, followers=False)
                self._open(pioneer, weight * place * PIONEER_WEIGHT)
            self._open(additions(script, tracks), weight * ADDITION_WEIGHT)
        self._open(tweaks(script, tracks), weight * (1 if outcome.score else TWEAK_WEIGHT))
        yield None

    def _rescues(self, script: Script, end: State, stray: Stray, *, followers: bool) -> Lead:
        router = Router(emptied(end), stray, self.distances, self.budget, followers=followers)
        for route in router.routes():
            if route is None:
                yield None
                continue
            yield (*script, *(cue.at(0) for cue in route))
            if not followers:
                yield (*script, *route)
