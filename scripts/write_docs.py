"""Write the pages under docs/ that the server also serves."""

from pathlib import Path

from glowwood import GAMES
from glowwood.server import guide

DOCS = Path(__file__).parent.parent / "docs"
NOTICE = "<!-- Written by `make docs` from the source. Edit that, and not this file. -->\n"


def pages() -> dict[Path, str]:
    texts = {slug: guide.rules_page(game) for slug, game in GAMES.items()}
    texts["api"] = guide.overview("http://127.0.0.1:8000", "{slug}.md")
    return {DOCS / f"{name}.md": NOTICE + text for name, text in texts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
