"""What the Glowmarch page asks of the engine. The page holds no rules of its own."""

from litestar import Router, get, post

from glowwood.core.errors import InputError
from glowwood.games.glowmarch import constants, scoring, terrain
from glowwood.games.glowmarch.actions import Place
from glowwood.server import today
from glowwood.server.http import AnyRequest, Reply, read_body, reply
from glowwood.server.ui.glowmarch import frames, solution, trails
from glowwood.server.ui.glowmarch.moments import MAX_MOVES, Moment, Playhead
from glowwood.server.workers import offload


class Aim(Moment, frozen=True):
    """A moment, and the mark that the player is thinking of."""

    mark: Place | None = None


@get("/constants")
async def get_constants() -> Reply:
    return reply(
        {
            "width": terrain.WIDTH,
            "height": terrain.HEIGHT,
            "ticksPerSecond": constants.TICKS_PER_SECOND,
            "maxTickCount": constants.MAX_TICK_COUNT,
            "moveTicks": constants.MOVE_TICKS,
            "digCells": constants.DIG_CELLS,
            "undoTicks": constants.UNDO_TICKS,
            "flowTicks": scoring.FLOW_TICKS,
            "safeFall": constants.SAFE_FALL,
            "crustSteps": constants.CRUST_STEPS,
            "shelfSpan": frames.SHELF_SPAN,
            "maxMoves": MAX_MOVES,
        }
    )


@post("/frames")
async def post_frames(request: AnyRequest) -> Reply:
    playhead = Playhead(await read_body(request, Moment))
    if frames.is_quick(playhead):
        return reply(frames.film(playhead))
    return reply(await offload(frames.film, playhead))


@post("/trail")
async def post_trail(request: AnyRequest) -> Reply:
    aim = await read_body(request, Aim)
    return reply(await offload(trails.trace, _in_practice(aim), aim.mark))


@post("/solution")
async def post_solution(request: AnyRequest) -> Reply:
    playhead = _in_practice(await read_body(request, Moment))
    return reply(await offload(solution.solve, playhead, lane="advice"))


def _in_practice(moment: Moment) -> Playhead:
    playhead = Playhead(moment)
    if playhead.state.seed == today.seed_of(today.today()):
        raise InputError("today's seed is for ranked runs only: practice gives no help with it")
    return playhead


router = Router(
    "/ui/glowmarch",
    route_handlers=[get_constants, post_frames, post_trail, post_solution],
    include_in_schema=False,
)
