"""Tentwood's practice mode in real Chromium."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from glowwood.games.tentwood import camps, deductions, formats
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.tiers import TIER_NAMES, TOP_TIER
from tests.browser.camping import CALM, KNOWN, Camping
from tests.browser.chromium import DESKTOP, PHONE
from tests.games.tentwood.puzzles import DEEP


def test_why_leads_to_the_end_of_a_top_tier_camp(page):
    level = next(camp for camp in range(1, 100) if camps.tier_of_camp(camp) == TOP_TIER)
    camp = Camping(page, f"practice&seed=7&level={level}")
    puzzle, titles = camps.generate(7, level), set()
    while True:
        page.keyboard.press("w")
        page.locator(".board.advised, .board.solved").wait_for()
        shown = page.evaluate(
            """() => {
                const cells = (selector) =>
                    [...document.querySelectorAll(selector)].map((cell) => +cell.dataset.cell);
                return {
                    marks: ["tent", "grass"].map((mark) => cells(`[data-mark=${mark}]`)),
                    lit: cells("[data-lit]"),
                    title: document.querySelector(".guide h2").textContent,
                    sentence: document.querySelector(".guide p")?.textContent,
                };
            }"""
        )
        if not shown["lit"]:
            break
        step = deductions.next_step(puzzle, *shown["marks"])
        assert shown["sentence"] == step.sentence
        assert set(shown["lit"]) == {*step.because, *step.tents, *step.grass}
        titles.add(shown["title"])
    assert f"Tier {TOP_TIER}: {TIER_NAMES[TOP_TIER]}" in titles

    replay, seen = camp.download()
    assert (replay.start_at, seen["campsSolved"], seen["lastCamp"]["hintsUsed"]) == (level, 1, 0)
    assert all(action["type"] == "setMark" for action in replay.actions)
    camp.press("Next camp")
    camp.ready(level + 1)


def test_a_deep_what_if_is_shown_step_by_step(page):
    steps = list(deductions.walkthrough(DEEP))
    at, step = next((at, step) for at, step in enumerate(steps) if step.chain)
    camp = Camping(page, f"practice&puzzle={formats.WRITERS['tatham'](DEEP)}")
    for each in steps[: at + 1]:
        page.keyboard.press("w")
        expect(camp.guide).to_contain_text(each.sentence)
    marked = camp.marked("grass")

    for number, link in enumerate(step.chain, 1):
        camp.press("Next" if number > 1 else "Show how")
        expect(camp.guide).to_contain_text(f"{number} of {len(step.chain)}. {link.sentence}")
    supposed = {cell for link in step.chain for cell in link.tents + link.grass}
    assert camp.cells(":has(.ghost)") == sorted(supposed)
    assert camp.cells("[data-lit=clear]") == list(step.chain[-1].because)
    camp.press("Back")
    expect(camp.guide).to_contain_text(step.chain[-2].sentence)

    camp.press("Rule it out")
    assert camp.marked("grass") == sorted([*marked, *step.grass])
    assert camp.cells(":has(.ghost)") == []


def test_why_points_at_a_mistake_which_a_reload_keeps(page):
    camp = Camping(page, f"practice&puzzle={KNOWN}")
    camp.click(0, button="right")
    page.reload()
    camp.ready()
    camp.press("Why?")
    expect(camp.guide).to_contain_text(
        "The grass at row 1 column 1 covers a cell that needs a tent"
    )
    assert camp.cells("[data-lit]") == [0]
    camp.press("Clear it")
    assert camp.marked("grass") == camp.cells("[data-lit]") == []


def test_any_camp_any_size_and_tier_or_a_pasted_puzzle(page, expected_errors):
    expected_errors.append("400")
    camp = Camping(page, "practice&seed=7&level=1")

    def choose(verb, **fields):
        page.keyboard.press("n")
        dialog = camp.dialog("Choose a puzzle")
        for label, text in fields.items():
            dialog.get_by_label(label).and_(page.locator(".input")).fill(text)
        camp.press(verb)

    choose("Go", Seed=" 1,234 ", Camp="9")
    camp.ready(9)
    assert camp.marked("tree") == list(camps.generate(1234, 9).trees)

    page.keyboard.press("n")
    camp.dialog("Choose a puzzle").get_by_label("Tier").select_option("3")
    choose("Make", Rows="6", Columns="11")
    camp.ready(1)
    seed = int(re.search(r"seed=(\d+)", page.url)[1])
    assert camp.marked("tree") == list(camps.make(6, 11, 3, seed).trees)

    choose("Load", Tatham="<b>5x5</b>")
    expect(page.get_by_role("form", name="From elsewhere").get_by_role("alert")).not_to_be_empty()
    expect(page.get_by_label("Tatham")).to_have_value("<b>5x5</b>")
    choose("Load", Tatham=formats.WRITERS["puzzlink"](formats.read_level(KNOWN)))
    expect(page.locator(".cell")).to_have_count(25)
    assert camp.marked("tree") == [5, 8, 11, 15, 19]


def test_practice_does_not_offer_todays_seed(page, expected_errors):
    expected_errors.append("400")
    seed = page.request.get("/ui/today").json()["seed"]
    page.goto(f"/play/tentwood?practice&seed={seed}&level=1")
    expect(page.get_by_role("dialog")).to_contain_text("kept for ranked runs")
    expect(page.locator(".board")).to_have_count(0)
    expect(page.get_by_label("Seed", exact=True)).not_to_have_value(str(seed))


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_tall_and_wide_grids_fit(new_page, screen):
    page = new_page(**screen, **CALM)
    for rows, cols in [(30, 4), (4, 30)]:
        clues = [(1,) + (0,) * (rows - 1), (0, 1) + (0,) * (cols - 2)]
        text = formats.WRITERS["tatham"](Puzzle(rows, cols, (0,), *clues))
        camp = Camping(page, f"practice&puzzle={quote(text)}")
        for part in (camp.board, page.locator(".tools")):
            expect(part).to_be_in_viewport(ratio=1)
        camp.click(rows * cols - 1, button="right")
        assert camp.marked("grass") == [rows * cols - 1]


def test_axe_finds_nothing_serious_in_practice_on_a_phone(new_page, check_axe):
    camp = Camping(new_page(**PHONE, **CALM), f"practice&puzzle={KNOWN}")
    camp.press("Why?")
    expect(camp.guide).to_contain_text("Tier 1")
    check_axe(camp.page)
    camp.press("New puzzle")
    camp.dialog("Choose a puzzle")
    check_axe(camp.page)
