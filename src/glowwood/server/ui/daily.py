"""Today's shared seed, for the pages."""

from litestar import Router, get

from glowwood.server import today
from glowwood.server.http import Reply, reply


@get("/")
async def daily() -> Reply:
    day = today.today()
    return reply({"date": day, "seed": today.seed_of(day)})


router = Router("/ui/today", route_handlers=[daily])
