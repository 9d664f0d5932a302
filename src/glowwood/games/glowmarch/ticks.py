"""The ticks of the `playing` phase."""

from collections import defaultdict

from msgspec.structs import replace

from glowwood.games.glowmarch.bodies import MOVES, Body, Scene
from glowwood.games.glowmarch.constants import MOVE_TICKS
from glowwood.games.glowmarch.fast_forward import fast_forward
from glowwood.games.glowmarch.scoring import resolve
from glowwood.games.glowmarch.state import Chalkback, State
from glowwood.games.glowmarch.terrain import CELLS, spouts

# Bodies times ticks. In a shorter stretch, charting the moves costs more than it saves.
FAST_FORWARD_FROM = 3_000


def play_ticks(state: State, count: int) -> State:
    """Play `count` ticks, or fewer if the stage resolves first."""
    count = min(count, state.clock_ticks)
    if len(state.chalkbacks) * count >= FAST_FORWARD_FROM:
        state = replace(state, chalkbacks=fast_forward(state, count))
    return Stream(state).play(count)


class Stream(Scene):
    """A scene with time in it.

    Rather than count every body down on every tick, it files each under the tick on which its
    move completes. A body that changes mode is filed again, and its old entry is passed over.
    """

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.before = state
        self.spawned = state.spawned
        self.next_spawn = state.spawn_ticks
        self.agenda: defaultdict[int, list[Body]] = defaultdict(list)
        for body in self.bodies.values():
            self.agenda[body.due].append(body)

    def play(self, count: int) -> State:
        self.run(min(count, self.before.clock_ticks))
        after = self.to_state()
        return resolve(after) if after.clock_ticks == 0 or self.is_spent() else after

    def run(self, last: int) -> None:
        """Play on until tick `last`, or until every body is gone."""
        agenda, now = self.agenda, self.now
        while now < last:
            now += 1
            if now in agenda:
                stirred = agenda.pop(now)
                stirred.sort()
            elif now == self.next_spawn or self.ground_moved:
                stirred = []
            else:
                # Nothing happens until the next move or spawn.
                now = min(*agenda, self.next_spawn or last + 1, last + 1) - 1
                continue
            self.now = now
            for body in stirred:
                if body.due == now and not body.gone:
                    MOVES[body.mode](self, body)
                    body.due = due = now + MOVE_TICKS[body.mode]
                    agenda[due].append(body)
            if now == self.next_spawn:
                stirred += self._spawn()
            # On ground that has not moved, only a body that stirred can have a new footing.
            if self.ground_moved:
                stirred, self.ground_moved = list(self.bodies.values()), False
            for body in stirred:
                if not body.gone and self.find_footing(body):
                    self._schedule(body)
            if not self.bodies and self.is_spent():
                return
        self.now = last

    def is_spent(self) -> bool:
        return self.spawned == self.before.cavern.cohort and not self.bodies

    def _schedule(self, body: Body) -> None:
        body.due = self.now + MOVE_TICKS[body.mode]
        self.agenda[body.due].append(body)

    def _spawn(self) -> list[Body]:
        cavern = self.before.cavern
        born = []
        for cell, facing in spouts(self.terrain)[: cavern.cohort - self.spawned]:
            body = self.bodies[self.spawned] = Body(self.spawned, cell, facing, "walking", 0)
            self._schedule(body)
            self.spawned += 1
            born.append(body)
        self.next_spawn = self.now + cavern.cadence if self.spawned < cavern.cohort else 0
        return born

    def to_state(self) -> State:
        before, now = self.before, self.now
        steady = before.steady_ticks
        if before.pace == "steady":
            steady = max(0, steady - now)
        return replace(
            before,
            score=before.score + self.points,
            stage_score=before.stage_score + self.points,
            total_homed=before.total_homed + self.homed,
            terrain=self.terrain[:CELLS],
            wear=tuple(sorted(self.wear.items())),
            sigils=tuple(self.sigils.items()),
            works=tuple(
                replace(work, ticks_left=work.ticks_left - now)
                for work in self.works
                if work.ticks_left >= now
            ),
            chalkbacks=tuple(
                [
                    Chalkback(b.id, b.cell, b.facing, b.mode, b.due - now, b.fallen, b.cells_left)
                    for b in self.bodies.values()
                ]
            ),
            spawned=self.spawned,
            homed=before.homed + self.homed,
            drifted=before.drifted + self.drifted,
            spawn_ticks=max(0, self.next_spawn - now),
            clock_ticks=before.clock_ticks - now,
            steady_ticks=steady,
            pace=before.pace if steady else "normal",
            flow_ticks=max(0, self.flow_ends - now),
            chain=self.chain if now <= self.flow_ends else 0,
        )
