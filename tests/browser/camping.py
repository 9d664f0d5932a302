"""Playing the Tentwood page as a person would, with the solver for a brain."""

import json
import re

from playwright.sync_api import expect

from glowwood.core.replay import Replay
from glowwood.games import GAMES
from glowwood.games.tentwood import formats, search

GAME = GAMES["tentwood"]
CALM = {"reduced_motion": "reduce"}
# A camp with trees at 5, 8, 11, 15 and 19, for tests that need to know the ground.
KNOWN = "5x5:ebbcce,3,0,1,1,0,1,1,1,1,1"


class Camping:
    def __init__(self, page, query=None):
        """Without a query, it takes up the camp that the page is opening."""
        self.page = page
        self.board = page.get_by_role("grid", include_hidden=True)
        self.guide = page.locator(".guide")
        if query:
            page.goto(f"play/tentwood?{query}")
        self.ready()

    def ready(self, camp=None):
        """Wait until the server has confirmed every move, on this camp if one is given."""
        number = f"[data-camp='{camp}']" if camp else ""
        self.page.locator(f".board[data-state=ready]{number}").wait_for(state="attached")

    def cell(self, cell):
        return self.page.locator(f"[data-cell='{cell}']")

    def middle(self, cell):
        box = self.cell(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *cells, **options):
        """Clicks as quick as a mouse can make them, with no wait for the page in between."""
        for point in [self.middle(cell) for cell in cells]:
            self.page.mouse.click(*point, **options)

    def drag(self, start, end, **options):
        self.page.mouse.move(*self.middle(start))
        self.page.mouse.down(**options)
        self.page.mouse.move(*self.middle(end))
        self.page.mouse.up(**options)

    def press(self, name):
        """Press a button by the start of its name, in the open dialog if there is one."""
        dialog = self.page.locator("dialog[open]")
        scope = dialog if dialog.count() else self.page
        scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).click()

    def dialog(self, title):
        dialog = self.page.get_by_role("dialog", name=title)
        expect(dialog).to_be_visible()
        return dialog

    def hud(self, name):
        return self.page.locator(f"[data-hud={name}]")

    def cells(self, selector):
        return self.page.eval_on_selector_all(
            f".cell{selector}", "cells => cells.map(cell => Number(cell.dataset.cell))"
        )

    def marked(self, mark):
        return self.cells(f"[data-mark={mark}]")

    def solution(self):
        """The tents of the camp on show, worked out from nothing but what is shown."""
        rows, cols = (
            [int(clue) if clue.isdigit() else None for clue in clues.all_text_contents()]
            for line in ("row", "column")
            for clues in [self.page.locator(f"[data-line={line}] .numeral")]
        )
        level = {"rows": len(rows), "cols": len(cols), "rowClues": rows, "colClues": cols}
        [tents] = search.solutions(formats.read_level(level | {"trees": self.marked("tree")}))
        return list(tents)

    def spare_cells(self):
        return sorted(set(self.marked("empty")) - set(self.solution()))

    def download(self):
        """The run as the page saves it, and the engine's view after playing it again."""
        with self.page.expect_download() as download:
            self.press("Download")
        replay = Replay.load(json.loads(download.value.path().read_text(encoding="utf-8")))
        steps = list(replay.steps(GAME))
        assert all(verdict.ok for _, verdict in steps)
        seen = GAME.observe(replay.last_state(GAME))
        assert seen["score"] == replay.score
        return replay, seen

    def stop_time(self):
        """Freeze the page's timers, so that a busy machine cannot stretch a quick gesture."""
        self.page.clock.install()
        self.page.reload()
        self.ready()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 600)
