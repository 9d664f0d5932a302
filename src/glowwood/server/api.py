"""The routes of the agent API."""

import re
import secrets
from typing import Any

import msgspec
from litestar import Router, post
from litestar.params import FromPath
from msgspec import UNSET, UnsetType

from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER
from glowwood.games import GAMES
from glowwood.play import turns
from glowwood.play.call import INLINE_EFFORT
from glowwood.server import guide, workers
from glowwood.server.http import (
    AnyRequest,
    Reply,
    base_url,
    game_or_404,
    get_or_head,
    read_body,
    reply,
)

DRAWN_SEEDS = 10**9
INTEGER = re.compile(r" *[+-]?[0-9]{1,30} *")
INLINE_VERDICTS = 200


class InitBody(msgspec.Struct, rename="camel"):
    seed: int | None = None
    level: Any = None
    start_at: int | None = None
    ladder: int | None = None


class ActionBody(msgspec.Struct):
    state: Any
    action: Any = UNSET
    actions: list[Any] | UnsetType = UNSET


class ValidateBody(msgspec.Struct):
    state: Any
    actions: list[Any]


@get_or_head("/")
async def index(request: AnyRequest) -> Reply:
    base = base_url(request)
    games = [
        {
            "slug": game.slug,
            "name": game.name,
            "genre": game.genre,
            "description": game.description,
            "goal": game.spec.goal,
            "initUrl": f"{base}/api/games/{game.slug}/init",
            "actionUrl": f"{base}/api/games/{game.slug}/action",
            "docsUrl": f"{base}/docs/api/{game.slug}",
        }
        for game in GAMES.values()
    ]
    return reply(
        {
            "service": guide.SERVICE,
            "description": guide.DESCRIPTION,
            "howToPlay": guide.HOW_TO_PLAY,
            "docs": f"{base}/docs/api",
            "count": len(games),
            "games": games,
        }
    )


@get_or_head("/{slug:str}/init")
async def init_from_query(request: AnyRequest, slug: FromPath[str]) -> Reply:
    return await _init(request, game_or_404(slug).slug, InitBody())


@post("/{slug:str}/init")
async def init_from_body(request: AnyRequest, slug: FromPath[str]) -> Reply:
    return await _init(request, game_or_404(slug).slug, await read_body(request, InitBody))


@post("/{slug:str}/action")
async def act(request: AnyRequest, slug: FromPath[str]) -> Reply:
    game, view = game_or_404(slug), _view(request)
    body = await read_body(request, ActionBody)
    if (body.action is UNSET) == (body.actions is UNSET):
        raise InputError("the body needs `state`, and either `action` or `actions`")
    actions = [body.action] if body.actions is UNSET else body.actions
    turns.check_count(actions)
    state = game.load_state(body.state)
    turn = turns.play(slug, state, actions, view, INLINE_EFFORT) or await workers.offload(
        request, turns.play_all, slug, state, actions, view
    )
    return reply(turn)


@post("/{slug:str}/validate")
async def validate(request: AnyRequest, slug: FromPath[str]) -> Reply:
    game = game_or_404(slug)
    body = await read_body(request, ValidateBody)
    turns.check_count(body.actions)
    state = game.load_state(body.state)
    if len(body.actions) <= INLINE_VERDICTS:
        return reply(turns.judge(slug, state, body.actions))
    return reply(await workers.offload(request, turns.judge, slug, state, body.actions))


async def _init(request: AnyRequest, slug: str, body: InitBody) -> Reply:
    seed = _integer(request, "seed", body.seed, secrets.randbelow(DRAWN_SEEDS))
    start_at = _integer(request, "startAt", body.start_at, 1)
    ladder = _integer(request, "ladder", body.ladder, LADDER)
    view = _view(request)
    return reply(
        await workers.offload(
            request, turns.first_turn, slug, seed, body.level, start_at, ladder, view
        )
    )


def _integer(request: AnyRequest, name: str, in_body: int | None, default: int) -> int:
    """An option of `init`, from the body or else from the query."""
    if in_body is not None:
        return in_body
    text = request.query_params.get(name)
    if text is None:
        return default
    if not INTEGER.fullmatch(text):
        raise InputError(f"{name} must be an integer, not {text[:40]!r}")
    return int(text)


def _view(request: AnyRequest) -> turns.View:
    view = request.query_params.get("view", "json") if request.scope["query_string"] else "json"
    if view not in ("json", "text"):
        raise InputError(f"view must be json or text, not {view[:40]!r}")
    return "text" if view == "text" else "json"


router = Router(
    "/api/games", route_handlers=[index, init_from_query, init_from_body, act, validate]
)
