"""The browser's pages and the API's manual."""

from html import escape
from pathlib import Path
from string import Template

from litestar import Response, Router, get
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath
from markdown_it import MarkdownIt

from glowwood.server import guide, openapi
from glowwood.server.folders import MEDIA_TYPES, WEB, pages, static_files
from glowwood.server.http import AnyRequest, Reply, base_url, game_or_404, reply

STATIC_FILES = static_files()
MARKDOWN = MarkdownIt("js-default")


@get("/static/{name:path}")
async def static(name: FromPath[str]) -> Response[bytes]:
    file = STATIC_FILES.get(name.removeprefix("/"))
    if file is None:
        raise NotFoundException
    return Response(file.read_bytes(), media_type=MEDIA_TYPES[file.suffix])


@get("/llms.txt")
async def entry_page(request: AnyRequest) -> Response[str]:
    return Response(guide.entry_page(base_url(request)), media_type="text/plain")


@get("/docs/api")
async def overview(request: AnyRequest) -> Response[str]:
    base = base_url(request)
    return _manual(request, "The API", guide.overview(base, base + "/docs/api/{slug}"))


@get("/docs/api/{slug:str}")
async def rules(request: AnyRequest, slug: FromPath[str]) -> Response[str]:
    game = game_or_404(slug)
    return _manual(request, f"{game.name} rules", guide.rules_and_calls(game, base_url(request)))


@get("/openapi.json")
async def openapi_document() -> Reply:
    return reply(openapi.document())


@get("/healthz")
async def health() -> Reply:
    return reply({"ok": True})


def _page(address: str, file: Path) -> HTTPRouteHandler:
    @get(address)
    async def page() -> Response[bytes]:
        return Response(file.read_bytes(), media_type="text/html")

    return page


def _manual(request: AnyRequest, title: str, markdown: str) -> Response[str]:
    headers = {"Vary": "Accept"}
    if "text/html" not in request.headers.get("accept", ""):
        return Response(markdown, media_type="text/markdown", headers=headers)
    frame = Template((WEB / "manual" / "frame.html").read_text(encoding="utf-8"))
    page = frame.substitute(title=escape(title), body=MARKDOWN.render(markdown))
    return Response(page, media_type="text/html", headers=headers)


router = Router(
    "/",
    route_handlers=[
        *(_page(address, file) for address, file in pages().items()),
        entry_page,
        overview,
        rules,
        openapi_document,
        health,
        static,
    ],
)
