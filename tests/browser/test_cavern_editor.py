"""The cavern editor, and its links."""

import json

from playwright.sync_api import expect

from glowwood import GAMES, Replay, load_pack
from tests.browser.chromium import PHONE
from tests.browser.editing import CALM, Author
from tests.browser.marching import Marcher
from tests.core.test_level_link import CAVERN_CODE

TITLE = "<img src=x> & 洞窟"


def test_a_cavern_is_drawn_playtested_and_cleared_from_its_link(new_page, check_axe):
    page = new_page(**CALM)
    author = Author(page, "glowmarch")
    author.press("Box")
    author.drag((0, 0), (17, 19))
    author.says("It needs a Spout")
    author.press("Brush")
    author.press("Air")
    author.drag((3, 9), (10, 9))
    author.press("Spout")
    author.click(3, 9)
    author.says("It needs a Haven")
    author.press("Haven")
    author.click(10, 9)
    author.fill("Cohort", "2")
    author.says("Clears itself", "2 of 2")
    author.press("Loam")
    author.click(7, 9)
    author.says("Solved, with these marks", "gnaw on column 7, row 10", "No shortcut")
    author.fill("Title", TITLE)
    level = author.level
    assert level["rows"][8:11] == ["#" * 18, "###>...o..H#######", "#" * 18]
    check_axe(page)

    author.keys("e")
    test = page.frame_locator("iframe")
    expect(test.locator("#cavern")).to_have_attribute("data-phase", "waiting")
    player = Marcher(page, real_time=True)
    player.cavern = test.locator("#cavern")
    player.pick(6, 9)
    author.keys("Space f")
    expect(test.get_by_role("dialog", name="Level cleared")).to_be_visible()
    author.keys("e")
    author.says("Proved by your clear", "2 of 2")
    proof = Replay.load(json.loads(author.download("Download the proof").read_bytes()))
    assert (proof.level, proof.last_state(GAMES["glowmarch"]).homed) == (level, 2)

    # The undo history outlasts the playtest, and the proof holds only for what was cleared.
    author.press("Undo")
    author.says("Clears itself")
    author.press("Redo")
    page.reload()
    author.says("Proved by your clear")
    link = author.share()
    assert len(link) < 300
    page.close()

    friend = Marcher(new_page(**CALM))
    friend.page.goto(link)
    friend.take_up(level)
    expect(friend.page.locator(".briefing h2")).to_have_text(TITLE)
    friend.place("gnaw", 6, 9)
    friend.start()
    friend.run_until("Level cleared")


def test_the_planner_finds_no_way_or_a_shortcut(new_page):
    author = Author(new_page(**CALM), "glowmarch", f"#level={CAVERN_CODE}")
    author.fill("Shelf", "2")
    author.says("Solved, with these marks", "2 shelves left over")
    author.fill("Shelf", "0")
    author.fill("Gnaw", "0")
    author.says("Not found", "0 of 6 get home")
    author.fill("Quota", "7")
    expect(author.page.get_by_text("Quota is a number from 1 to 6.")).to_be_visible()


def test_the_keyboard_paints_fills_mirrors_and_undoes(new_page):
    author = Author(new_page(**CALM), "glowmarch", f"#level={CAVERN_CODE}")
    steps = [
        ("5 ArrowRight ArrowRight Shift+ArrowRight+ArrowRight", "#>xxx...oo......H#"),
        ("4 f Space", "#>~~~...oo......H#"),
        ("b Delete", "#>~~....oo......H#"),
        ("m", "#H......oo....~~<#"),
        ("z Control+z", "#>~~~...oo......H#"),
        ("z z", "#>......oo......H#"),
        ("y Control+Shift+z", "#>~~~...oo......H#"),
    ]
    for keys, row in steps:
        author.keys(keys)
        assert author.level["rows"][7] == row, keys


def test_a_finger_draws_and_back_ends_a_playtest(new_page):
    page = new_page(**PHONE, **CALM)
    author = Author(page, "glowmarch", f"#level={CAVERN_CODE}")
    page.get_by_role("button", name="Loam").tap()
    author.swipe((10, 7), (13, 7))
    page.get_by_role("button", name="Spout").tap()
    author.swipe((1, 7), (4, 7))
    page.touchscreen.tap(*author.point(4, 7))
    assert author.level["rows"][7] == "#...<...oooooo..H#"
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("button", name="Playtest").tap()
    expect(page.frame_locator("iframe").locator("#cavern")).to_be_visible()
    page.go_back()
    expect(page.locator("iframe")).to_have_count(0)
    page.get_by_role("button", name="Undo").tap()
    assert author.level["rows"][7] == "#...>...oooooo..H#"


def test_drafts_save_as_a_pack_that_another_browser_opens(new_page, expected_errors):
    expected_errors.append("400")
    author = Author(new_page(**CALM), "glowmarch", f"#level={CAVERN_CODE}")
    author.press("New")
    author.fill("Seed", "7")
    author.fill("Stage", "2")
    author.page.get_by_role("button", name="Open", exact=True).click()
    expect(author.page.get_by_label("Title")).to_have_value("Stage 2 of seed 7")
    author.press("My caverns")
    author.press("Move Stage 2 of seed 7 up")
    file = author.download("Save as a pack")
    titles = ["Stage 2 of seed 7", "One wall"]
    assert [entry.title for entry in load_pack("glowmarch", file).levels] == titles

    other = Author(new_page(**CALM), "glowmarch")
    other.open_file(file.read_bytes()[:-40])
    expect(other.page.get_by_role("alert").first).to_contain_text("JSON")
    other.press("Cancel")
    other.open_file(file.read_bytes())
    expect(other.page.get_by_label("Title")).to_have_value(titles[0])
    other.press("My caverns")
    expect(other.page.locator(".draft > span > bdi")).to_have_text(titles)


def test_two_tabs_on_one_draft_keep_both_their_changes(new_page):
    one = Author(new_page(**CALM), "glowmarch", f"#level={CAVERN_CODE}")
    other = Author(one.page.context.new_page(), "glowmarch")
    one.fill("Title", "Two walls")
    expect(other.page.get_by_label("Title")).to_have_value("Two walls")
    other.fill("Curl", "3")
    expect(one.page.get_by_label("Curl", exact=True)).to_have_value("3")
    one.click(12, 7)
    assert (one.level["charges"]["curl"], one.level["rows"][7]) == (3, "#>......oo..#...H#")


def test_a_link_that_is_cut_short_says_so(new_page, expected_errors):
    expected_errors.append("400")
    page = new_page(**CALM)
    for path in ("/play/glowmarch", "/edit/glowmarch"):
        page.goto(f"{path}#level={CAVERN_CODE[:-9]}")
        expect(page.get_by_role("dialog")).to_contain_text("cut short")
