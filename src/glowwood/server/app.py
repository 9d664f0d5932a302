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
from glowwood.server.http import AnyRequest, Reply, reply, wants_html
from glowwood.server.leaderboard import routes as leaderboard

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'self'"
)
# Any origin may read these and the API. Litestar's own CORS would open /ui/ as well.
PUBLIC_PAGES = ("/llms.txt", "/docs", "/openapi.json", "/healthz")
OPEN_HEADERS = [
    (b"access-control-allow-origin", b"*"),
    (b"access-control-expose-headers", b"retry-after"),
]
PREFLIGHT_HEADERS = [
    *OPEN_HEADERS,
    (b"access-control-allow-methods", b"GET, HEAD, POST"),
    (b"access-control-allow-headers", b"*"),
    (b"access-control-max-age", b"86400"),
]
PAGE_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    # The browser checks each file's ETag, so that modules from two releases never meet in a page.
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
        lifespan=[workers.running],
        openapi_config=None,
        logging_config=None,
    )


def _bad_input(_: AnyRequest, error: InputError) -> Reply:
    return reply({"message": str(error)}, 400)


def _http_error(request: AnyRequest, error: HTTPException) -> Reply:
    is_page = wants_html(request) and not request.scope["path"].startswith("/api/")
    if is_page and error.status_code in (404, 405):
        return pages.not_found()
    answer = reply({"message": error.detail}, error.status_code)
    answer.headers.update(error.headers or {})
    return answer


def _lost_worker(request: AnyRequest, _: BrokenProcessPool) -> Reply:
    return _http_error(request, workers.try_again("a worker process was killed"))


def _fault(request: AnyRequest, error: Exception) -> Reply:
    logging.getLogger("glowwood").error("fault in %r", request.scope["path"], exc_info=error)
    return reply({"message": "a fault in the server; its log has the details"}, 500)


async def _add_headers(message: Message, scope: Scope) -> None:
    if message["type"] == "http.response.start":
        cors = PREFLIGHT_HEADERS if scope.get("method") == "OPTIONS" else OPEN_HEADERS
        if scope["path"].startswith(api.router.path):
            extra = cors
        else:
            extra = PAGE_HEADERS + (cors if scope["path"].startswith(PUBLIC_PAGES) else [])
        message["headers"] = [*message["headers"], *extra]
