"""Reading requests and writing replies."""

import re
from functools import partial
from typing import Any, TypeVar

import msgspec
from litestar import HttpMethod, Request, Response, route
from litestar.exceptions import HTTPException

from glowwood.core.data import convert, parse_json
from glowwood.core.errors import InputError
from glowwood.games import AnyGame, get_game

T = TypeVar("T")
AnyRequest = Request[Any, Any, Any]
Reply = Response[bytes]

MAX_BODY_BYTES = 256 * 1024
HOST = re.compile(r"(?:[\w.-]+|\[[0-9a-fA-F:.]+\])(?::\d{1,5})?", re.ASCII)

# Litestar's `get` refuses HEAD. Uvicorn leaves the body out of the reply to one.
get_or_head = partial(route, http_method=[HttpMethod.GET, HttpMethod.HEAD])


async def read_bytes(request: AnyRequest, limit: int = MAX_BODY_BYTES) -> bytes:
    body = bytearray()
    while True:
        message = await request.receive()
        if message["type"] != "http.request":
            raise InputError("the connection closed before the body ended")
        body += message.get("body", b"")
        if len(body) > limit:
            raise HTTPException(status_code=413, detail=f"the body is over {limit:,} bytes")
        if not message.get("more_body"):
            request.scope["state"]["body_size"] = len(body)
            return bytes(body)


def body_size(request: AnyRequest) -> int:
    """How many bytes of body have been read."""
    size: int = request.scope["state"].get("body_size", 0)
    return size


def wants_html(request: AnyRequest) -> bool:
    return "text/html" in request.headers.get("accept", "")


async def read_body(request: AnyRequest, kind: type[T], limit: int = MAX_BODY_BYTES) -> T:
    """The body as JSON, whatever its content type: `curl -d` calls it a form."""
    body = await read_bytes(request, limit)
    return convert(parse_json(body, "the body") if body else {}, kind, "body")


def reply(data: object, status: int = 200) -> Reply:
    """A JSON reply. Bytes are taken to be JSON already."""
    content = data if isinstance(data, bytes) else msgspec.json.encode(data)
    return Response(content, status_code=status, media_type="application/json")


def game_or_404(slug: str) -> AnyGame:
    try:
        return get_game(slug)
    except InputError as error:
        raise HTTPException(status_code=404, detail=str(error)) from None


def base_url(request: AnyRequest) -> str:
    """The address by which the caller knows this server, through a proxy too.

    A caller who forges these headers misleads only itself, since they shape nothing but its reply.
    """
    host = _first(request, "x-forwarded-host") or _first(request, "host") or "localhost"
    if not HOST.fullmatch(host):
        raise InputError("the Host header is not a host name")
    secure = (_first(request, "x-forwarded-proto") or request.scope["scheme"]) == "https"
    return f"{'https' if secure else 'http'}://{host}"


def _first(request: AnyRequest, header: str) -> str:
    return request.headers.get(header, "").partition(",")[0].strip()
