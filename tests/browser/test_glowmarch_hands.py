"""Glowmarch's controls and its timing, on small caverns of our own."""

from playwright.sync_api import expect

from tests.browser.marching import Marcher, stamped
from tests.games.glowmarch.drawing import level

HALL = level(
    """
    >...............H
    #################
    .................
    """,
    cohort=3,
    steadyTicks=60,
)
PEN = level(">......#H", clockTicks=100_000)


def test_a_mark_lands_on_the_tick_that_was_on_the_screen_in_real_time(new_page, add_delay):
    page = new_page()
    player = Marcher(page, real_time=True).load(PEN)
    add_delay(page)
    page.evaluate(
        """() => {
            window.seen = [];
            const cavern = document.getElementById("cavern");
            cavern.addEventListener("pointerdown", () => seen.push(Number(cavern.dataset.tick)));
        }"""
    )
    player.press("Puffcap")
    player.start()
    expect(player.cavern).not_to_have_attribute("data-tick", "0")
    for x in range(1, 6):
        player.pick(x, 0)
    expect(player.charges("puffcap")).to_have_text("0")
    ticks = page.evaluate("seen")
    expected = [(tick, "place", "puffcap", x, 0) for x, tick in enumerate(ticks, 1)]
    assert stamped(player.so_far())[1:] == expected


def test_the_stream_plays_on_while_moves_are_in_flight(page):
    player = Marcher(page).load(HALL)
    player.start()
    player.run_to(15)
    page.route("**/frames", lambda route: None)
    # The leader enters (2, 0) on tick 19, well before the server hears of the sigil.
    player.place("curl", 2, 0)
    player.run_to(25)
    player.place("curl", 9, 9)
    player.run_to(30)
    player.place("shelf", 5, 2)
    player.run_to(40)
    player.shows(settled=False)
    page.unroute("**/frames")

    player.shows(settled=True, tick=40)
    expect(page.get_by_role("alert")).to_contain_text("A curl goes in an open cell")
    player.pick(2, 0)
    assert stamped(player.so_far())[1:] == [
        (15, "place", "curl", 2, 0),
        (30, "place", "shelf", 5, 2),
        (40, "release", 2, 0),
    ]


def test_time_runs_at_thirty_ticks_a_second_and_at_a_third_of_that_under_steady(page):
    player = Marcher(page).load(HALL)
    player.start()
    player.let_pass(1010)
    player.shows(tick=30)
    player.button("Steady").hover()
    page.mouse.down()
    player.let_pass(1000)
    player.shows(tick=40, settled=True)
    expect(player.button("Steady")).to_contain_text("1.7 s")
    page.mouse.up()
    player.let_pass(500)
    player.shows(tick=55)
    paces = [(30, "setPace", "steady"), (40, "setPace", "normal")]
    assert stamped(player.so_far())[1:] == paces


def test_space_held_for_steady_does_not_answer_the_dialog_that_opens_under_it(page):
    player = Marcher(page).load(level(">.H", steadyTicks=60))
    player.start()
    page.keyboard.down("Space")
    player.run_until("Level cleared")
    page.keyboard.down("Space")
    page.keyboard.up("Space")
    assert page.get_by_role("dialog", name="Level cleared").is_visible()


def test_a_sigil_is_reclaimed_and_a_work_undone_until_its_countdown_ends(page):
    player = Marcher(page).load(HALL)
    player.place("gnaw", 5, 0)
    expect(player.charges("gnaw")).to_have_text("4")
    player.pick(5, 0)
    expect(player.charges("gnaw")).to_have_text("5")

    player.place("shelf", 3, 2)
    player.place("shelf", 9, 2)
    player.start()
    player.run_to(30)
    expect(player.button("Undo")).to_contain_text("0.5 s")
    player.press("Undo")
    expect(player.charges("shelf")).to_have_text("4")
    player.run_to(46)
    expect(player.button("Undo")).to_be_disabled()


def test_a_wait_longer_than_the_largest_batch_of_ticks_replays_exactly(page):
    player = Marcher(page).load({**PEN, "clockTicks": 700})
    player.start()
    player.press("Fast")
    player.run_until("Out of time")
    player.press("Retry")
    assert [action.get("count") for action in player.so_far().actions] == [None, 600, 99, None]


def test_reduced_motion_stills_the_cavern_and_mute_silences_it(new_page):
    page = new_page(reduced_motion="reduce", sound=True)
    page.add_init_script(
        """
        window.notes = 0;
        const source = AudioScheduledSourceNode.prototype, { start } = source;
        source.start = function (when) { notes++; start.call(this, when) };
        """
    )
    player = Marcher(page).load(HALL)
    page.get_by_label("Show the path").uncheck()
    player.place("curl", 5, 0)
    expect(player.charges("curl")).to_have_text("4")
    picture = "document.getElementById('cavern').toDataURL()"
    before = page.evaluate(picture)
    player.let_pass(1000)
    assert page.evaluate(picture) == before
    # Though it is not redrawn for nothing, it follows each thing that the player changes.
    for change in (
        lambda: page.mouse.move(*player.point(9, 0)),
        lambda: page.keyboard.press("2"),
        page.get_by_label("Show the path").check,
        lambda: page.set_viewport_size({"width": 1100, "height": 600}),
    ):
        before = page.evaluate(picture)
        change()
        page.wait_for_function(f"before => {picture} !== before", arg=before, polling=100)

    heard = page.evaluate("notes")
    assert heard > 0
    player.press("Mute")
    player.place("curl", 6, 0)
    expect(player.charges("curl")).to_have_text("3")
    assert page.evaluate("notes") == heard
