"""The static site, in Chromium, from a plain file server under a prefix.

Each page that calls the engine starts Python, which takes seconds. So these tests are few and long.
"""

import json
import os
import re
import shutil
import threading
import time

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from glowwood import load_pack
from glowwood.cli import app
from glowwood.core.data import plain
from glowwood.core.level_link import LinkedLevel, write_code
from glowwood.games import GAMES
from glowwood.server.folders import PACKAGE
from scripts.site.build import build
from scripts.site.runtime import runtime_files
from tests.browser.camping import CALM, Camping
from tests.browser.conftest import missing
from tests.browser.editing import Author
from tests.browser.hosting import Host
from tests.browser.marching import Marcher
from tests.core.test_level_link import CAMP_CODE
from tests.games.glowmarch.deep.lessons import LESSONS
from tests.server.leaderboard.runs import bot_run
from tests.test_golden import digests_of, stored

# One process builds the runtime for all of them.
pytestmark = pytest.mark.xdist_group("site")

PREFIX = "some/where"
WAIT_UNTIL_KEPT = """async (path) => {
    for (let tries = 0; tries < 1200 && !(await caches.match(path)); tries++)
        await new Promise((wake) => setTimeout(wake, 50));
}"""
PLAY_THROUGH = """async ({ game, seed, actions }) => {
    const start = document.querySelector("script[src$='site/start.js']").src;
    const { call } = await import(new URL("../shell/api.js", start));
    let { state } = await call("init", { game, seed });
    const turns = [];
    for (const action of actions) {
        const turn = await call("action", { game, state, actions: [action] });
        ({ state } = turn);
        turns.push([state, turn.reason ?? null, turn.observation]);
    }
    return JSON.stringify(turns);
}"""


@pytest.fixture(scope="module")
def runtime():
    if not shutil.which("npm"):
        missing("the static site is built with Node")
    return runtime_files()


@pytest.fixture
def site(tmp_path, runtime):
    build(tmp_path / PREFIX, runtime)
    return tmp_path / PREFIX


@pytest.fixture
def host(tmp_path, site):
    with Host(tmp_path) as host:
        yield host


@pytest.fixture
def server(host):
    return f"{host.url}/{PREFIX}/"


@pytest.fixture
def page(new_page, server):
    """The test fails if a page asks for anything outside the site."""
    page, asked = new_page(**CALM), []
    page.context.on("request", lambda request: asked.append(request.url))
    yield page
    assert [url for url in asked if not url.startswith((server, "blob:", "data:"))] == []


