"""The home page in real Chromium."""

import pytest
from playwright.sync_api import expect

from glowwood.games import GAMES
from tests.browser.camping import CALM, Camping
from tests.browser.chromium import CLIPBOARD, PHONE

SEEDS_AS_TYPED = {
    " 42 ": 42,
    "#42": 42,
    "1,234,567": 1234567,
    "\N{MINUS SIGN}7": -7,
    "\N{FULLWIDTH DIGIT SEVEN}": 7,
    "http://localhost:8000/play/tentwood?seed=99": 99,
    "9007199254740991": 2**53 - 1,
}
NOT_SEEDS = ["1.5", "1,5", "1e3", "9007199254740992", "<b>7</b>"]


@pytest.fixture
def page(new_page):
    return new_page(**CALM, **CLIPBOARD)


def link(page, game, name):
    return page.get_by_role("article", name=game).get_by_role("link", name=name)


def test_it_offers_every_game_on_todays_seed_and_the_api_docs(page, server):
    seed = page.request.get("/ui/today").json()["seed"]
    elsewhere = []
    page.on("request", lambda sent: sent.url.startswith(server) or elsewhere.append(sent.url))
    page.goto("/")
    expect(page.get_by_role("textbox", name="Seed")).to_have_value(str(seed))
    for slug, game in GAMES.items():
        expect(link(page, game.name, "Play")).to_have_attribute("href", f"/play/{slug}?seed={seed}")
        assert str(seed) not in link(page, game.name, "Practice").get_attribute("href")
    expect(page.locator(".cover canvas")).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name="API docs").click()
    expect(page).to_have_url("/docs/api")
    assert elsewhere == []


def test_the_seed_box_takes_seeds_as_people_type_them_and_shares_them(page, server):
    page.goto("/?seed=5")
    box, play = page.get_by_role("textbox", name="Seed"), link(page, "Tentwood", "Play")
    expect(box).to_have_value("5")
    for typed in NOT_SEEDS:
        box.fill(typed)
        expect(page.locator("#seed-note")).to_contain_text("whole number")
        expect(play).to_have_count(0)
    for typed, seed in SEEDS_AS_TYPED.items():
        box.fill(typed)
        expect(play).to_have_attribute("href", f"/play/tentwood?seed={seed}")
    box.fill("7")
    page.get_by_role("button", name="Copy a link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{server}/?seed=7"


def test_a_typed_seed_outlives_a_reload_and_the_back_button(page):
    page.goto("/")
    box = page.get_by_role("textbox", name="Seed")
    box.fill("42")
    page.reload()
    expect(box).to_have_value("42")
    link(page, "Tentwood", "Play").click()
    expect(page).to_have_url("/play/tentwood?seed=42")
    page.go_back()
    expect(box).to_have_value("42")


def test_a_page_left_open_past_midnight_offers_the_new_day(page):
    today = {"date": "2025-03-03", "seed": 20250303}
    page.route("**/ui/today", lambda route: route.fulfill(json=today))
    page.clock.install(time="2025-03-03T23:50:00Z")
    page.goto("/")
    play, daily = link(page, "Tentwood", "Play"), link(page, "Tentwood", "Daily puzzle")
    expect(play).to_have_attribute("href", "/play/tentwood?seed=20250303")
    today.update(date="2025-03-04", seed=20250304)
    page.clock.fast_forward("11:00")
    expect(play).to_have_attribute("href", "/play/tentwood?seed=20250304")
    expect(daily).to_have_attribute("href", "/play/tentwood?daily=2025-03-04")

    box, note = page.get_by_role("textbox", name="Seed"), page.locator("#seed-note")
    box.fill("20250303")
    expect(note).to_contain_text("will not reach today's daily board")
    box.fill("20250305")
    assert "20250305" not in link(page, "Tentwood", "Practice").get_attribute("href")


def test_it_offers_to_resume_a_run(page):
    run = Camping(page, "seed=7")
    tent = run.solution()[0]
    run.click(tent)
    page.get_by_role("link", name="Glowwood home").click()
    expect(page.get_by_role("region", name="Play next")).to_contain_text("Tentwood, camp 1")
    link(page, "Tentwood", "Resume seed 7: camp 1").click()
    expect(run.cell(tent)).to_have_attribute("data-mark", "tent")


def test_it_fits_a_phone_and_axe_finds_nothing_serious(new_page, check_axe):
    page = new_page(**PHONE, **CALM)
    page.goto("/")
    expect(link(page, "Tentwood", "Play")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    check_axe(page)
