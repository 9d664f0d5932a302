"""The replay viewer, in Chromium."""

import codecs
import json
import re

import pytest
from playwright.sync_api import expect

from glowwood.core.replay import MAX_ACTIONS
from glowwood.games import get_game
from tests.server.leaderboard.runs import END, SKIP, bot_actions, bot_run, replay_of, tick

# With less motion asked for, a replay opens paused, so a test knows where it stands.
STILL = {"reduced_motion": "reduce"}


@pytest.fixture
def viewer(new_page):
    page = new_page(**STILL)
    page.goto("/replay")
    return page


def choose(page, content, name="run.json"):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.set_input_files("#picker", {"name": name, "mimeType": "text/plain", "buffer": data})


def open_checked(page, content, name="run.json"):
    choose(page, content, name)
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    expect(page.locator("#verdict")).to_have_text("Checked: the actions give this score.")


def expect_score(page, score):
    expect(page.locator("#score")).to_have_text(f"{score:,}")


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def test_a_bots_replay_scrubs_to_its_final_score(viewer, game):
    run = bot_run(game.slug, levels=3)
    open_checked(viewer, run)
    expect_score(viewer, 0)

    box = viewer.locator("#scrubber").bounding_box()
    viewer.mouse.move(box["x"] + 8, box["y"] + 20)
    viewer.mouse.down()
    viewer.mouse.move(box["x"] + box["width"] + 20, box["y"] + 20, steps=6)
    viewer.mouse.up()
    expect_score(viewer, run["score"])
    expect(viewer.locator("#picture")).to_contain_text(f"{run['score']:,}")

    viewer.get_by_role("group", name="Jump to a level").get_by_text("2").click()
    expect_score(viewer, bot_run(game.slug, levels=1)["score"])
    viewer.keyboard.press("PageDown")
    expect_score(viewer, bot_run(game.slug, levels=2)["score"])


def test_a_run_from_this_tab_plays_by_itself_to_the_end(new_page, add_delay):
    page = new_page()
    run = bot_run("glowmarch")
    page.goto("/replay")
    page.evaluate("text => sessionStorage.setItem('glowwood.replay', text)", json.dumps(run))
    add_delay(page)
    page.reload()
    press(page, "Pause")
    page.get_by_label("Speed").select_option("16")
    press(page, "Play")
    expect(page.locator("#caption")).to_have_text("End the run")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect_score(page, run["score"])


def test_a_solved_camp_is_shown_whole_before_the_next_begins(viewer):
    open_checked(viewer, replay_of("tentwood", bot_actions("tentwood")))
    viewer.evaluate(
        """() => {
            const picture = document.getElementById("picture");
            window.mostTents = 0;
            new MutationObserver(() => {
                const tents = picture.querySelectorAll("[aria-label$=': tent']").length;
                window.mostTents = Math.max(window.mostTents, tents);
            }).observe(picture, { subtree: true, attributes: true });
        }"""
    )
    viewer.keyboard.press("End")
    for label in ("Previous move", "Play"):
        press(viewer, label)
    expect(viewer.locator("#scrubber")).to_have_attribute("aria-valuetext", re.compile("Camp 2"))
    assert viewer.evaluate("mostTents") == len(get_game("tentwood").init(7).puzzle.trees)


def test_steps_moves_and_speed_by_key_and_by_button(viewer):
    steady = {"type": "setPace", "pace": "steady"}
    open_checked(viewer, replay_of("glowmarch", [{"type": "start"}, tick(500), steady, tick(20)]))
    position = viewer.locator("#scrubber")
    for key, frame in [
        ("ArrowRight", 1),
        ("ArrowRight", 2),
        ("End", position.get_attribute("max")),
        ("Home", 0),
        ("ArrowLeft", 0),
        ("Shift+ArrowRight", 1),
    ]:
        viewer.keyboard.press(key)
        expect(position).to_have_value(str(frame))
    viewer.keyboard.press("+")
    expect(viewer.get_by_label("Speed")).to_have_value("2")
    for label, frame in [("Step forward", 2), ("Previous move", 1), ("Step back", 0)]:
        press(viewer, label)
        expect(position).to_have_value(str(frame))
    position.press("Space")
    expect(position).not_to_have_value("0")


