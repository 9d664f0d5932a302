"""Remake the manual's pictures of the pages, in Chromium.

Run as `python -m scripts.screenshots [NAME...]`.
"""

import json
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from glowwood import load_pack
from glowwood.core.level_link import LinkedLevel, write_code
from glowwood.games.tentwood import camps, deductions
from tests.browser import chromium
from tests.browser.camping import Camping
from tests.browser.posing import glowmarch
from tests.serving import serve

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SEED, CAMP = 7, 7
EDITED = "the-grand-tour"


def tentwood(page):
    """A camp some way up the ladder, two thirds reasoned out, at sunset."""
    # Nothing is then caught halfway through an animation.
    page.emulate_media(reduced_motion="reduce")
    run = Camping(page, f"seed={SEED}")
    for camp in range(1, CAMP):
        run.click(*run.solution())
        run.ready(camp + 1)
    puzzle = camps.generate(SEED, CAMP)
    for step in deductions.walkthrough(puzzle):
        if 3 * len(run.marked("tent")) >= 2 * len(puzzle.trees):
            break
        run.click(*step.grass, button="right")
        run.click(*step.tents)
    run.ready()

    page.evaluate(
        """() => {
            const now = performance.now.bind(performance);
            window.skipped = 0;
            performance.now = () => now() + window.skipped;
        }"""
    )
    while run.hud("time").text_content() > "1:56":
        page.evaluate("window.skipped += 2500")
        page.wait_for_timeout(100)
    page.mouse.move(0, 0)


def campaign(page):
    """Glowmarch's map, a few levels in. The medals are posed."""
    page.emulate_media(reduced_motion="reduce")
    medals = ["cleared", "flawless", "par"]
    cleared = zip(load_pack("glowmarch", "campaign").levels, [3, 3, 2, 3, 1, 3, 2], strict=False)
    levels = {
        f"glowmarch/campaign/{entry.id}": {"medals": medals[:won], "best": 0}
        for entry, won in cleared
    }
    progress = json.dumps({"version": 1, "levels": levels})
    page.add_init_script(f"localStorage['glowwood.progress'] = `{progress}`")
    page.goto("/campaign?game=glowmarch")
    page.locator(".chapter").first.evaluate("chapter => chapter.scrollIntoView()")
    page.mouse.wheel(0, -24)
    page.locator(".thumbnail").nth(8).wait_for()


def editor(page):
    """One of the campaign's caverns in the editor, once the planner has solved it."""
    page.emulate_media(reduced_motion="reduce")
    [entry] = (entry for entry in load_pack("glowmarch", "campaign").levels if entry.id == EDITED)
    code = write_code(LinkedLevel(game="glowmarch", title=entry.title, level=entry.level))
    page.goto(f"/edit/glowmarch#level={code}")
    page.get_by_text("Solved, with these marks").wait_for()


POSES = {pose.__name__: pose for pose in (glowmarch, tentwood, campaign, editor)}


def main(names):
    path = chromium.find() or sys.exit("no Chromium on PATH, and GLOWWOOD_CHROMIUM names none")
    with serve() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright, path)
        for name in names:
            page = browser.new_page(base_url=server.url, **chromium.DESKTOP)
            page.set_default_timeout(chromium.PATIENCE_MS)
            POSES[name](page)
            page.screenshot(path=IMAGES / f"{name}.png")
            page.close()


if __name__ == "__main__":
    main(sys.argv[1:] or POSES)
