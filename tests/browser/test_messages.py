"""The pages say what is happening, say it truly, and say it in a player's words."""

import json
import re

from playwright.sync_api import expect

from glowwood.games.glowmarch.scoring import CLOCK_SECOND_POINTS
from glowwood.games.tentwood import scoring
from tests.browser.camping import Camping
from tests.browser.marching import Marcher
from tests.games.glowmarch.drawing import level


def test_a_tree_that_cannot_be_paired_is_lit_and_named_until_the_tents_change(page):
    camp = Camping(page, "seed=8")
    camp.click(5, 9, 16, 18)
    expect(camp.guide).to_contain_text(re.compile("Not yet paired.*row 1 column 4"))
    assert 3 in camp.cells(".unpaired")
    camp.click(5, button="right")
    expect(camp.guide).to_contain_text("Camp 1, worth")
    assert camp.cells(".unpaired") == []


def test_a_hint_shows_its_whole_price_and_undo_cannot_take_it(page):
    camp = Camping(page, "seed=7")
    first, second, third, *rest = camp.solution()
    hint = page.get_by_role("button", name="Hint")
    expect(hint).to_contain_text("\N{MINUS SIGN}490")
    camp.click(first)
    camp.press("Hint")
    expect(hint).to_contain_text("\N{MINUS SIGN}20 · 2 left")
    camp.click(third)
    for _ in range(3):
        page.keyboard.press("z")
    camp.ready()
    assert camp.marked("tent") == [first, second]

    camp.click(third, *rest)
    camp.ready(2)
    expect(camp.guide).to_contain_text("Camp 1 is pitched")
    camp.click(camp.solution()[0], button="right")
    expect(camp.guide).to_contain_text("Camp 2, worth")


def test_a_tab_hidden_just_after_the_first_tent_pauses(page, set_hidden):
    camp = Camping(page, "seed=7")
    camp.stop_time()
    camp.click(camp.solution()[0])
    set_hidden(page, True)
    camp.dialog("Paused")


def test_a_frozen_server_is_said_and_stops_the_daylight(page, freeze_server):
    camp = Camping(page, "seed=7")
    camp.click(camp.solution()[0], button="right")
    camp.ready()
    freeze_server(page, "/ui/|/healthz")
    camp.dialog("Lost the server")
    # A timer of the page's own fires only after the one that redraws the clock.
    page.evaluate("new Promise((wake) => setTimeout(wake, 100))")
    left = camp.hud("time").inner_text()
    page.wait_for_timeout(1200)
    assert camp.hud("time").inner_text() == left


def test_a_wasted_gnaw_is_taught_explained_and_followed_by_a_retry(page):
    cavern = level(">..o.H", charges={"gnaw": 1}, clockTicks=1200)
    player = Marcher(page, taught=False).load(cavern)
    for _ in range(2):
        player.press("Next")
    expect(page.get_by_role("dialog")).to_contain_text("only if loam is in the very next cell")
    player.press("Skip")
    expect(page.locator(".click-cover")).to_have_count(0)
    page.keyboard.press("r")
    expect(page.get_by_role("alert")).to_have_text("The march has not begun. Press Start.")

    player.place("gnaw", 1, 0)
    player.start()
    player.run_to(15)
    expect(page.get_by_role("alert")).to_contain_text("A gnaw must touch the loam")
    expect(page.locator(".prompt")).to_contain_text("No marks are left")
    player.press("Try again")
    player.shows(phase="stageIntro")

    player.place("gnaw", 2, 0)
    player.start()
    player.run_until("Level cleared")
    seconds = int(player.gauge("clock").inner_text().split(":")[1])
    paid = page.locator(".tally > div", has_text="Time left")
    expect(paid).to_contain_text(f"+{seconds * CLOCK_SECOND_POINTS}")


def test_the_engines_refusals_come_in_a_players_words(page, expected_errors):
    expected_errors.append("400")
    tomorrow = page.request.get("/ui/today").json()["seed"] // 10_000 * 10_000 + 10_101
    for query, words in {
        f"practice&seed={tomorrow}": "This is a later day's seed",
        "practice&seed=7&level=99999999999": "The stage must be",
        "daily=2999-01-01": "This puzzle opens on 1 January 2999",
    }.items():
        page.goto(f"/play/glowmarch?{query}")
        expect(page.get_by_role("dialog")).to_contain_text(words)
    player = Marcher(page).begin(7, 1)
    player.choose_file(json.dumps(level(">H", cohort="ten")).encode())
    expect(page.get_by_role("dialog")).to_contain_text("“cohort” must be a whole number, not text")


def test_the_help_leads_to_rules_with_pictures_and_the_engines_numbers(page, check_axe):
    Camping(page, "seed=7").press("How to play")
    page.get_by_role("link", name="full rules").click()
    expect(page.get_by_role("img", name="Tents touch")).to_be_visible()
    starry = page.get_by_role("row", name="Starry Night")
    expect(starry).to_contain_text(str(scoring.STARRY_NIGHT_POINTS))
    check_axe(page)
    page.goto("/rules/glowmarch")
    expect(page.get_by_role("img", name="Gnaw").locator("canvas")).to_be_visible()
    assert not re.search("undefined|NaN|`", page.locator("main").inner_text())
    check_axe(page)
