"""Which file is at which address. The server and the static site's builder both go by this."""

from pathlib import Path

from glowwood.games import GAMES

PACKAGE = Path(__file__).parent.parent
WEB = PACKAGE / "web"
# Not the system's table, which on Windows may call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


def pages() -> dict[str, Path]:
    """Each `index.html` under web/, by its address: its folder, but for the home and the games."""
    special = {"home": "/"} | {slug: f"/play/{slug}" for slug in GAMES}
    found = {page.parent.relative_to(WEB).as_posix(): page for page in WEB.rglob("index.html")}
    return {special.get(folder, f"/{folder}"): page for folder, page in sorted(found.items())}


def static_files() -> dict[str, Path]:
    """The files under /static/, by name: web/ without its pages, and each game's packs."""
    packs = {f"packs/{slug}/": PACKAGE / "games" / slug / "packs" for slug in GAMES}
    return {
        prefix + file.relative_to(folder).as_posix(): file
        for prefix, folder in ({"": WEB} | packs).items()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.suffix in MEDIA_TYPES
    }
