"""Ranked runs of Glowmarch, on the ladder's own caverns, with moves from the planner."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.browser.marching import Marcher, Tapper, Typist, stamped

SEED = 7


def test_two_stages_are_cleared_by_clicks_with_a_reload_midway(page, add_delay):
    add_delay(page)
    player = Marcher(page).begin(2)
    player.finish_stage(player.plan())
    expect(page.locator(".tally .total dd")).to_have_text(f"+{player.state.stage_score:,}")
    player.next_cavern()

    actions = player.plan()
    while player.state.spawned == 0:
        player.do(actions.pop(0))
    tick = player.tick
    page.reload()
    player.shows(tick=tick, settled=True)
    if player.state.phase == "playing":
        player.press("Resume")
        player.press("Fast")
    player.finish_stage(actions)
    player.next_cavern()

    assert player.end_run().score == player.state.score
    page.get_by_label("Your name").fill("Moss")
    player.press("Submit")
    expect(page.get_by_text(f"is entered with {player.state.score:,} points")).to_be_visible()


def test_a_stage_is_cleared_by_touch_on_a_narrow_screen_with_sound_and_motion(new_page):
    phone = new_page(**PHONE, sound=True)
    player = Tapper(phone).begin(SEED)
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    for part in (player.cavern, player.button("Start"), player.button("Undo")):
        expect(part).to_be_in_viewport(ratio=0.99)
    player.finish_stage(player.plan())


def test_the_lesson_and_a_stage_take_only_the_keyboard(page):
    player = Typist(page, taught=False).begin(SEED)
    for name in ("Next", "Next", "Next", "Play"):
        player.press(name)
    player.finish_stage(player.plan())
    player.next_cavern()
    page.reload()
    player.shows(phase="stageIntro")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_page_stops_short_of_a_losing_tick_and_offers_retry(page):
    player = Marcher(page).begin(SEED)
    player.start()
    player.press("Fast")
    player.run_until("Out of time|Too few came home")
    player.shows(phase="playing")
    lost_at = player.tick
    player.press("Retry")
    player.shows(phase="stageIntro")
    assert stamped(player.end_run()) == [(0, "start"), (lost_at, "retry"), (lost_at, "endRun")]


def test_a_hidden_tab_and_a_lost_server_pause_the_run_and_lose_nothing(
    page, set_hidden, expected_errors
):
    player = Marcher(page).begin(SEED)
    mark = next(action for action in player.offered() if action["type"] == "place")
    player.start()
    player.run_to(1)
    set_hidden(page, True)
    expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    set_hidden(page, False)
    player.let_pass(1000)
    assert player.tick == 1
    player.press("Resume")

    expected_errors.append("net::ERR")
    page.context.set_offline(True)
    player.place(mark["ability"], mark["x"], mark["y"])
    expect(page.get_by_role("dialog", name="Lost the server")).to_be_visible()
    player.let_pass(1000)
    page.context.set_offline(False)
    player.press("Resume")
    player.shows(tick=1, settled=True)
    replay = player.end_run()
    assert stamped(replay) == [(0, "start"), (1, *mark.values()), (1, "endRun")]

    page.reload()
    assert player.download() == replay


def test_a_damaged_save_is_explained_and_can_be_left(page, expected_errors):
    player = Marcher(page).begin(SEED)
    player.start()
    page.goto("/healthz")
    page.evaluate(
        """key => localStorage[key] = localStorage[key].replaceAll('"ladder":1', '"ladder":9')""",
        f"glowwood.run.glowmarch.{SEED}",
    )
    expected_errors.extend(["400", "favicon.ico"])
    page.goto(f"/play/glowmarch?seed={SEED}")
    expect(page.get_by_role("dialog")).to_contain_text("Unknown ladder")
    player.press("Start over")
    player.shows(phase="waiting")


def test_axe_finds_nothing_serious_on_any_screen(page, check_axe):
    player = Marcher(page, taught=False).begin(SEED, stage=1)
    check_axe(page)
    player.press("Skip")
    player.press("Show me a solution")
    expect(player.button("Play it for me")).to_be_visible()
    check_axe(page)
    player.press("Play it for me")
    player.press("Fast")
    player.run_until("Stage 1 clear")
    check_axe(page)
    player.next_cavern()
    player.end_run()
    check_axe(page)

    page.set_viewport_size({"width": 390, "height": 844})
    player.begin(SEED).start()
    check_axe(page)
