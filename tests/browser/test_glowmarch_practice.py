"""Glowmarch's practice mode."""

import json

from playwright.sync_api import expect

from glowwood.server import today
from tests.browser.marching import Marcher, Tapper, stamped
from tests.games.glowmarch.drawing import level

# One shelf, centred on (8, 1), is the only way over.
POOL = level(
    """
    >...........H
    #######xxx###
    """,
    cohort=2,
    need=2,
    charges={"shelf": 1},
)


def test_a_player_rewinds_and_changes_a_decision(page, add_delay):
    player = Marcher(page).load(POOL)
    add_delay(page)
    player.start()
    player.run_to(20)
    player.place("shelf", 7, 1)
    player.run_until("Too few came home")
    player.press("Rewind")
    page.reload()
    expect(player.charges("shelf")).to_have_text("0")

    page.get_by_role("slider", name="Rewind").fill("10")
    expect(player.charges("shelf")).to_have_text("1")
    page.get_by_role("slider", name="Rewind").fill("21")
    expect(player.charges("shelf")).to_have_text("0")
    player.press("Take back the last move")
    player.shows(tick=20, settled=True)
    player.press("Back one tick")
    for _ in range(3):
        player.press("Forward one tick")
    player.let_pass(500)
    player.shows(tick=22)

    player.place("shelf", 8, 1)
    player.press("Stop or play")
    player.run_until("Level cleared")
    expect(page.get_by_role("dialog")).to_contain_text("2 of 2")
    player.press("Rewind")
    assert stamped(player.so_far())[1:] == [(22, "place", "shelf", 8, 1)]


def test_the_path_shows_before_a_mark_is_committed(page):
    player = Marcher(page).load(POOL)
    outcome = page.locator(".outcome")
    expect(outcome).to_have_text("As things stand, 0 of 2 get home.")
    for x, homed in (7, 0), (8, 2):
        page.mouse.move(*player.point(x, 1))
        expect(outcome).to_have_text(f"With this shelf, {homed} of 2 get home.")
    expect(player.charges("shelf")).to_have_text("1")


def test_by_touch_the_first_tap_shows_the_path_and_the_second_commits(phone):
    player = Tapper(phone).load(POOL)
    player.place("shelf", 8, 1)
    expect(phone.locator(".outcome")).to_have_text("With this shelf, 2 of 2 get home.")
    expect(player.charges("shelf")).to_have_text("1")
    player.pick(8, 1)
    expect(player.charges("shelf")).to_have_text("0")


def test_a_solution_starts_from_where_the_player_stands(page):
    player = Marcher(page).load(POOL)
    player.start()
    player.run_to(90)
    player.press("Hint: the first move")
    expect(page.locator(".solution")).to_contain_text("found no way from here")
    for _ in range(2):
        player.press("Back one second")
    player.press("Hint: the first move")
    expect(page.locator(".solution")).to_contain_text("shelf on column 9, row 2")
    player.press("Show me a solution")
    player.press("Play it for me")
    player.run_until("Level cleared")


def test_any_stage_of_any_seed_but_todays_can_be_chosen(page, expected_errors):
    expected_errors.append("400")
    player = Marcher(page).begin(1, stage=1)
    player.press("Choose a cavern")
    dialog = page.get_by_role("form", name="From a seed")
    dialog.get_by_label("Seed").fill(str(today.seed_of(today.today())))
    player.press("Go")
    expect(dialog.get_by_role("alert")).to_contain_text("kept for ranked runs")
    dialog.get_by_label("Seed").fill("-12")
    dialog.get_by_label("Stage").fill("9")
    player.press("Go")
    expect(player.gauge("stage")).to_have_text("9")
    assert page.url.endswith("?practice&seed=-12&level=9")
    replay = player.end_run()
    assert (replay.seed, replay.start_at) == (-12, 9)
    expect(page.get_by_label("Your name")).to_have_count(0)


def test_a_cavern_file_is_read_as_editors_save_it_or_gets_its_cause(page, expected_errors):
    expected_errors.append("400")
    player = Marcher(page).begin(1, stage=1)
    short = json.dumps({**POOL, "rows": POOL["rows"][1:]}).encode()
    for content, cause in (b"<b>", "mine.json: the pack is not"), (short, "20 rows, not 19"):
        player.choose_file(content)
        expect(page.get_by_role("region", name="Your own levels")).to_contain_text(cause)
        player.press("Cancel")
    player.choose_file(json.dumps(POOL, indent=2).replace("\n", "\r\n").encode("utf-8-sig"))
    expect(player.gauge("home")).to_have_text("0 / 2")
