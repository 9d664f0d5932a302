"""The browser's pages and files, and the API's manual."""

import hashlib
from html import escape
from pathlib import Path
from string import Template

from litestar import Response, Router
from litestar.config.compression import CompressionConfig
from litestar.datastructures import ETag
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.params import FromPath
from litestar.response import Redirect
from markdown_it import MarkdownIt

from glowwood.server import guide, openapi
from glowwood.server.folders import MEDIA_TYPES, WEB, pages, static_files
from glowwood.server.http import (
    AnyRequest,
    Reply,
    base_url,
    game_or_404,
    get_or_head,
    reply,
    wants_html,
)

STATIC_FILES = static_files()
MARKDOWN = MarkdownIt("js-default")


@get_or_head("/static/{name:path}")
async def static(request: AnyRequest, name: FromPath[str]) -> Reply:
    file = STATIC_FILES.get(name.removeprefix("/"))
    if file is None:
        raise NotFoundException
    return _file(request, file, MEDIA_TYPES[file.suffix])


@get_or_head("/llms.txt")
async def entry_page(request: AnyRequest) -> Response[str]:
    return Response(guide.entry_page(base_url(request)), media_type="text/plain")


@get_or_head("/docs")
async def docs() -> Redirect:
    return Redirect("/docs/api")


@get_or_head("/docs/api")
async def overview(request: AnyRequest) -> Response[str]:
    base = base_url(request)
    return _manual(request, "The API", guide.overview(base, base + "/docs/api/{slug}"))


@get_or_head("/docs/api/{slug:str}")
async def rules(request: AnyRequest, slug: FromPath[str]) -> Response[str]:
    game = game_or_404(slug)
    return _manual(request, f"{game.name} rules", guide.rules_and_calls(game, base_url(request)))


@get_or_head("/openapi.json")
async def openapi_document() -> Reply:
    return reply(openapi.document())


@get_or_head("/healthz")
async def health() -> Reply:
    return reply({"ok": True})


def not_found() -> Reply:
    page = (WEB / "not_found" / "page.html").read_bytes()
    return Response(page, status_code=404, media_type="text/html")


def _page(address: str, file: Path) -> HTTPRouteHandler:
    @get_or_head(address)
    async def page(request: AnyRequest) -> Reply:
        return _file(request, file, "text/html")

    return page


def _file(request: AnyRequest, file: Path, media_type: str) -> Reply:
    content = file.read_bytes()
    # Weak, because the same tag stands for the compressed form.
    tag = ETag(weak=True, value=hashlib.sha256(content).hexdigest()[:20])
    # Litestar writes an ETag, but never compares one.
    unchanged = f'"{tag.value}"' in request.headers.get("if-none-match", "")
    response = Response(b"", status_code=304) if unchanged else Response(content)
    response.media_type = media_type
    response.set_etag(tag)
    return response


def _manual(request: AnyRequest, title: str, markdown: str) -> Response[str]:
    headers = {"Vary": "Accept"}
    if not wants_html(request):
        return Response(markdown, media_type="text/markdown", headers=headers)
    frame = Template((WEB / "manual" / "frame.html").read_text(encoding="utf-8"))
    page = frame.substitute(title=escape(title), body=MARKDOWN.render(markdown))
    return Response(page, media_type="text/html", headers=headers)


router = Router(
    "/",
    route_handlers=[
        *(_page(address, file) for address, file in pages().items()),
        static,
        entry_page,
        docs,
        overview,
        rules,
        openapi_document,
        health,
    ],
    # Not on the API, whose replies take less time to make than to compress.
    middleware=[DefineMiddleware(CompressionMiddleware, config=CompressionConfig("gzip"))],
)
