"""Daily puzzles, the streak, past runs, and the file that holds them."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.camping import CALM, Camping
from tests.browser.chromium import CLIPBOARD, upload
from tests.browser.marching import GAME, Marcher

EXPORT = (Path(__file__).parents[1] / "fixtures/progress-v1.json").read_text(encoding="utf-8")


@pytest.fixture
def page(new_page):
    # Far from UTC, where the day changes for everyone.
    return new_page(**CALM, **CLIPBOARD, timezone_id="Pacific/Auckland")


def copied_result(page):
    page.get_by_role("button", name="Copy result").click()
    expect(page.get_by_text("Result copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_streak_is_kept_across_a_moved_clock_and_lost_with_a_missed_day(page, server):
    page.clock.set_fixed_time("2025-03-03T23:59:00Z")
    camp = Camping(page, "daily")
    monday = camp.marked("tree")
    camp.click(*camp.solution())
    expect(camp.dialog("Level cleared")).to_contain_text("1 day in a row")
    line, link = copied_result(page).split("\n")
    result = r"\d+.\d+ in \d+:\d\d · no conflicts · no hints"
    assert re.fullmatch(f". Tentwood daily, 3 March 2025: {result}", line)
    assert link == f"{server}/play/tentwood?daily=2025-03-03"

    page.clock.set_fixed_time("2025-03-04T00:01:00Z")
    camp.press("Home")
    lead = page.get_by_role("region", name="Play next")
    expect(lead).to_contain_text("Clear it to make 2 days in a row")
    lead.get_by_role("link").click()
    camp.ready()
    assert camp.marked("tree") != monday
    for advice in "Tier", "The solution":
        page.keyboard.press("i")
        expect(camp.guide).to_contain_text(advice)
    camp.press("Pitch them")
    camp.dialog("Level cleared")
    camp.press("Play again")
    expect(camp.hud("tents")).to_contain_text("0/")
    expect(page.locator(".click-cover")).to_have_count(0)
    camp.click(*camp.solution())
    expect(camp.dialog("Level cleared")).to_contain_text(re.compile("with hints.*2 days in a row"))

    page.goto("/progress")
    streak = page.get_by_role("region", name="Streak")
    expect(streak).to_contain_text("2 days in a row")
    page.clock.set_fixed_time("2025-03-06T00:01:00Z")
    expect(streak).to_contain_text(re.compile("No streak.*longest is 2 days"))


def test_the_daily_cavern_gives_a_result_that_names_no_move(page):
    player = Marcher(page)
    page.goto("/play/glowmarch?daily=2025-03-03")
    player.state = GAME.init(-20250303, start_at=6)
    player.shows(phase="waiting")
    page.get_by_label("Show the path").uncheck()
    for action in player.plan():
        player.do(action)
    state = player.state
    result = f"{state.homed} of {state.cavern.cohort} home · {state.score:,} points · no hints"
    assert re.fullmatch(
        f". Glowmarch daily, 3 March 2025: [●○]+ {result}\n\\S+", copied_result(page)
    )


def test_an_import_adds_past_runs_and_a_damaged_file_changes_nothing(page, check_axe):
    page.goto("/progress")
    status, data = page.locator(".transfer [role=status]"), json.loads(EXPORT)
    for content, cause in {
        EXPORT[:200].encode(): "has been cut short",
        json.dumps(data["replays"]).encode(): "is not a file of Glowwood progress",
        json.dumps(data | {"version": 2}).encode(): "comes from a newer release",
        json.dumps(data | {"days": ["2025-02-30"]}).encode(): "is damaged in its “days”",
    }.items():
        upload(page, "Import", content)
        expect(status).to_contain_text(cause)
    assert page.evaluate("Object.keys(localStorage)") == []

    worse = {key: {"medals": ["cleared"], "best": 1} for key in data["levels"]}
    upload(page, "Import", EXPORT.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(status).to_have_text("Imported 1 level, 2 days and 1 run.")
    upload(page, "Import", json.dumps(data | {"levels": worse, "days": []}).encode())
    expect(status).to_contain_text("0 days")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert json.loads(download.value.path().read_bytes()) == data
    check_axe(page)

    page.get_by_role("button", name="Submit to the leaderboard").click()
    page.get_by_label("Your name").fill("Sorrel")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Sorrel is entered with 150 points")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Watch").click()
    expect(page.locator(".board")).to_be_visible()
