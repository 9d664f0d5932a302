"""Marking the board: clicks, drags, undo, and what shows when a rule is met or broken."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.camping import CALM, KNOWN, Camping
from tests.browser.chromium import PHONE

#     3 0 1 1 0
#   1 . . . . .
#   1 T . . T .
#   1 . T . . .
#   1 T . . . T
#   1 . . . . .
QUERY = f"practice&puzzle={KNOWN}"


@pytest.fixture
def camp(new_page):
    return Camping(new_page(**CALM), QUERY)


def test_no_way_of_laying_grass_pitches_a_tent(camp):
    camp.stop_time()
    camp.page.mouse.dblclick(*camp.middle(4))
    camp.click(9, button="right")
    camp.drag(20, 24)
    camp.drag(1, 3, button="right")
    camp.page.get_by_role("columnheader", name="column 2").click()
    camp.ready()
    assert camp.marked("grass") == [1, 2, 3, 4, 6, 9, 16, 20, 21, 22, 23, 24]
    replay, seen = camp.download()
    assert {action["mark"] for action in replay.actions} == {2}
    assert seen["conflicts"] == 0


def test_a_drag_leaves_tents_be_and_each_move_is_one_undo(camp):
    camp.click(0)
    camp.drag(4, 0)
    assert (camp.marked("tent"), camp.marked("grass")) == ([0], [1, 2, 3, 4])
    camp.drag(1, 2)
    camp.press("Sweep")
    camp.dialog("Sweep the board?")
    camp.press("Sweep")
    for tents, grass in [([], []), ([0], [3, 4]), ([0], [1, 2, 3, 4]), ([0], []), ([], [])]:
        camp.ready()
        assert (camp.marked("tent"), camp.marked("grass")) == (tents, grass)
        camp.page.keyboard.press("Control+z")


def test_met_clues_dim_and_each_broken_rule_has_its_own_sign_and_words(camp):
    clue = camp.page.get_by_role("rowheader", name="row 1 needs 1 tent")
    camp.click(0)
    expect(clue).to_have_class(re.compile("met"))
    camp.click(1)
    expect(clue).to_have_class(re.compile("over"))
    expect(camp.hud("conflicts")).to_have_text("1")
    expect(camp.cell(0)).to_have_accessible_name(
        "Row 1, column 1: tent, touches another tent, is in a row with too many tents"
    )
    signs = camp.cell(1).locator(".sign-ink")
    assert len({sign.get_attribute("d") for sign in signs.all()}) == 4
    camp.press("Undo")
    expect(camp.page.locator(".sign")).to_have_count(0)


def test_a_screen_readers_click_marks_a_cell(camp):
    camp.cell(0).evaluate("cell => cell.click()")
    assert camp.marked("tent") == [0]


def test_a_finger_lays_grass_by_holding_or_dragging(new_page):
    camp = Camping(new_page(**PHONE, **CALM), QUERY)
    camp.stop_time()
    screen = camp.page.context.new_cdp_session(camp.page)

    def touch(kind, *cells):
        points = [dict(zip("xy", camp.middle(cell), strict=True)) for cell in cells]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 12)
    camp.page.clock.run_for(500)
    touch("touchEnd")
    touch("touchStart", 20)
    touch("touchMove", 24)
    touch("touchEnd")
    expect(camp.cell(24)).to_have_attribute("data-mark", "grass")
    assert (camp.marked("grass"), camp.marked("tent")) == ([12, 20, 21, 22, 23, 24], [])


def test_fill_links_and_redo(camp):
    camp.press("Fill")
    assert camp.marked("grass") == [1, 2, 4, 17, 21, 22, 23]
    camp.click(6, 5)
    expect(camp.cell(5)).to_have_attribute("data-link", "right")
    camp.drag(11, 6)
    assert (camp.cells("[data-link=above]"), camp.cells("[data-link=right]")) == ([11], [])

    for _ in range(4):
        camp.page.keyboard.press("z")
    assert camp.marked("grass") == camp.marked("tent") == []
    camp.page.reload()
    camp.ready()
    for _ in range(3):
        camp.press("Redo")
    assert (len(camp.marked("grass")), camp.marked("tent")) == (7, [6])
    expect(camp.cell(5)).to_have_accessible_name(re.compile("linked to the tent"))
