"""The replay viewer's routes."""

from collections.abc import Callable
from typing import Any

import msgspec
from litestar import Router, post

from glowwood.core.data import convert, parse_json
from glowwood.core.errors import InputError
from glowwood.core.replay import MAX_ACTIONS, Replay
from glowwood.games import get_game
from glowwood.server import workers
from glowwood.server.http import AnyRequest, Reply, read_bytes, reply
from glowwood.server.leaderboard import reels
from glowwood.server.leaderboard.ranking import MAX_LEVELS, MAX_TICKS, ranking_of

LIMITS = {
    "actions": MAX_ACTIONS,
    "frames": MAX_ACTIONS + MAX_TICKS,
    "levels": MAX_LEVELS,
    "stretch": reels.MAX_STRETCH,
}


class Opening(msgspec.Struct):
    replay: Any


@post("/open")
async def open_replay(request: AnyRequest) -> Reply:
    return await _in_a_worker(request, Opening, _open)


@post("/survey")
async def survey(request: AnyRequest) -> Reply:
    return await _in_a_worker(request, reels.Stretch, reels.survey)


@post("/film")
async def film(request: AnyRequest) -> Reply:
    return await _in_a_worker(request, reels.Stretch, reels.film)


def _open(opening: Opening) -> dict[str, Any]:
    if not isinstance(opening.replay, dict) or "actions" not in opening.replay:
        raise InputError("it has no `actions`: a replay is a game, a seed, actions and a score")
    replay = Replay.load(opening.replay)
    game = get_game(replay.game)
    state = replay.first_state(game)
    return {
        "game": {"name": game.name, "levelName": ranking_of(game).LEVEL_NAME},
        "start": reels.Cut(0, game.progress(state).level, state),
        "limits": LIMITS,
    }


async def _in_a_worker(request: AnyRequest, kind: type[Any], work: Callable[[Any], Any]) -> Reply:
    # A lane of its own, so that watching a long run never slows anyone's play.
    body = await read_bytes(request)
    return reply(await workers.offload(_answer, body, kind, work, lane="replays"))


def _answer(body: bytes, kind: type[Any], work: Callable[[Any], Any]) -> bytes:
    return msgspec.json.encode(work(convert(parse_json(body, "the body"), kind, "body")))


router = Router("/ui/replays", route_handlers=[open_replay, survey, film])
