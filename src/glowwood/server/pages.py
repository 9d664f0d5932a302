"""The browser's pages and the API's manual."""

import re
from html import escape
from pathlib import Path
from string import Template

from litestar import Response, Router, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath
from markdown_it import MarkdownIt

from glowwood.server import guide, openapi
from glowwood.server.http import AnyRequest, Reply, base_url, game_or_404, reply

WEB = Path(__file__).parent.parent / "web"
MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
# No dots but the last, so a name cannot lead out of the folder.
STATIC_NAME = re.compile(rf"/(\w[\w/-]{{0,100}}\.({'|'.join(MEDIA_TYPES)}))", re.ASCII)
MARKDOWN = MarkdownIt("js-default")


@get("/")
async def home() -> Response[bytes]:
    return _page("home")


@get("/play/{slug:str}")
async def play(slug: FromPath[str]) -> Response[bytes]:
    return _page(game_or_404(slug).slug)


@get("/replay")
async def replay() -> Response[bytes]:
    return _page("replay")


@get("/leaderboard")
async def leaderboard() -> Response[bytes]:
    return _page("leaderboard")


@get("/static/{name:path}")
async def static(name: FromPath[str]) -> Response[bytes]:
    found = STATIC_NAME.fullmatch(name)
    if not found or not (WEB / found[1]).is_file():
        raise NotFoundException
    return Response((WEB / found[1]).read_bytes(), media_type=MEDIA_TYPES[found[2]])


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


def _page(folder: str) -> Response[bytes]:
    return Response((WEB / folder / "index.html").read_bytes(), media_type="text/html")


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
        home,
        play,
        replay,
        leaderboard,
        entry_page,
        overview,
        rules,
        openapi_document,
        health,
        static,
    ],
)
