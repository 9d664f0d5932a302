"""Campaigns and other packs: the map, the medals, the hints and the links."""

import json

import pytest
from playwright.sync_api import expect

from glowwood import load_pack
from tests.browser.camping import CALM, KNOWN, Camping
from tests.browser.chromium import CLIPBOARD, upload
from tests.browser.marching import Marcher
from tests.games.glowmarch.drawing import level

CAMPS = load_pack("tentwood", "campaign")
CAVERNS = load_pack("glowmarch", "campaign")
WALL = level(">..o.H", charges={"gnaw": 1})
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def page(new_page):
    return new_page(**CALM, **CLIPBOARD)


def medals(place):
    return place.locator(".medal[data-held]")


def test_medals_survive_a_reload_an_export_and_an_import(page, new_page, check_axe):
    first, second = CAMPS.levels[:2]
    page.goto("/")
    page.get_by_role("article", name="Tentwood").get_by_role("link", name="Campaign").click()
    expect(page.locator(".stop")).to_have_count(len(CAMPS.levels))
    expect(page.locator(".stop .thumbnail").first).to_be_visible()
    check_axe(page)
    page.locator(".stop", has_text=first.title).click()
    camp = Camping(page)
    expect(camp.dialog(first.chapter)).to_contain_text(CAMPS.chapters[0].lesson)
    page.keyboard.press("Enter")
    camp.click(*camp.solution())
    expect(medals(camp.dialog("Level cleared"))).to_have_count(3)
    camp.press("Next level")
    expect(camp.guide).to_contain_text(second.title)
    page.reload()
    page.get_by_role("link", name="Map").click()
    expect(medals(page.locator(".stop", has_text=first.title))).to_have_count(3)

    page.get_by_role("link", name="Progress").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    other = new_page(**CALM)
    other.goto("/progress")
    upload(other, "Import", download.value.path().read_bytes())
    expect(other.get_by_text("Imported 1 level, 1 day and 0 runs")).to_be_visible()
    other.get_by_role("link", name=f"1 of {len(CAMPS.levels)} cleared").click()
    expect(medals(other.locator(".stop", has_text=first.title))).to_have_count(3)
    other.get_by_role("link", name="Glowwood home").click()
    expect(other.get_by_role("region", name="Play next")).to_contain_text(second.title)


def test_a_camps_hints_come_in_steps_and_cost_a_medal(page):
    entry = CAMPS.levels[1]
    camp = Camping(page, f"pack=campaign&id={entry.id}")
    page.keyboard.press("i")
    expect(camp.guide).to_contain_text(entry.idea)
    assert camp.cells("[data-lit]") == []
    page.keyboard.press("i")
    expect(camp.guide).to_contain_text("Tier 1")
    page.keyboard.press("i")
    expect(camp.guide).to_contain_text("The solution")
    assert camp.cells("[data-lit=tents]") == camp.solution()
    camp.press("Pitch them")
    expect(camp.dialog("Level cleared")).to_contain_text("clear it yourself")
    camp.press("Play again")
    expect(camp.guide).to_contain_text(entry.title)
    expect(medals(page)).to_have_count(0)

    page.keyboard.press("i")
    page.reload()
    camp.ready()
    camp.click(*camp.solution())
    expect(camp.dialog("Level cleared")).to_contain_text("No help: not yet won")
    expect(camp.dialog("Level cleared")).to_contain_text("Cleared: won")


