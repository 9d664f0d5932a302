"""What a player needs stays in view on a small phone, upright or on its side."""

from playwright.sync_api import expect

from tests.browser.camping import CALM, Camping
from tests.browser.chromium import PHONE, flick
from tests.browser.marching import Tapper

SCREENS = [(390, 720), (320, 568), (664, 340)]


def fits_every_screen(page, *parts):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_cavern_its_marks_the_rewind_and_the_forecast_are_in_view_together(new_page):
    page = new_page(**PHONE, **CALM)
    player = Tapper(page).begin(7, 1)
    parts = [page.locator(name) for name in (".abilities", ".transport-buttons", ".outcome")]
    fits_every_screen(page, player.cavern, player.button("Start"), player.button("Mute"), *parts)


def test_a_large_camp_fits_with_its_tools_and_zooms_for_a_finger(new_page):
    page = new_page(**PHONE, **CALM)
    camp = Camping(page, "practice&seed=7&level=40")
    fits_every_screen(page, camp.board, page.locator(".tools"), page.locator(".topbar-tools"))
    page.get_by_role("button", name="Zoom").tap()
    last = camp.marked("empty")[-1]
    assert camp.cell(last).bounding_box()["width"] >= 40
    camp.cell(last).tap()
    assert camp.marked("tent") == [last]
    expect(page.locator("[data-line=column]").last).to_be_in_viewport()
    x, y = camp.middle(last)
    flick(page, (x - 200, y), (x, y))
    expect(camp.cell(last)).not_to_be_in_viewport()


def test_no_other_page_is_wider_than_the_screen(new_page):
    page = new_page(**PHONE, **CALM)
    for path, last_part in {
        "/": ".door",
        "/campaign?game=tentwood": ".more-packs",
        "/progress": ".transfer",
        "/rules/tentwood": "table",
    }.items():
        page.goto(path)
        page.locator(last_part).first.wait_for()
        fits_every_screen(page)
