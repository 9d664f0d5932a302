"""The camp editor, its links, and the worksheet."""

import json
import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.editing import CALM, Author
from tests.core.test_level_link import CAMP, CAMP_CODE

# A draft as version 1 stores it.
DRAFT = {
    "version": 1,
    "title": "Corners",
    "author": "",
    "design": {
        "level": {
            "rows": 3,
            "cols": 3,
            "trees": [1, 7],
            "rowClues": [1, 0, 1],
            "colClues": [1, 0, 1],
        },
        "tents": [0, 8],
    },
    "clear": [],
    "order": 1,
    "changed": 1800000000000,
}


def cells(page, selector):
    return page.eval_on_selector_all(
        f".cell{selector}", "cells => cells.map(cell => Number(cell.dataset.cell))"
    )


def pitch(board, tents):
    board.locator(".board[data-state=ready]").wait_for()
    for cell in tents:
        board.locator(f"[data-cell='{cell}']").click()
    expect(board.get_by_role("dialog", name="Level cleared")).to_be_visible()


def test_a_camp_is_drawn_playtested_and_cleared_from_its_link(new_page, check_axe):
    page = new_page(**CALM)
    author = Author(page, "tentwood")
    author.fill("Rows", "4")
    author.fill("Columns", "4")
    author.drag((1, 0), (0, 0))
    author.drag((3, 2), (3, 1))
    author.click(0, 3)
    author.says("Not finished", "Trees: 3. Tents: 2.")
    author.click(1, 3, button="right")
    author.says("One solution", "Grade 1 of 5")
    page.get_by_title("Hide the clue of row 3").click()
    author.fill("Title", CAMP.title)
    assert author.level == CAMP.level
    check_axe(page)

    author.keys("e")
    pitch(page.frame_locator("iframe"), [0, 7, 13])
    author.keys("e")
    author.says("One solution", "You have cleared it yourself")
    page.reload()
    link = author.share()

    friend = new_page(**CALM)
    friend.goto(link)
    expect(friend.locator(".briefing h2")).to_have_text(CAMP.title)
    pitch(friend, [0, 7, 13])


def test_a_stored_draft_opens_and_shows_where_two_solutions_differ(new_page, expected_errors):
    expected_errors.append("400")
    page = new_page(**CALM)
    page.add_init_script(f"localStorage['glowwood.draft.tentwood.1'] ??= '{json.dumps(DRAFT)}'")
    author = Author(page, "tentwood")
    author.says("More than one solution")
    assert cells(page, "[data-lit]") == [0, 2, 6, 8]
    author.press("Share")
    expect(page.get_by_text("This camp cannot be played yet.")).to_be_visible()


def test_a_puzzle_is_copied_from_paper_by_keyboard(new_page):
    page = new_page(**CALM)
    author = Author(page, "tentwood")
    author.fill("Rows", "4")
    author.fill("Columns", "4")
    page.get_by_label("Typed in").check()
    page.get_by_label("Column 1 clue").focus()
    page.keyboard.type("1101" + "11 2")
    author.keys("ArrowRight Space ArrowDown ArrowDown ArrowRight ArrowRight Space")
    author.keys("ArrowDown ArrowLeft ArrowLeft ArrowLeft Space")
    author.says("No solution")
    page.get_by_label("Row 4 clue").focus()
    page.keyboard.type("1")
    author.says("One solution")
    assert author.level == CAMP.level
    assert cells(page, "[data-mark=tent]") == []
    page.get_by_label("Show the solution").check()
    assert cells(page, "[data-mark=tent]") == [0, 7, 13]


def test_a_finger_changes_a_pasted_puzzle(new_page):
    page = new_page(**PHONE, **CALM)
    author = Author(page, "tentwood")
    author.press("New")
    page.locator("textarea").fill("  1 1 0 1\r\n1 . T . .\r\n1 . . . .\r\n0 . . . T\r\n1 T . . .")
    author.press("Read")
    author.says("One solution")
    page.get_by_label("Follow the tents").tap()
    expect(page.locator(".cell[data-mark=tent]")).to_have_count(3)
    author.fill("Columns", "6")
    page.evaluate("scrollTo(0, 0)")
    author.swipe((5, 2), (5, 3))
    assert author.level["trees"] == [1, 15, 17, 18]
    assert (author.level["rowClues"], author.level["colClues"]) == (
        [1, 1, 0, 2],
        [1, 1, 0, 1, 0, 1],
    )


def sheets_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_a_worksheet_prints_its_puzzles_and_then_their_answers(new_page, check_axe):
    page = new_page(**CALM)
    author = Author(page, "tentwood", f"#level={CAMP_CODE}")
    author.press("Print")
    expect(page.locator("figcaption").first).to_contain_text(CAMP.title)
    places = "tents => tents.map(tent => tent.getAttribute('transform'))"
    tents = page.eval_on_selector_all(".answers .tent", places)
    assert tents == ["translate(0 0)", "translate(3 1)", "translate(1 3)"]
    check_axe(page)

    author.press("Add puzzles")
    order = page.get_by_role("form", name="From a seed")
    for label, text in {"Seed": "7", "Camp": "1", "How many": "7"}.items():
        order.get_by_label(label).fill(text)
    order.get_by_role("button").click()
    expect(page.locator(".options")).to_contain_text("8 puzzles")
    page.get_by_label("Puzzles on a page").select_option("6")
    page.reload()
    expect(page.locator(".sheet:not(.answers) figure")).to_have_count(8)
    expect(page.locator(".sheet:not(.answers) .tent")).to_have_count(0)
    assert [sheets_printed(page, paper) for paper in ("A4", "Letter")] == [3, 3]

    page.emulate_media(media="print")
    colours = page.eval_on_selector_all(
        ".sheet, .sheet *:not(button, button *)",
        """parts => parts.map(part => getComputedStyle(part))
            .flatMap(style => [style.color, style.backgroundColor, style.fill, style.stroke])""",
    )
    assert set(colours) == {"rgb(0, 0, 0)", "rgb(255, 255, 255)", "rgba(0, 0, 0, 0)", "none"}
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".options")).to_be_hidden()
