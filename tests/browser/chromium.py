"""Finding and starting the system's Chromium."""

import os
import shutil
import time
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Long, because a wait ends as soon as its condition holds and the machine may be busy.
PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
# An address on the server's origin that runs none of our scripts.
BLANK = "/docs/api"

# The headless shell comes first: the whole browser also draws its own toolbar for every test.
NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def find():
    """The browser that GLOWWOOD_CHROMIUM names, or else the first on PATH, or `None`."""
    chosen = os.environ.get("GLOWWOOD_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else NAMES)), None)


def launch(playwright, path):
    return playwright.chromium.launch(executable_path=path, args=FLAGS)


def flick(page, start, end):
    """Drag a finger in a straight line, quickly enough to fling whatever the machine's load."""
    session, now, steps = page.context.new_cdp_session(page), time.time(), 5
    for step, kind in enumerate(["Start", *["Move"] * steps, "End"]):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        points = [] if kind == "End" else [{"x": x, "y": y}]
        touch = {"type": f"touch{kind}", "touchPoints": points, "timestamp": now + step / 100}
        session.send("Input.dispatchTouchEvent", touch)


def upload(page, label, content, name="mine.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    page.get_by_label(label).set_input_files(file)
