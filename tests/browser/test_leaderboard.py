"""The leaderboard's page and its form, in Chromium."""

from datetime import date

import httpx
import pytest
from playwright.sync_api import expect

from glowwood.core.replay import Replay
from glowwood.server.leaderboard.judge import judge
from glowwood.server.leaderboard.store import Store
from glowwood.server.today import seed_of
from tests.browser.camping import CALM, Camping
from tests.server.leaderboard.runs import SKIP, bot_actions, bot_run, replay_of, slower_run
from tests.serving import serve

MARKUP = "<img src=x onerror=alert(1)>\"'&amp;</td>"
PAST = date(2025, 3, 9)
PAST_ENTRIES = 27


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A server of its own, whose only entries are those of one day long past."""
    folder = tmp_path_factory.mktemp("data")
    for number in range(1, PAST_ENTRIES + 1):
        run = judge(Replay.load(slower_run(number, seed_of(PAST))))
        Store(folder).add(f"Camper {number}", run, PAST)
    with serve("--data", folder) as running:
        yield running.url


def submit(page, replay, name):
    page.goto("/leaderboard")
    expect(page.get_by_text("No spoilers")).to_be_visible()
    page.evaluate(
        """async replay => {
            const { submitForm } = await import("/static/leaderboard/submit.js");
            document.querySelector("main").prepend(submitForm(replay));
        }""",
        replay,
    )
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    return page.locator(".submit-status")


def play_one_camp(page):
    camping = Camping(page, "seed=11")
    first, *rest = camping.solution()
    full_day = camping.hud("time").text_content()
    camping.click(first)
    expect(camping.hud("time")).not_to_have_text(full_day)
    camping.click(*rest)
    camping.ready(2)
    camping.press("End run")
    camping.dialog("End the run?")
    camping.press("End run")
    return camping


def test_a_name_full_of_markup_stays_text_from_the_form_to_the_replay(new_page):
    page, alerts = new_page(**CALM), []
    page.on("dialog", lambda dialog: alerts.append(dialog.message) or dialog.dismiss())
    camping = play_one_camp(page)

    page.get_by_label("Your name").fill(MARKUP)
    camping.press("Submit")
    expect(page.locator(".submit-status")).to_contain_text(f"{MARKUP} is entered with 150 points")
    expect(page.locator(".submit-status img")).to_have_count(0)

    page.get_by_role("link", name="See the leaderboard").click()
    expect(page.locator("tr[aria-current] th")).to_have_text(MARKUP)
    expect(page.locator("main img")).to_have_count(0)

    page.get_by_role("link", name=f"Watch the run by {MARKUP}").click()
    expect(page.locator(".notes h2")).to_have_text(MARKUP)
    expect(page.locator("#verdict")).to_contain_text("Checked")
    page.keyboard.press("End")
    expect(page.locator("#score")).to_have_text("150")
    expect(page.locator(".notes img")).to_have_count(0)
    assert alerts == []


def test_a_refusal_gives_its_cause_and_keeps_the_form(page, expected_errors):
    expected_errors.append("400")
    status = submit(page, replay_of("tentwood", [*bot_actions("tentwood"), SKIP]), " ")
    expect(status).to_have_text("Not entered. A name needs at least one visible character.")
    page.get_by_label("Your name").fill("Moss")
    page.get_by_role("button", name="Submit").click()
    expect(status).to_contain_text("Moss is entered with 150 points, banked before the first skip")


def test_todays_entry_is_listed_but_cannot_be_watched(page, server, expected_errors):
    expected_errors.append("403")
    day = httpx.get(f"{server}/ui/today").json()
    with page.expect_response("**/entries") as answer:
        status = submit(page, bot_run("tentwood", day["seed"]), "<i>Early</i> bird")
    entry = answer.value.json()["entry"]
    if entry["day"] != day["date"]:
        pytest.skip("midnight passed during the test")
    expect(status).to_contain_text("#1 on the daily board")

    page.get_by_role("link", name="See the leaderboard").click()
    expect(page.get_by_role("rowheader")).to_have_text(["<i>Early</i> bird"])
    expect(page.locator(".lantern.first span")).to_have_text("<i>Early</i> bird")
    expect(page.get_by_role("img", name="Hidden until")).to_be_visible()
    page.goto(f"/replay?entry={entry['id']}")
    expect(page.get_by_role("alert")).to_contain_text("its replay is hidden until that day ends")


def test_an_earlier_days_board_has_pages_and_open_replays(page):
    page.goto("/leaderboard?game=tentwood&day=2025-03-10")
    expect(page.get_by_text("No run was entered on this day.")).to_be_visible()
    page.get_by_role("link", name="The day before").click()
    expect(page.get_by_role("link", name="Watch the run")).to_have_count(25)
    page.get_by_role("link", name="Lower ranks").click()
    expect(page.get_by_role("rowheader")).to_have_text(["Camper 26", "Camper 27"])


def test_a_second_player_and_a_second_try_are_both_welcome(page):
    run = bot_run("glowmarch", 41)
    expect(submit(page, run, "Moss")).to_contain_text("#1 on seed 41")
    expect(submit(page, run, "Fern")).to_contain_text("#2 on seed 41")
    status = submit(page, run, "Fern")
    expect(status).to_contain_text("#2 on seed 41")
    expect(status).to_contain_text("Fern was already entered")
    expect(status).to_contain_text("The daily board takes only runs on the day's seed")
    link = page.get_by_role("link", name="See the leaderboard").get_attribute("href")

    expect(submit(page, bot_run("glowmarch", 41, levels=2), "Ash")).to_contain_text("#1 on seed")
    page.goto(link)
    expect(page.locator("tr[aria-current] :is(.rank, .name)")).to_have_text(["3", "Fern"])


def test_any_seed_can_be_typed_to_see_its_board(page):
    page.goto("/leaderboard?game=tentwood")
    page.get_by_label("See the board of a seed").fill(f"{seed_of(PAST):,}")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name=f"Seed {seed_of(PAST)}")).to_be_visible()
    expect(page.get_by_role("rowheader").first).to_have_text("Camper 1")


def test_a_run_that_misses_its_day_is_told_why(page):
    status = submit(page, bot_run("tentwood", 20250308), "Late")
    expect(status).to_contain_text("of 8 March 2025, as it was entered after that day ended")


def test_a_submission_that_hangs_says_so_and_a_lost_answer_is_recovered(page, expected_errors):
    expected_errors.append("net::ERR")
    held = []
    page.route("**/entries", lambda route: held.append(route), times=1)
    page.clock.install()
    status = submit(page, bot_run("tentwood", 42), "Patient")
    expect(status).to_contain_text("Replaying your run")
    page.clock.fast_forward(6000)
    expect(status).to_contain_text("The server is slow to answer")
    assert held[0].fetch().ok
    held[0].abort()
    expect(status).to_contain_text("may or may not be entered")
    page.get_by_role("button", name="Submit").click()
    expect(status).to_contain_text("Patient was already entered with 150 points")


def test_a_frozen_server_is_noticed_and_a_slow_answer_is_not(page, freeze_server):
    page.goto("/leaderboard")
    calls = []
    page.route("**/ui/init", lambda route: calls.append(route))
    page.evaluate(
        """async () => {
            const { call } = await import("/static/shell/api.js");
            window.answer = call("init", { game: "tentwood", seed: 7 });
        }"""
    )
    for _ in range(2):
        page.wait_for_event("requestfinished", lambda request: "/healthz" in request.url)
    expect(page.get_by_role("dialog")).to_have_count(0)
    freeze_server(page, "/healthz")
    expect(page.get_by_role("dialog", name="Lost the server")).to_be_visible()
    calls[0].continue_()
    assert page.evaluate("answer")["seed"] == 7
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_wrong_address_gets_a_page_that_leads_home(page, expected_errors, check_axe):
    expected_errors.append("404")
    page.goto("/play/glowmarc")
    check_axe(page)
    page.get_by_role("link", name="Back to Glowwood").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Glowwood")


def test_a_bad_link_says_why(page, expected_errors):
    expected_errors.append("404")
    page.goto("/leaderboard?game=<b>chess")
    expect(page.get_by_role("alert")).to_contain_text("There is no game '<b>chess'")


@pytest.mark.parametrize("width", [1280, 390])
def test_axe_finds_nothing_serious(new_page, check_axe, width):
    page = new_page(viewport={"width": width, "height": 800}, **CALM)
    expect(submit(page, slower_run(width), "W" * 40)).to_contain_text("is entered")
    check_axe(page)
    page.get_by_role("link", name="See the leaderboard").click()
    expect(page.locator("tr[aria-current]")).to_be_in_viewport()
    check_axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") == width
