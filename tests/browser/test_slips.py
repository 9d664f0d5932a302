"""A slip of the hand costs nothing, and the games' controls work in every state."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.camping import CALM, KNOWN, Camping
from tests.browser.chromium import PHONE, flick
from tests.browser.marching import Marcher, Tapper, stamped
from tests.browser.test_glowmarch_practice import POOL
from tests.games.glowmarch.drawing import level


@pytest.fixture
def camp(new_page):
    return Camping(new_page(**CALM), "seed=7")


@contextmanager
def in_one_moment(page):
    """Stop the clock that times a double click, so that a busy machine cannot part its halves."""
    session = page.context.new_cdp_session(page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    yield
    session.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(page.locator(".click-cover")).to_have_count(0)


def middle(button):
    """Where to click, once the button can take a click."""
    button.click(trial=True)
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves(replay):
    return [move[1] for move in stamped(replay)]


def test_a_double_tap_on_start_keeps_the_marks(new_page):
    page = new_page(**PHONE, **CALM)
    player = Tapper(page).begin(7)
    player.do(player.plan()[0])
    box = player.button("Start").bounding_box()
    start = box["x"] + 12, box["y"] + box["height"] - 12
    with in_one_moment(page):
        page.touchscreen.tap(*start)
        player.shows(phase="playing", settled=True)
        under = (
            "([x, y]) => document.elementsFromPoint(x, y).find(e => e.matches('button')).innerText"
        )
        assert page.evaluate(under, start).strip() == "Retry"
        page.touchscreen.tap(*start)
    assert moves(player.so_far()) == ["place", "start"]


def test_a_tap_counts_straight_after_a_flick_across_either_board(new_page):
    page = new_page(**PHONE, **CALM)
    player = Tapper(page).begin(7)
    start = middle(player.button("Start"))
    flick(page, player.point(2, 0), player.point(15, 0))
    page.touchscreen.tap(*start)
    player.shows(phase="playing")

    camp = Camping(page, f"practice&puzzle={KNOWN}")
    fill = middle(page.get_by_role("button", name="Fill"))
    flick(page, camp.middle(20), camp.middle(24))
    page.touchscreen.tap(*fill)
    expect(camp.cell(1)).to_have_attribute("data-mark", "grass")


def test_a_double_click_on_a_dialogs_button_stays_off_the_cavern(new_page):
    page = new_page(**CALM)
    player = Marcher(page).load(level(">................H " + ".................. " * 19))
    player.press("Puffcap")
    player.press("How to play")
    button = middle(page.get_by_role("dialog").get_by_role("button").first)
    with in_one_moment(page):
        page.mouse.click(*button)
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.mouse.click(*button)
    player.start()
    assert moves(player.so_far()) == ["start"]
    # The same click on its own does place a mark.
    page.mouse.click(*button)
    assert moves(player.so_far()) == ["start", "place"]


def test_ending_a_lost_run_asks_first_and_a_double_click_does_not_answer(new_page):
    page = new_page(**CALM)
    player = Marcher(page).begin(7)
    player.start()
    player.press("Fast")
    player.run_until("Out of time|Too few came home")
    end = middle(page.get_by_role("dialog").get_by_role("button", name="End run"))
    with in_one_moment(page):
        page.mouse.click(*end)
        question = page.get_by_role("dialog", name="End this run?")
        box = question.get_by_role("button", name="End run").bounding_box()
        page.mouse.click(box["x"] + 9, box["y"] + 9)
    player.press("Keep playing")
    player.press("Retry")
    assert moves(player.so_far()) == ["start", "retry"]


def test_a_mouse_alone_places_a_mark_during_steady_and_p_pauses_and_resumes(new_page):
    page = new_page(**CALM)
    player = Marcher(page).begin(7)
    mark = player.plan()[0]
    player.start()
    player.press("Steady")
    player.let_pass(1010)
    player.place(mark["ability"], mark["x"], mark["y"])
    player.press("Steady")
    player.let_pass(500)
    player.shows(tick=25)

    page.keyboard.press("p")
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    player.let_pass(500)
    page.keyboard.press("p")
    player.let_pass(500)
    player.shows(tick=40)
    assert stamped(player.so_far())[1:] == [
        (0, "setPace", "steady"),
        (10, *mark.values()),
        (10, "setPace", "normal"),
    ]


def test_keys_work_from_the_slider_and_a_solution_plays_on_after_a_rewind(new_page):
    page = new_page(**CALM)
    player = Marcher(page).load(POOL)
    player.press("Hint: the first move")
    player.press("Show me a solution")
    player.press("Play it for me")
    player.run_to(20)
    slider = page.get_by_role("slider", name="Rewind")
    slider.fill("10")
    slider.press("ArrowLeft")
    player.shows(tick=9)
    slider.press("f")
    expect(player.button("Fast")).to_have_attribute("aria-pressed", "true")
    slider.press("p")
    player.run_until("Level cleared")
    expect(page.get_by_role("dialog")).to_contain_text("That was the solution")


def test_a_double_click_on_grass_only_lifts_it(camp):
    page, (cell, *_) = camp.page, camp.spare_cells()
    camp.click(cell, button="right")
    page.mouse.dblclick(*camp.middle(cell))
    camp.ready()
    assert (camp.marked("tent"), camp.marked("grass")) == ([], [])


def test_a_double_click_buys_one_hint(camp):
    page = camp.page
    hint = middle(page.get_by_role("button", name="Hint"))
    with in_one_moment(page):
        page.mouse.click(*hint)
        expect(page.locator(".cell[data-mark=tent]")).to_have_count(1)
        page.mouse.click(*hint)
    camp.ready()
    assert moves(camp.download()[0]) == ["hint"]


def test_no_key_near_g_costs_anything_and_sweep_and_every_skip_ask_first(camp):
    page, (tent, *_) = camp.page, camp.solution()
    camp.click(tent)
    camp.ready()
    for key in "bh":
        page.keyboard.press(key)
    page.keyboard.press("s")
    camp.dialog("Sweep the board?")
    page.keyboard.press("Enter")
    assert camp.marked("tent") == [tent]

    for number, answer in [(1, "Break camp"), (2, "Keep playing")]:
        camp.ready(number)
        camp.press("Break camp")
        camp.dialog("Break camp?")
        camp.press(answer)
    assert moves(camp.download()[0]) == ["setMark", "breakCamp"]

    page.keyboard.press("p")
    camp.dialog("Paused")
    page.keyboard.press("p")
    expect(page.get_by_role("dialog")).to_have_count(0)
