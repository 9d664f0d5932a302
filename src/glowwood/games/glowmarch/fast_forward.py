"""A short cut through a long `tick`, for when no body will change the cavern.

Bodies meet only through the cavern. While it stays as it is, a body's next move depends on its own
pose alone, so each move is made once, with the real rules, and looked up from then on.
"""

from glowwood.games.glowmarch.bodies import MOVES, Body, Scene
from glowwood.games.glowmarch.constants import MOVE_TICKS, Facing, Mode
from glowwood.games.glowmarch.state import Chalkback, State
from glowwood.games.glowmarch.terrain import spouts

# A cell, facing, mode, cells fallen and cells left to dig.
Pose = tuple[int, Facing, Mode, int, int]
# For each pose: the pose after its move (`None` if the body is gone), the ticks that the next move
# takes, and, for one pose of each loop, the ticks of a lap.
Chart = dict[Pose, tuple[Pose | None, int, int]]


def fast_forward(state: State, count: int) -> tuple[Chalkback, ...]:
    """The Chalkbacks with their moves of the next `count` ticks made, if nothing can disturb them.

    `ticks_left` still counts from now. A move that ends a body is left for the stream to make,
    since the order of arrivals matters.
    """
    chart = _chart(state)
    if chart is None:
        return state.chalkbacks
    moved = []
    for chalkback in state.chalkbacks:
        pose, due = _pose(chalkback), chalkback.ticks_left
        while due <= count:
            following, ticks, lap = chart[pose]
            if not following:
                break
            if lap:
                due += (count - due) // lap * lap
            pose, due = following, due + ticks
        moved.append(Chalkback(chalkback.id, *pose[:3], due, *pose[3:]))
    return tuple(moved)


def _chart(state: State) -> Chart | None:
    """Every move that any body, born or unborn, will make. `None` if one would leave a trace."""
    scene, untouched = Scene(state), _traces(Scene(state))
    bodies = list(scene.bodies.values())
    if any(map(scene.find_footing, bodies)):
        return None
    if state.spawned < state.cavern.cohort:
        for cell, facing in spouts(state.terrain):
            bodies.append(Body(state.spawned, cell, facing, "walking", 0))
            scene.find_footing(bodies[-1])
    chart: Chart = {}
    for body in bodies:
        scene.bodies[body.id] = body
        _chart_trail(scene, body, chart)
        if _traces(scene) != untouched:
            return None
    return chart


def _chart_trail(scene: Scene, body: Body, chart: Chart) -> None:
    """Follow one body until it is gone, or in a pose that is already charted."""
    pose, elapsed = _pose(body), 0
    reached = {}
    while pose not in chart:
        reached[pose] = elapsed
        MOVES[body.mode](scene, body)
        if not body.gone:
            scene.find_footing(body)
        if body.gone:
            chart[pose] = None, 0, 0
            return
        following, ticks = _pose(body), MOVE_TICKS[body.mode]
        chart[pose] = following, ticks, 0
        pose, elapsed = following, elapsed + ticks
    if pose in reached:
        chart[pose] = *chart[pose][:2], elapsed - reached[pose]


def _pose(body: Body | Chalkback) -> Pose:
    return body.cell, body.facing, body.mode, body.fallen, body.cells_left


def _traces(scene: Scene) -> tuple[object, ...]:
    return scene.terrain, scene.wear, scene.sigils, scene.works, scene.curled
