"""The application: its routes, its errors and the headers on every reply."""

import logging
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

from litestar import Litestar
from litestar.datastructures import State
from litestar.exceptions import HTTPException
from litestar.types import Message, Scope

from glowwood.core.errors import InputError
from glowwood.server import api, calls, pages, workers
from glowwood.server.http import AnyRequest, Reply, reply
from glowwood.server.leaderboard import routes as leaderboard

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
API_HEADERS = [(b"access-control-allow-origin", b"*")]
PREFLIGHT_HEADERS = [
    *API_HEADERS,
    (b"access-control-allow-methods", b"GET, POST"),
    (b"access-control-allow-headers", b"*"),
    (b"access-control-max-age", b"86400"),
]
PAGE_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    # Modules from two releases must never meet in one page.
    (b"cache-control", b"no-cache"),
]


def create_app(data_dir: Path) -> Litestar:
    """The ASGI application. The leaderboard lives in `data_dir`, made on first use."""
    return Litestar(
        route_handlers=[api.router, pages.router, calls.router, leaderboard.router],
        state=State({"data_dir": data_dir}),
        exception_handlers={
            InputError: _bad_input,
            HTTPException: _http_error,
            BrokenProcessPool: _lost_worker,
            Exception: _fault,
        },
        before_send=[_add_headers],
        on_startup=[workers.warm_up],
        on_shutdown=[workers.shut_down],
        openapi_config=None,
        logging_config=None,
    )


def _bad_input(_: AnyRequest, error: InputError) -> Reply:
    return reply({"message": str(error)}, 400)


def _http_error(_: AnyRequest, error: HTTPException) -> Reply:
    answer = reply({"message": error.detail}, error.status_code)
    answer.headers.update(error.headers or {})
    return answer


def _lost_worker(_: AnyRequest, error: BrokenProcessPool) -> Reply:
    return reply({"message": "a worker process was killed; send the request again"}, 503)


def _fault(request: AnyRequest, error: Exception) -> Reply:
    logging.getLogger("glowwood").error("fault in %r", request.scope["path"], exc_info=error)
    return reply({"message": "a fault in the server; its log has the details"}, 500)


async def _add_headers(message: Message, scope: Scope) -> None:
    if message["type"] == "http.response.start":
        extra = PAGE_HEADERS
        if scope["path"].startswith(api.router.path):
            extra = PREFLIGHT_HEADERS if scope.get("method") == "OPTIONS" else API_HEADERS
        message["headers"] = [*message["headers"], *extra]
