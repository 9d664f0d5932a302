"""One Chalkback alone in the cavern: the engine's own moves, at a sliver of a stream's cost."""

from collections.abc import Container
from typing import Literal, NamedTuple

from msgspec.structs import replace

from glowwood.games.glowmarch.bodies import MOVES, Body, Scene
from glowwood.games.glowmarch.constants import Facing, Mode
from glowwood.games.glowmarch.planner.budget import Budget
from glowwood.games.glowmarch.state import Chalkback, State
from glowwood.games.glowmarch.terrain import CELLS, spouts

# A body that leaves the cavern is "gone" in its last pose: to die in a cell is not to reach it.
Pose = tuple[int, Facing, Mode | Literal["gone"]]
SETUP_WORK = 10


class Trail(NamedTuple):
    """A scout's poses, from the first to the one in which it met its fate."""

    poses: list[Pose]
    fate: Literal["home", "drifted", "loop", "merged"]


def walker(cell: int, facing: Facing) -> Chalkback:
    return Chalkback(0, cell, facing, "walking", 0)


def still_to_come(state: State) -> list[Chalkback]:
    """Every body in the cavern, and one for each Spout that has more to release."""
    unborn = spouts(state.terrain)[: state.cavern.cohort - state.spawned]
    return [*state.chalkbacks, *(walker(cell, facing) for cell, facing in unborn)]


def emptied(state: State) -> State:
    return replace(state, chalkbacks=(), works=())


class Scout(Scene):
    """An `emptied` cavern for bodies to cross one at a time. What each digs or wears stays so."""

    def __init__(self, ground: State, budget: Budget) -> None:
        super().__init__(ground)
        self.ground = ground
        self.budget = budget
        budget.spend(SETUP_WORK + (len(ground.sigils) + len(ground.wear)) // 4)

    def follow(self, start: Chalkback, known: Container[Pose] = ()) -> Trail:
        """Walk a body until it leaves the cavern, goes in circles or takes up a `known` pose."""
        body = self.bodies[0] = Body(
            0, start.cell, start.facing, start.mode, 0, start.fallen, start.cells_left
        )
        homed, shape = self.homed, self.shape()
        self.find_footing(body)
        poses: list[Pose] = [(body.cell, body.facing, body.mode)]
        seen = set(poses)
        merged = False
        while not body.gone:
            MOVES[body.mode](self, body)
            if not body.gone:
                self.find_footing(body)
            pose = (body.cell, body.facing, body.mode)
            poses.append(pose)
            if pose in seen:
                if shape == self.shape():
                    break
                shape, seen = self.shape(), set()
            # A scout starts among known poses, and has to leave them before it can merge.
            elif pose in known and poses[-2] not in known:
                merged = True
                break
            seen.add(pose)
        self.budget.spend(len(poses) + 4)
        if body.gone:
            poses[-1] = (body.cell, body.facing, "gone")
            return Trail(poses, "home" if self.homed > homed else "drifted")
        return Trail(poses, "merged" if merged else "loop")

    def shape(self) -> tuple[str, int, int]:
        """A value that differs whenever a body has changed the cavern."""
        return self.terrain, sum(self.wear.values()), len(self.sigils)

    def to_state(self) -> State:
        return replace(
            self.ground,
            terrain=self.terrain[:CELLS],
            wear=tuple(sorted(self.wear.items())),
            sigils=tuple(self.sigils.items()),
        )


class Pioneer(Scout):
    """A scout at the head of the stream, for whom crust holds."""

    def _wear_down(self, cell: int) -> None:
        pass


def is_settled(state: State, budget: Budget) -> bool:
    """Whether, left alone, nobody else will get home or change the cavern."""
    if any(chalkback.mode == "curled" for chalkback in state.chalkbacks):
        return False
    scout = Scout(emptied(state), budget)
    shape = scout.shape()
    hopeless: set[Pose] = set()
    for body in still_to_come(state):
        if (body.cell, body.facing, body.mode) not in hopeless:
            trail = scout.follow(body, hopeless)
            if trail.fate == "home" or scout.shape() != shape:
                return False
            # How a fall ends depends on more than the pose.
            hopeless.update(pose for pose in trail.poses if pose[2] == "walking")
    return True