def test_a_caverns_proof_is_its_hints_and_played_by_hand_wins_every_medal(page):
    entry = CAVERNS.levels[0]
    player = Marcher(page)
    page.goto(f"/play/glowmarch?pack=campaign&id={entry.id}")
    expect(page.get_by_role("dialog")).to_contain_text(CAVERNS.chapters[0].lesson)
    player.press("Begin")
    player.take_up(entry.level)
    [mark] = (action for action in player.plan() if action["type"] == "place")
    player.press("Hint: the idea")
    expect(page.locator(".idea")).to_have_text(entry.idea)
    player.press("Hint: the first move")
    expect(page.locator(".solution")).to_contain_text(f"column {mark['x'] + 1}, row")
    for button in "Show me a solution", "Play it for me":
        player.press(button)
    player.shows(phase="playing")
    player.press("Fast")
    player.run_until("Level cleared")
    expect(page.get_by_role("dialog")).to_contain_text("clear it yourself")
    player.press("Play again")
    player.take_up(entry.level).do(mark)
    expect(medals(page)).to_have_count(0)
    player.start()
    player.press("Fast")
    player.run_until("Level cleared")
    expect(medals(page.get_by_role("dialog"))).to_have_count(3)
    player.press("Next level")
    expect(page.locator(".briefing h2")).to_have_text(CAVERNS.levels[1].title)


def test_the_challenge_opens_from_the_map_with_a_chapter_for_each_grade(page):
    levels = load_pack("tentwood", "challenge-v1").levels
    page.goto("/campaign?game=tentwood")
    page.get_by_role("link", name="The challenge").click()
    grades = sorted({entry.grade for entry in levels})
    expect(page.locator(".chapter h2")).to_have_text([f"Grade {grade}" for grade in grades])
    expect(page.locator(".medal.par")).to_have_count(0)
    page.locator(".stop").last.click()
    camp = Camping(page)
    assert camp.marked("tree") == levels[-1].level["trees"]
    page.keyboard.press("i")
    expect(camp.guide).to_contain_text("Tier 1")


def test_a_pack_file_opens_as_a_map_and_its_link_holds_the_level(page, new_page):
    levels = [
        {"title": MARKUP, "idea": "Go through it.", "par": 1_000_000, "level": WALL},
        {"level": WALL | {"need": 9}},
    ]
    page.goto("/campaign?game=tentwood")
    pack = json.dumps({"game": "glowmarch", "name": "Mine", "levels": levels}, indent=1)
    upload(page, "Open a level or a pack", pack.replace("\n", "\r\n").encode("utf-8-sig"))
    expect(page.locator(".faults")).to_contain_text("1 level of the file cannot be played")
    expect(page.get_by_role("button", name="Copy the link")).to_have_count(0)
    expect(page.locator("canvas.thumbnail")).to_be_visible()
    player = Marcher(page)
    page.locator(".stop", has_text=MARKUP).click()
    player.take_up(WALL)

    player.press("Hint: the idea")
    expect(page.locator(".idea")).to_have_text("Go through it.")
    player.press("Hint: the first move")
    expect(page.locator(".solution")).to_contain_text("gnaw on column 3, row 1")
    player.press("Copy the link")
    expect(page.get_by_text("Whoever opens it gets this level")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    player.place("gnaw", 2, 0)
    player.start()
    player.run_until("Level cleared")
    expect(medals(page.get_by_role("dialog"))).to_have_count(1)

    friend = Marcher(new_page(**CALM))
    friend.page.goto(link)
    expect(friend.page.locator(".briefing h2")).to_have_text(MARKUP)
    friend.take_up(WALL).start()
    assert friend.so_far().level["rows"] == WALL["rows"]


def test_a_file_of_puzzles_opens_and_a_bad_one_says_why(page, expected_errors):
    expected_errors.extend(["400", "404"])
    page.goto("/campaign?game=tentwood&pack=nowhere/lost.json")
    expect(page.get_by_role("alert").first).to_contain_text("no file nowhere/lost.json")
    upload(page, "Open a level or a pack", b'{"game": "tentwood", "levels": [')
    expect(page.locator(".choice .error")).to_contain_text("mine.json")
    upload(page, "Open a level or a pack", f"{KNOWN}\n{KNOWN}\n".encode(), "two.txt")
    page.locator(".stop", has_text="Level 2").click()
    assert Camping(page).marked("tree") == [5, 8, 11, 15, 19]
