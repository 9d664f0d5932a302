"""The replay viewer's routes."""

from collections.abc import Callable
from typing import Any

from litestar import Router, post

from glowwood.server import workers
from glowwood.server.http import AnyRequest, Reply, read_bytes, reply
from glowwood.server.leaderboard import reels


@post("/open")
async def open_replay(request: AnyRequest) -> Reply:
    return await _in_a_worker(request, reels.Opening, reels.open_replay)


@post("/survey")
async def survey(request: AnyRequest) -> Reply:
    return await _in_a_worker(request, reels.Stretch, reels.survey)


@post("/film")
async def film(request: AnyRequest) -> Reply:
    return await _in_a_worker(request, reels.Stretch, reels.film)


async def _in_a_worker(request: AnyRequest, kind: type[Any], work: Callable[[Any], Any]) -> Reply:
    body = await read_bytes(request)
    # A lane of its own, so that watching a long run never slows anyone's play.
    return reply(await workers.offload(reels.answer, body, kind, work, lane="replays"))


router = Router("/ui/replays", route_handlers=[open_replay, survey, film])
