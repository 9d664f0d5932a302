"""Writing the site: the server's own pages and files, the runtime, and the service worker."""

import base64
import hashlib
import json
import re
import shutil
from html import escape
from pathlib import Path

from glowwood.server.app import POLICY
from glowwood.server.folders import WEB, pages, static_files
from scripts.site.runtime import runtime_files

# A <meta> tag cannot say who may frame a page.
PAGE_POLICY = POLICY.partition("; frame-ancestors")[0]
HEAD = f"""<meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="{escape(PAGE_POLICY)}">
    <link rel="manifest" href="/manifest.json">
    <link rel="apple-touch-icon" href="/static/site/icon-192.png">
    <link rel="stylesheet" href="/static/site/site.css">
    <script type="module" src="/static/site/start.js"></script>"""
ADDRESS = re.compile(r'\b(href|src)="/(?!/)([^"?#]*)')


def build(folder: Path, runtime: dict[str, bytes] | None = None) -> str:
    """Write a release, and give its name. Files in `folder` that are not ours are left alone.

    A release's files lie in a folder named for their content, so two releases never mix in a page.
    """
    static = {name: file.read_bytes() for name, file in static_files().items()}
    static |= {f"runtime/{name}": data for name, data in (runtime or runtime_files()).items()}
    html = {path: file.read_text(encoding="utf-8") for path, file in pages().items()}
    digests = {name: _digest(data) for name, data in static.items()}
    release = f"static-{hashlib.sha256(repr((digests, html, HEAD)).encode()).hexdigest()[:12]}"

    files = {f"{release}/{name}": data for name, data in static.items()}
    folders = {path: f"{path}/".lstrip("/") for path in html}
    for path, text in html.items():
        files[f"{folders[path]}index.html"] = _page(text, folders[path], release).encode()
    files["manifest.json"] = _manifest(release).encode()
    offline = {
        "name": release,
        "pages": [*folders.values(), "manifest.json"],
        "files": {name: digest for name, digest in digests.items() if _is_for_offline(name)},
    }
    worker = (WEB / "site" / "service_worker.js").read_text(encoding="utf-8")
    files["service_worker.js"] = f"self.RELEASE = {json.dumps(offline)};\n{worker}".encode()
    # GitHub Pages would otherwise run the folder through Jekyll.
    files[".nojekyll"] = b""

    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for old in folder.glob("static-*/runtime/index.json"):
        if old.parents[1].name != release:
            shutil.rmtree(old.parents[1])
    return release


def _page(text: str, folder: str, release: str) -> str:
    """A page that is marked as the site's, starts the engine, and has relative addresses."""
    root = "../" * folder.count("/") or "./"

    def relative(found: re.Match[str]) -> str:
        attribute, path = found.groups()
        if path.startswith("static/"):
            path = release + path.removeprefix("static")
        elif path and "." not in path:
            path += "/"
        return f'{attribute}="{root}{path}'

    text = text.replace("<html ", "<html data-site ", 1).replace('<meta charset="utf-8">', HEAD, 1)
    return ADDRESS.sub(relative, text)


def _manifest(release: str) -> str:
    icons = [
        {"src": f"{release}/site/icon-{n}.png", "sizes": f"{n}x{n}", "purpose": "any maskable"}
        for n in (192, 512)
    ]
    colours = dict.fromkeys(["background_color", "theme_color"], "#070d14")
    app = {"name": "Glowwood", "start_url": ".", "display": "standalone", "icons": icons}
    return json.dumps(app | colours)


def _is_for_offline(name: str) -> bool:
    """The packs for agents are left until someone opens them."""
    return not name.startswith("packs/") or "campaign" in name


def _digest(data: bytes) -> str:
    """In the form of Subresource Integrity."""
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