def test_a_models_refused_actions_are_shown_as_text_with_their_reasons(viewer):
    slips = [tick(), {"type": "cycle", "cell": 9999}, "<b>I pitch a tent</b>", None]
    thoughts = [{**action, "thought": "hm " * 9000} for action in bot_actions("tentwood")]
    barred = {"type": "refused", "reason": "not_allowed", "sent": '{"type":"hint"}'}
    open_checked(viewer, replay_of("tentwood", [*slips, barred, *thoughts, END, END]))
    press(viewer, "6 refused")
    refused = viewer.locator(".moves .refused")
    expect(refused).to_contain_text(
        [
            "clock_not_running",
            "out_of_bounds",
            "<b>I pitch a tent</b>",
            "null",
            '{"type":"hint"}not_allowed',
            "game_over",
        ]
    )
    refused.nth(1).click()
    expect(viewer.locator("#caption")).to_contain_text("Refused: that cell is off the board")


def test_space_plays_after_any_control_was_clicked(viewer):
    open_checked(viewer, bot_run("glowmarch", levels=2))
    for label in ("Step forward", "Stage 2"):
        press(viewer, label)
        for shown in ("Pause", "Play"):
            viewer.keyboard.press("Space")
            expect(viewer.get_by_role("button", name=shown, exact=True)).to_be_visible()
    # One who came by keyboard still presses the button.
    viewer.keyboard.press("Home")
    viewer.get_by_role("button", name="Step forward").focus()
    viewer.keyboard.press("Space")
    expect(viewer.locator("#scrubber")).to_have_value("1")


def test_a_long_list_scrolls_to_its_end_and_its_refusals_can_be_found(viewer):
    taps = [{"type": "setMark", "cell": 0, "mark": 2}, {"type": "sweep"}] * 300
    open_checked(viewer, replay_of("tentwood", [*taps, "slip", *taps, "oops", *taps, END]))
    viewer.get_by_role("group", name="Moves").evaluate("list => list.scrollTo(0, 1e9)")
    expect(viewer.locator(".moves li").last).to_contain_text("End the run")
    expect(viewer.locator(".moves li").last).to_be_in_viewport()
    assert viewer.locator(".moves li").count() < 60
    for key, text in [("r", "slip"), ("r", "oops"), ("r", "slip"), ("Shift+R", "oops")]:
        viewer.keyboard.press(key)
        expect(viewer.locator(".moves [aria-current]")).to_contain_text(text)
        expect(viewer.locator(".moves [aria-current]")).to_be_in_viewport()
    press(viewer, "2 refused")
    expect(viewer.locator(".moves li span")).to_have_text(['"slip"', '"oops"'])


def test_moves_are_in_a_players_words(viewer):
    gnaw = {"type": "place", "ability": "gnaw", "x": 9, "y": 13}
    open_checked(viewer, replay_of("glowmarch", [gnaw, {"type": "start"}]), "march.json")
    words = viewer.locator(".moves li span")
    expect(words).to_have_text(["Gnaw at row 14, column 10", "Open the Spouts"])
    # Cell 7 lies elsewhere once the camps have grown.
    mark = {"type": "setMark", "cell": 7, "mark": 2}
    open_checked(viewer, replay_of("tentwood", [mark, *[SKIP] * 5, mark]), "camp.json")
    row, column = divmod(7, get_game("tentwood").init(7, start_at=6).puzzle.cols)
    expect(words.first).to_have_text("Grass at row 2, column 3")
    expect(words.last).to_have_text(f"Grass at row {row + 1}, column {column + 1}")
    assert (row, column) != (1, 2)


def test_the_picture_and_its_controls_fit_small_and_sideways_screens(viewer, game):
    open_checked(viewer, bot_run(game.slug))
    for width, height in [(320, 568), (390, 720), (664, 340)]:
        viewer.set_viewport_size({"width": width, "height": height})
        for control in viewer.locator(".transport :is(button, select, input), #picture").all():
            expect(control).to_be_in_viewport(ratio=0.99)
        assert viewer.evaluate("document.documentElement.scrollWidth") == width


