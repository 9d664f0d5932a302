"""Ranked Tentwood in real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.camping import CALM, Camping
from tests.browser.chromium import PHONE

PLAY = "**/ui/tentwood/play"


@pytest.fixture
def run(new_page):
    return Camping(new_page(**CALM), "seed=7")


def ticks(replay):
    return sum(action["count"] for action in replay.actions if action["type"] == "tick")


def start_the_clock(run):
    run.click(run.spare_cells()[0], button="right")
    run.ready()


def test_six_camps_by_real_clicks_with_a_reload_midway(run, add_delay):
    add_delay(run.page)
    for camp in range(1, 7):
        run.ready(camp)
        first, *rest = run.solution()
        run.click(first)
        if camp == 4:
            run.page.reload()
            run.dialog("Welcome back")
            run.press("Resume")
            assert run.marked("tent") == [first]
        run.click(*rest)
    expect(run.guide).to_contain_text("Starry Night+400")
    expect(run.guide).to_contain_text("Full Camp+160")
    run.ready(7)
    expect(run.hud("score")).to_have_text("2,000")

    run.press("End run")
    run.dialog("End the run?")
    run.press("End run")
    expect(run.dialog("The run is over")).to_contain_text("2,000 points")
    replay, seen = run.download()
    assert (seen["status"], seen["campsSolved"], seen["score"]) == ("done", 6, 2000)
    assert ticks(replay) > 0
    expect(run.page.get_by_label("Your name")).to_be_visible()


def test_moves_show_before_the_server_answers_and_none_lands_on_the_next_camp(run):
    run.stop_time()
    solution, spare = run.solution(), run.spare_cells()
    waiting = []
    run.page.route(PLAY, lambda route: waiting.append(route))
    run.click(*solution)
    run.click(*spare[:3], button="right")
    assert (run.marked("tent"), run.marked("grass")) == (solution, spare[:3])

    run.page.unroute(PLAY)
    expect(run.board).to_have_attribute("data-state", "over")
    # For as long as the clicks keep coming, the next camp stays away.
    for _ in range(10):
        run.click(spare[3])
        run.page.clock.run_for(300)
    expect(run.board).to_have_attribute("data-camp", "1")
    run.page.clock.resume()
    run.ready(2)
    replay, seen = run.download()
    assert [action["cell"] for action in replay.actions if "cell" in action] == solution
    assert (seen["camp"], any(seen["marks"])) == (2, False)


def test_daylight_drains_in_real_time_from_the_first_move_but_not_while_hidden(run, set_hidden):
    run.stop_time()
    run.page.clock.run_for(5_000)
    start_the_clock(run)
    expect(run.hud("time")).to_have_text("2:30")
    run.page.clock.run_for(10_100)
    expect(run.hud("time")).to_have_text("2:20")

    set_hidden(run.page, True)
    run.page.clock.run_for(5_000)
    set_hidden(run.page, False)
    run.dialog("Paused")
    expect(run.board).to_be_hidden()
    run.press("Resume")
    run.page.clock.run_for(2_000)
    run.press("Hint")
    run.ready()
    replay, seen = run.download()
    assert ticks(replay) == 1500 - seen["daylightTicks"] == 120


def test_the_run_ends_at_nightfall_and_its_ending_outlives_a_reload(run):
    start_the_clock(run)
    run.page.evaluate(
        """() => {
            const now = performance.now.bind(performance);
            performance.now = () => now() * 100;
        }"""
    )
    run.dialog("Night has fallen")
    run.page.reload()
    run.dialog("Night has fallen")
    replay, seen = run.download()
    assert (seen["status"], ticks(replay)) == ("done", 1500)

    run.press("Play again")
    expect(run.hud("time")).to_have_text("2:30")


def test_a_lost_server_pauses_the_run_and_loses_no_move(run, expected_errors):
    expected_errors.append("net::ERR")
    start_the_clock(run)
    tent = run.solution()[0]
    run.page.route(
        PLAY,
        lambda route: route.abort() if "setMark" in route.request.post_data else route.continue_(),
    )
    run.click(tent)
    run.dialog("Lost the server")
    run.page.keyboard.press("Escape")
    run.page.keyboard.press("Escape")
    run.dialog("Lost the server")

    run.page.unroute(PLAY)
    run.dialog("The server is back")
    run.press("Resume")
    run.ready()
    assert run.download()[1]["marks"][tent] == 1


def test_only_the_first_skip_warns_of_the_leaderboard(run):
    run.press("Hint")
    expect(run.guide).to_contain_text("a tent belongs here")
    expect(run.page.get_by_role("button", name="Hint")).to_contain_text("−20 · 2 left")  # noqa: RUF001
    run.click(*run.solution()[1:])
    run.ready(2)
    expect(run.guide).to_contain_text("1 hint")

    run.press("Break camp")
    expect(run.dialog("Break camp?")).to_contain_text("before your first skip: 60 points")
    run.press("Keep playing")
    assert run.download()[1]["camp"] == 2
    run.press("Break camp")
    run.dialog("Break camp?")
    run.press("Break camp")
    run.ready(3)
    run.press("Break camp")
    expect(run.dialog("Break camp?")).not_to_contain_text("leaderboard")
    run.press("Break camp")
    run.ready(4)


def test_a_camp_by_keyboard_alone(run):
    keys = run.page.keyboard
    cols = run.page.locator("[data-line=column]").count()
    keys.press("ArrowDown")
    for index, tent in enumerate(run.solution()):
        row, col = divmod(tent, cols)
        for key in ["Home", "PageUp", *["ArrowDown"] * row, *["ArrowRight"] * col]:
            keys.press(key)
        expect(run.cell(tent)).to_be_focused()
        if index == 0:
            for key, mark in [("g", "grass"), ("z", "empty"), ("t", "tent"), ("Delete", "empty")]:
                keys.press(key)
                expect(run.cell(tent)).to_have_accessible_name(
                    f"Row {row + 1}, column {col + 1}: {mark}"
                )
        keys.press("Space")
    run.ready(2)
    expect(run.cell(0)).to_be_focused()
    for key, title in [
        ("e", "End the run?"),
        ("Tab", "End the run?"),
        ("Enter", "The run is over"),
    ]:
        keys.press(key)
        run.dialog(title)


def test_a_camp_by_touch_on_a_phone(new_page):
    run = Camping(new_page(**PHONE, **CALM), "seed=7")
    spare = run.spare_cells()[0]
    brush = run.page.get_by_role("button", name="Grass")
    brush.tap()
    run.cell(spare).tap()
    assert (run.marked("grass"), run.marked("tent")) == ([spare], [])
    brush.tap()
    for tent in run.solution():
        run.cell(tent).tap()
    run.ready(2)
    expect(run.hud("score")).to_have_text("150")
    assert run.page.evaluate("document.documentElement.scrollWidth") == 390


def test_reduced_motion_and_mute_are_honoured(new_page):
    run = Camping(new_page(**CALM, sound=True), "seed=7")

    def sounds_of_a_move():
        run.page.evaluate(
            """() => {
                window.sounds = 0;
                AudioScheduledSourceNode.prototype.stop = () => window.sounds++;
            }"""
        )
        run.click(run.solution()[0])
        return run.page.evaluate("window.sounds")

    run.press("Mute")
    run.page.reload()
    run.ready()
    assert sounds_of_a_move() == 0
    assert run.page.evaluate("document.getAnimations().length") == 0
    run.press("Mute")
    assert sounds_of_a_move() > 0
    run.page.emulate_media(reduced_motion="no-preference")
    assert run.page.evaluate("document.getAnimations().length") > 0


def test_axe_finds_nothing_serious_in_play_or_at_the_end(run, check_axe):
    run.click(*run.solution())
    run.ready(2)
    run.click(*run.spare_cells()[:2])
    expect(run.guide).to_contain_text("A conflict")
    check_axe(run.page)
    run.press("How to play")
    check_axe(run.page)
    run.press("Got it")
    run.press("End run")
    run.dialog("End the run?")
    run.press("End run")
    run.dialog("The run is over")
    check_axe(run.page)
