"""An author at one of the editors."""

import json
import re

from playwright.sync_api import expect

from tests.browser.chromium import flick
from tests.browser.marching import Marcher

CALM = {"reduced_motion": "reduce"}


class Author:
    def __init__(self, page, game, address=""):
        self.page, self.game = page, game
        self.verdict = page.locator(".verdict")
        page.goto(f"edit/{game}{address}")
        self.verdict.wait_for()

    def press(self, name):
        """Press a button by the start of its name, in the open dialog if there is one."""
        dialog = self.page.locator("dialog[open]")
        scope = dialog.last if dialog.count() else self.page
        scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}(?!:)")).click()

    def fill(self, label, text):
        box = self.page.get_by_label(label, exact=True)
        box.fill(text)
        box.blur()

    def says(self, title, *more):
        expect(self.verdict.locator("h2")).to_have_text(title)
        expect(self.verdict).to_have_attribute("aria-busy", "false")
        for words in more:
            expect(self.verdict).to_contain_text(words)

    def point(self, x, y):
        if self.game == "glowmarch":
            return Marcher(self.page, taught=False, real_time=True).point(x, y)
        box = self.page.locator(f"[data-cell='{y * self.level['cols'] + x}']").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, x, y, **options):
        self.page.mouse.click(*self.point(x, y), **options)

    def drag(self, start, end):
        start, end = self.point(*start), self.point(*end)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def swipe(self, start, end):
        flick(self.page, self.point(*start), self.point(*end))

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    @property
    def level(self):
        """The open draft's level as the browser stores it. A new camp has only its size."""
        stored = self.page.evaluate(
            """game => localStorage.getItem(
                `glowwood.draft.${game}.${new URLSearchParams(location.search).get("draft")}`
            )""",
            self.game,
        )
        return json.loads(stored)["design"]["level"] if stored else {"rows": 6, "cols": 6}

    def open_file(self, content):
        self.press("New")
        file = {"name": "mine.json", "mimeType": "application/json", "buffer": content}
        self.page.get_by_label("Open a file or pack").set_input_files(file)

    def share(self):
        self.press("Share")
        link = self.page.get_by_label("Link", exact=True).input_value()
        self.press("Done")
        return link

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()