def wait_until_stored(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")


def release_of(page):
    script = page.locator("script[src$='site/start.js']").get_attribute("src")
    return re.search(r"static-\w+", script)[0]


def clear_camp(camping, number):
    camping.ready(number)
    camping.click(*camping.solution())
    camping.ready(number + 1)


def test_both_games_play_on_after_the_server_is_gone(page, host, tmp_path):
    camping = Camping(page, "seed=11")
    clear_camp(camping, 1)
    wait_until_stored(page)
    assert host.bytes_sent <= 8_000_000
    marcher = Marcher(page).begin(7)
    marcher.finish_stage(marcher.plan())

    host.stop()
    page.reload()
    marcher.next_cavern()
    marcher.finish_stage(marcher.plan())
    marcher.next_cavern()
    replays = [marcher.end_run()]
    camping = Camping(page, "seed=11")
    camping.dialog("Welcome back")
    camping.press("Resume")
    clear_camp(camping, 2)
    camping.press("End run")
    camping.dialog("End the run?")
    camping.press("End run")
    expect(page.get_by_text("Your best run yet")).to_be_visible()
    replays.append(camping.download()[0])

    for replay in replays:
        game = GAMES[replay.game]
        assert game.progress(replay.last_state(game)).level == 3
        (tmp_path / "run.json").write_text(json.dumps(replay.dump()))
        verified = CliRunner().invoke(app, ["verify", str(tmp_path / "run.json")])
        assert (verified.exit_code, ": ok" in verified.output) == (0, True)

    page.get_by_role("link", name="See your bests").click()
    expect(page.locator("tr[aria-current] .score")).to_have_text(f"{replays[1].score:,}")
    page.get_by_role("link", name="Watch the run").click()
    expect(page.locator("#verdict")).to_contain_text("Checked")


def test_a_published_replay_opens_by_link_and_the_golden_playthroughs_are_equal(page, site):
    (site / "published").mkdir()
    (site / "published/model 1.json").write_text(json.dumps(bot_run("glowmarch")))
    page.goto("replay/?file=published/model 1.json")
    expect(page.get_by_role("heading", name="model 1.json")).to_be_visible()
    expect(page.locator("#verdict")).to_contain_text("Checked")

    for slug, game in GAMES.items():
        golden = stored(slug, "golden")
        turns = json.loads(page.evaluate(PLAY_THROUGH, stored(slug, "replay")))
        steps = [(game.load_state(state), reason, seen) for state, reason, seen in turns]
        assert digests_of(game, steps, golden["fields"]) == golden["digests"]


def test_packs_and_daily_puzzles_work_offline(page, host, site):
    def open_map(game, pack, size):
        page.goto(f"campaign?game={game}&pack={pack}")
        expect(page.locator(".stop")).to_have_count(size)
        expect(page.locator(".stop .thumbnail").first).to_be_visible()

    camps = load_pack("tentwood", "campaign").levels
    (site / "published").mkdir()
    mine = {"game": "tentwood", "levels": [{"level": camps[0].level}]}
    (site / "published/mine.json").write_text(json.dumps(mine))
    # This one is opened before there is a service worker to keep it.
    open_map("tentwood", "published/mine.json", 1)
    wait_until_stored(page)
    page.evaluate(WAIT_UNTIL_KEPT, "../published/mine.json")
    shipped = [
        (slug, file.stem, len(load_pack(slug, file.stem).levels))
        for slug in GAMES
        for file in (PACKAGE / "games" / slug / "packs").glob("*.json")
    ]
    for game, pack, size in shipped:
        if pack != "campaign":
            open_map(game, pack, size)
    host.stop()

    for each in [("tentwood", "published/mine.json", 1), *shipped]:
        open_map(*each)
    for slug in GAMES:
        page.goto(f"rules/{slug}")
        expect(page.locator("main h2").first).to_be_visible()

    camping = Camping(page, f"pack=campaign&id={camps[1].id}")
    camping.click(*camping.solution())
    camping.dialog("Level cleared")
    page.goto("progress")
    expect(page.get_by_role("link", name=f"1 of {len(camps)} cleared")).to_be_visible()
    page.get_by_role("link", name="Glowwood home").click()
    page.get_by_role("article", name="Glowmarch").get_by_role("link", name="Daily").click()
    expect(page.locator(".briefing")).to_contain_text("Daily puzzle")
    expect(page.locator("#cavern")).to_have_attribute("data-phase", "waiting")


def test_the_editors_work_offline(page, host, server):
    page.goto("./")
    wait_until_stored(page)
    host.stop()

    # Only the timed search solves this cavern.
    cavern = LinkedLevel(game="glowmarch", level=plain(LESSONS["shelf-twice"]))
    author = Author(page, "glowmarch", f"#level={write_code(cavern)}")
    author.says("Solved, with these marks", "No shortcut")
    author.keys("e")
    expect(page.frame_locator("iframe").locator("#cavern[data-phase=waiting]")).to_be_visible()

    author = Author(page, "tentwood", f"#level={CAMP_CODE}")
    author.says("One solution")
    assert author.share().startswith(f"{server}play/tentwood/#level=")
    author.press("Print")
    expect(page.locator(".answers .tent")).to_have_count(3)


def test_the_home_page_shows_first_and_failed_downloads_can_be_retried(page, host, expected_errors):
    expected_errors.append("404")
    host.held["wasm.bin"] = arrives = threading.Event()
    host.missing = {"wasm.bin", "viewer.js"}
    page.goto("./")
    expect(page.get_by_role("heading", name="Tentwood")).to_be_visible()
    expect(page.get_by_text(re.compile(r"Loading the games… [1-9]\d%"))).to_be_visible()
    expect(page.get_by_role("link", name="API docs")).to_have_count(0)
    arrives.set()
    for name, words in (("wasm.bin", "could not be loaded"), ("viewer.js", "could not be stored")):
        expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()
        host.missing.remove(name)
        page.get_by_role("button", name="Try again").click()
    expect(page.get_by_text("Glowwood now works without a connection.")).to_be_visible()

    found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    # Playwright's profiles are all private ones.
    assert {error["errorId"] for error in found["installabilityErrors"]} <= {"in-incognito"}


def test_a_new_release_arrives_whole_and_never_in_a_run(page, host, site, runtime):
    def update():
        return page.evaluate(
            """async () => {
                const registration = await (await navigator.serviceWorker.ready).update();
                const worker = registration.installing ?? registration.waiting;
                while (worker?.state === "installing")
                    await new Promise((wake) => setTimeout(wake, 20));
                return worker?.state ?? "redundant";
            }"""
        )

    camping = Camping(page, "seed=11")
    clear_camp(camping, 1)
    wait_until_stored(page)
    old, new = release_of(page), build(site, runtime | {"news.txt": b"new"})
    # The host's dates are in whole seconds.
    for file in site.rglob("*"):
        os.utime(file, (time.time() + 5,) * 2)

    host.missing.add("news.txt")
    assert update() == "redundant"
    host.missing.clear()
    assert update() == "installed"
    other_tab = page.context.new_page()
    other_tab.goto("./")
    expect(other_tab.get_by_role("heading", name="Tentwood", exact=True)).to_be_visible()
    camping.click(first := camping.solution()[0])
    camping.ready(2)
    assert release_of(other_tab) == release_of(page) == old != new

    other_tab.close()
    host.stop()
    page.goto("./", wait_until="commit")
    page.locator(f"script[src*='{new}']").first.wait_for(state="attached")
    camping = Camping(page, "seed=11")
    camping.ready(2)
    assert (release_of(page), camping.marked("tent")) == (new, [first])
    assert not any(old in name for name in page.evaluate("caches.keys()"))
