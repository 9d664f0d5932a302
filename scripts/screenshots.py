"""Remake the README's two pictures from real play in Chromium.

Run as `python -m scripts.screenshots [GAME...]`.
"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from glowwood.games.tentwood import camps, deductions
from tests.browser import chromium
from tests.browser.camping import Camping
from tests.browser.posing import glowmarch
from tests.serving import serve

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SEED, CAMP = 7, 7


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


POSES = {"glowmarch": glowmarch, "tentwood": tentwood}


def main(slugs):
    path = chromium.find() or sys.exit("no Chromium on PATH, and GLOWWOOD_CHROMIUM names none")
    with serve() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright, path)
        for slug in slugs:
            page = browser.new_page(base_url=server.url, **chromium.DESKTOP)
            page.set_default_timeout(chromium.PATIENCE_MS)
            POSES[slug](page)
            page.screenshot(path=IMAGES / f"{slug}.png")
            page.close()


if __name__ == "__main__":
    main(sys.argv[1:] or POSES)
