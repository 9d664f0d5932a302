"""The route of the pages' calls. It is private, and may change with any release."""

from litestar import Router, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from glowwood.play import calls
from glowwood.server import today, workers
from glowwood.server.http import AnyRequest, Reply, get_or_head, read_bytes, reply

MAX_CALL_BYTES = 1024 * 1024


@get_or_head("/today")
async def daily_seed() -> Reply:
    day = today.today()
    return reply({"date": day, "seed": today.seed_of(day)})


@post("/{path:path}")
async def make_call(request: AnyRequest, path: FromPath[str]) -> Reply:
    name = path.removeprefix("/")
    if name not in calls.CALLS:
        raise NotFoundException
    arguments = name, await read_bytes(request, MAX_CALL_BYTES), today.seed_of(today.today())
    return reply(
        calls.answer_quickly(*arguments)
        or await workers.offload(request, calls.answer, *arguments, lane=calls.CALLS[name].lane)
    )


router = Router("/ui", route_handlers=[daily_seed, make_call])