def test_a_link_opens_only_a_file_of_this_site(viewer, expected_errors):
    expected_errors.append("404")
    for path, cause in [("/none.json", "has no file"), ("//localhost:1/a.json", "on this site")]:
        viewer.goto(f"/replay?file={path}")
        expect(viewer.get_by_role("alert")).to_contain_text(cause)


def test_a_custom_level_and_a_late_start_open(viewer, game):
    level = game.observe(game.init(7))
    open_checked(viewer, replay_of(game.slug, bot_actions(game.slug), 99, level=level), "own.json")
    viewer.keyboard.press("End")
    expect_score(viewer, bot_run(game.slug)["score"])
    open_checked(viewer, replay_of(game.slug, [], start_at=12), "late.json")
    expect(viewer.get_by_role("group", name="Jump to a level")).to_have_text("12")


def test_a_file_saved_on_windows_can_be_dropped_and_downloaded_again(viewer):
    run = bot_run("tentwood")
    saved = codecs.BOM_UTF8 + json.dumps(run, indent=2).replace("\n", "\r\n").encode()
    files = viewer.evaluate_handle(
        """bytes => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "<i>run</i>.txt"));
            return transfer;
        }""",
        list(saved),
    )
    viewer.dispatch_event("#welcome", "drop", {"dataTransfer": files})
    expect(viewer.get_by_role("heading", level=2)).to_have_text("<i>run</i>.txt")
    with viewer.expect_download() as download:
        press(viewer, "Download this replay")
    assert json.loads(download.value.path().read_bytes()) == run


def test_a_forged_score_is_pointed_out(viewer):
    choose(viewer, {**bot_run("tentwood"), "score": 9000})
    expect(viewer.locator("#verdict")).to_have_text(
        "The file claims 9,000, but its actions score 150."
    )


def test_a_file_that_is_no_replay_says_why_and_leaves_the_run_on_show(viewer, expected_errors):
    expected_errors.append("400")
    run = bot_run("tentwood")
    open_checked(viewer, run)
    for content, cause in [
        (b"", "It is empty"),
        (json.dumps(run).encode()[:-9], "It is not JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not UTF-8 text"),
        ([run], "It has no `actions`"),
        ({**run, "game": "chess"}, "There is no game 'chess'"),
        (None, "It has no `actions`"),
        ({**run, "version": 2}, "Unknown replay version"),
        ({**run, "seed": "7"}, "“seed” must be a whole number, not text"),
        ({**run, "level": {"rows": 2}}, "is missing"),
        ({**run, "actions": [0] * (MAX_ACTIONS + 1)}, "at most 200,000 actions"),
    ]:
        choose(viewer, content, "other.json")
        expect(viewer.get_by_role("alert")).to_contain_text(cause)
    viewer.keyboard.press("End")
    expect_score(viewer, run["score"])


def test_a_flood_of_skips_is_shown_as_far_as_the_level_limit(viewer):
    def lower_the_limit(route):
        opened = route.fetch().json()
        route.fulfill(json={**opened, "limits": {**opened["limits"], "levels": 3}})

    viewer.route("**/ui/replays/open", lower_the_limit)
    choose(viewer, {**replay_of("tentwood", []), "actions": [SKIP] * MAX_ACTIONS})
    expect(viewer.locator("#verdict")).to_have_text(re.compile("Only part .* after 3 levels"))


def test_axe_finds_nothing_serious(viewer, check_axe):
    choose(viewer, b"")
    expect(viewer.get_by_role("alert")).to_contain_text("empty")
    check_axe(viewer)
    for slug, width in [("glowmarch", 1280), ("tentwood", 390)]:
        viewer.set_viewport_size({"width": width, "height": 800})
        open_checked(viewer, replay_of(slug, ["slip", *bot_actions(slug)]), f"{slug}.json")
        press(viewer, "Next move")
        expect(viewer.locator("#picture")).to_have_attribute("aria-busy", "false")
        check_axe(viewer)
        assert viewer.evaluate("document.documentElement.scrollWidth") == width
