"""A run is never lost: not to an older run, another tab, a finished one or a new release."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.camping import Camping
from tests.browser.chromium import BLANK
from tests.browser.marching import Marcher

RELEASE_1 = json.loads(
    (Path(__file__).parents[1] / "fixtures/browser-storage-v1.json").read_bytes()
)


def come_back_and_submit(page, game, watch):
    page.get_by_role("button", name=watch).click()
    page.get_by_role("link", name="Glowwood home").click()
    page.get_by_role("textbox", name="Seed").fill("7")
    page.get_by_role("article", name=game).get_by_role("link", name="See your result").click()
    page.get_by_label("Your name").fill("Fern")
    page.get_by_role("button", name="Submit").click()
    expect(page.get_by_text("Fern is entered with")).to_be_visible()


def test_a_march_outlives_an_old_ending_a_stale_tab_and_a_trip_home(page):
    ended = Marcher(page.context.new_page()).begin(7)
    ended.end_run()
    ended.page.close()

    player = Marcher(page)
    page.goto("/play/glowmarch?seed=7")
    player.press("Play again")
    player.begin(7)
    stale = Marcher(page.context.new_page()).begin(7)
    player.finish_stage(player.plan())
    player.next_cavern()

    expect(stale.page.get_by_role("dialog", name="went on in another tab")).to_be_visible()
    stale.pick(9, 13)
    stale.press("Continue here")
    expect(stale.gauge("stage")).to_have_text("2")
    stale.page.close()
    page.reload()
    expect(player.gauge("stage")).to_have_text("2")
    assert player.end_run().score == player.state.score > 0
    come_back_and_submit(page, "Glowmarch", "Watch replay")


def test_a_camp_outlives_a_stale_tab_and_a_trip_home(page):
    stale, run = Camping(page.context.new_page(), "seed=7"), Camping(page, "seed=7")
    first, *rest = run.solution()
    run.click(first)
    stale.dialog("This run went on in another tab")
    # The leaderboard takes no run in which the daylight never ran.
    expect(run.hud("time")).not_to_have_text("2:30")
    run.click(*rest)
    run.ready(2)
    stale.click(first)
    stale.page.close()
    page.reload()
    run.dialog("Welcome back")
    run.press("Resume")
    expect(run.hud("score")).to_have_text("150")
    run.press("End run")
    run.dialog("End the run?")
    run.press("End run")
    come_back_and_submit(page, "Tentwood", "Watch")


def test_a_slot_takes_no_stale_write_and_a_finished_run_makes_way_first(page):
    page.goto(BLANK)
    kept, seeds = page.evaluate(
        """async () => {
            const { Slot, savedRuns } = await import("/static/shell/saves.js");
            const [newer, older] = [new Slot("tentwood", 1), new Slot("tentwood", 1)];
            newer.save("newer");
            older.save("older");
            older.clear();
            for (let seed = 2; seed <= 13; seed++)
                new Slot("tentwood", seed).save("", { finished: seed === 5 });
            return [new Slot("tentwood", 1).load(), savedRuns("tentwood").map((run) => run.seed)];
        }"""
    )
    assert kept == "newer"
    assert seeds == [13, 12, 11, 10, 9, 8, 7, 6, 4, 3, 2, 1]


def test_each_practice_puzzle_keeps_its_own_work(page):
    for level in 1, 2:
        camp = Camping(page, f"practice&seed=7&level={level}")
        camp.click(camp.solution()[0], button="right")
        player = Marcher(page).begin(7, level)
        player.do(next(action for action in player.offered() if action["type"] == "place"))
        player.so_far()
    camp = Camping(page, "practice&seed=7&level=1")
    assert camp.marked("grass") == camp.solution()[:1]
    assert [action["type"] for action in player.begin(7, 1).so_far().actions] == ["place"]


def test_what_release_1_left_in_the_browser_opens_whole(page):
    page.goto(BLANK)
    page.evaluate("stored => Object.assign(localStorage, stored)", RELEASE_1)
    page.goto("/")
    page.get_by_role("region", name="Play next").get_by_role("link").click()
    player = Marcher(page, real_time=True)
    expect(page.get_by_role("dialog", name="Welcome back")).to_be_visible()
    player.shows(tick=660)
    expect(player.gauge("score")).to_have_text("2,540")
    player.press("Resume")
    assert player.end_run().score == 2540
    [mark] = player.begin(5, 3).so_far().actions
    assert mark == {"type": "place", "ability": "shelf", "x": 2, "y": 1}

    assert Camping(page, "practice&seed=5&level=3").marked("tent") == [0]
    run = Camping(page, "seed=7")
    run.press("Resume")
    assert run.marked("tent") == [0]
    run.press("Undo")
    run.ready()
    run.click(*run.solution())
    run.ready(3)
    assert run.download()[1]["campsSolved"] == 2


def test_a_run_that_release_1_had_finished_can_still_be_submitted(page):
    run = json.loads(RELEASE_1["glowwood.run.glowmarch.7"])["run"]
    run["saved"]["moves"].append({"tick": run["saved"]["tick"], "action": {"type": "endRun"}})
    aside = json.dumps({"link": "/play/glowmarch?seed=7", "run": run})
    page.goto(BLANK)
    page.evaluate("aside => { localStorage['glowwood.glowmarch.aside'] = aside }", aside)
    Marcher(page)
    page.goto("/play/glowmarch?seed=7")
    expect(page.get_by_role("dialog", name="The march is over")).to_contain_text("2,540 points")
    expect(page.get_by_label("Your name")).to_be_visible()
