"""A player of Glowmarch's page, for tests and screenshots."""

import json
import re

from playwright.sync_api import expect

from glowwood.core.level_link import LinkedLevel, write_code
from glowwood.core.pack import PACK_SEED
from glowwood.core.replay import Replay
from glowwood.games import GAMES
from glowwood.games.glowmarch.constants import ABILITIES
from glowwood.games.glowmarch.planner import plan
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH, position, spouts
from tests.browser.chromium import upload

GAME = GAMES["glowmarch"]
# The rock that the canvas shows round the grid, in cells.
MARGIN = 0.3

# The page takes its time from animation frames. Here that time passes only when a test lets it,
# up to a tick or for some milliseconds, so a busy machine cannot make a click late.
HELD_TIME = """
const held = (window.held = { untilTick: 0, milliseconds: 0, now: 0 });
const nextFrame = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (draw) => setTimeout(() => nextFrame(() => {
  const tick = Number(document.getElementById("cavern")?.dataset.tick ?? Infinity);
  const speed = document.querySelector(".fast[aria-pressed=true]") ? 4 : 1;
  const owed = Math.max(held.milliseconds, (held.untilTick - tick) * 1000 / 30 / speed);
  const passed = Math.min(250, owed);
  held.milliseconds = Math.max(0, held.milliseconds - passed);
  draw((held.now += passed));
}), held.untilTick ? 0 : 60);
"""


class Marcher:
    """Plays by mouse. It keeps its own state of the run, to ask the planner what to do."""

    def __init__(self, page, *, taught=True, real_time=False):
        self.page = page
        self.cavern = page.locator("#cavern")
        if taught:
            page.add_init_script("localStorage.setItem('glowwood.glowmarch.taught', 'true')")
        if not real_time:
            page.add_init_script(HELD_TIME)

    def begin(self, seed, stage=None):
        """Open a ranked run, or practice if a stage is given."""
        self.page.goto(
            f"play/glowmarch?seed={seed}" + (f"&practice&level={stage}" if stage else "")
        )
        self.state = GAME.init(seed, start_at=stage or 1)
        self.shows(phase="waiting")
        return self

    def load(self, level):
        """Practise on a cavern of the test's own."""
        code = write_code(LinkedLevel(game=GAME.slug, level=level))
        self.page.goto(f"/play/glowmarch#level={code}")
        return self.take_up(level)

    def take_up(self, level):
        """Play the single level that the page is opening."""
        self.state = GAME.init(PACK_SEED, level=level)
        self.shows(phase="waiting")
        return self

    def choose_file(self, content):
        self.button("Choose a cavern").click()
        upload(self.page, "Open a level or a pack", content)

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def gauge(self, name):
        return self.page.locator(f".gauge-{name} strong")

    def charges(self, ability):
        return self.page.locator(".charges").nth(ABILITIES.index(ability))

    @property
    def tick(self):
        return int(self.cavern.get_attribute("data-tick"))

    def shows(self, **data):
        for name, value in data.items():
            expect(self.cavern).to_have_attribute(f"data-{name}", json.dumps(value).strip('"'))

    def point(self, x, y):
        box = self.cavern.bounding_box()
        return (
            box["x"] + box["width"] * (x + 0.5 + MARGIN) / (WIDTH + 2 * MARGIN),
            box["y"] + box["height"] * (y + 0.5 + MARGIN) / (HEIGHT + 2 * MARGIN),
        )

    def press(self, name):
        self.button(name).click()

    def pick(self, x, y):
        self.page.mouse.click(*self.point(x, y))

    def place(self, ability, x, y):
        self.press(ability.title())
        self.pick(x, y)

    def start(self):
        self.press("Start")
        self.shows(phase="playing")

    def run_to(self, tick):
        self.page.evaluate("tick => { held.untilTick = tick }", tick)
        self.shows(tick=tick)
        self.page.evaluate("held.untilTick = 0")

    def run_until(self, title):
        """Let time pass until a dialog opens."""
        self.page.evaluate("held.untilTick = Infinity")
        expect(self.page.get_by_role("dialog", name=re.compile(title))).to_be_visible()
        self.page.evaluate("held.untilTick = 0")

    def let_pass(self, milliseconds):
        self.page.evaluate(
            """async milliseconds => {
                held.milliseconds = milliseconds;
                while (held.milliseconds) await new Promise((wake) => setTimeout(wake, 20));
            }""",
            milliseconds,
        )

    def do(self, action):
        """Make one of the API's actions as a player would."""
        before, (self.state, verdict) = self.state, GAME.attempt(self.state, action)
        assert verdict.ok, verdict.message
        if before.phase != "playing" and action["type"] in ("start", "tick"):
            self.start()
            self.press("Fast")
        if action["type"] == "tick":
            self.run_to(self.tick + before.clock_ticks - self.state.clock_ticks)
        elif action["type"] == "place":
            self.place(action["ability"], action["x"], action["y"])
        elif action["type"] == "advance":
            self.press("Advance")
        elif action["type"] in ("reclaim", "release"):
            self.pick(action["x"], action["y"])

    def offered(self):
        return GAME.legal_actions(self.state)

    def plan(self):
        return plan(GAME.observe(self.state)).actions

    def finish_stage(self, actions):
        for action in actions:
            self.do(action)
        expect(
            self.page.get_by_role("dialog", name=f"Stage {self.state.stage} clear")
        ).to_be_visible()
        expect(self.gauge("score")).to_have_text(f"{self.state.score:,}")

    def next_cavern(self):
        self.press("Next cavern")
        self.state = GAME.step(self.state, {"type": "tick", "count": self.state.beat_ticks})
        self.shows(phase="stageIntro")

    def end_run(self):
        self.press("End run")
        self.page.get_by_role("dialog").get_by_role("button", name="End run").click()
        return self.download()

    def so_far(self):
        return self.download("Download the run so far")

    def download(self, button="Download replay"):
        """The run's replay, checked against the engine and the score on the page."""
        with self.page.expect_download() as download:
            self.press(button)
        replay = Replay.load(json.loads(download.value.path().read_bytes()))
        steps = list(replay.steps(GAME))
        assert [verdict.message for _, verdict in steps if not verdict] == []
        assert steps[-1][0].score == replay.score
        self.shows(phase=steps[-1][0].phase)
        expect(self.gauge("score")).to_have_text(f"{replay.score:,}")
        return replay


class Tapper(Marcher):
    """Plays by touch."""

    def press(self, name):
        self.button(name).tap()

    def pick(self, x, y):
        self.page.touchscreen.tap(*self.point(x, y))


class Typist(Marcher):
    """Plays by keyboard alone."""

    cursor = None

    def press(self, name):
        keys = {ability.title(): str(n) for n, ability in enumerate(ABILITIES, 1)}
        keys |= {"Start": "Space", "Fast": "f", "Advance": "a"}
        if name not in keys:
            expect(self.button(name)).to_be_focused()
        self.page.keyboard.press(keys.get(name, "Enter"))

    def pick(self, x, y):
        keyboard = self.page.keyboard
        if self.cursor is None:
            keyboard.press("ArrowRight")
            self.cursor = position(spouts(self.state.terrain)[0][0])
        for gap, ways in (
            (x - self.cursor[0], ("Left", "Right")),
            (y - self.cursor[1], ("Up", "Down")),
        ):
            for _ in range(abs(gap)):
                keyboard.press(f"Arrow{ways[gap > 0]}")
        self.cursor = x, y
        expect(self.page.locator("#cursor")).to_contain_text(f"column {x + 1}, row {y + 1}:")
        keyboard.press("Enter")


def stamped(replay):
    """A replay's actions other than ticks, each after the number of ticks played before it."""
    now, found = 0, []
    for action in replay.actions:
        if action["type"] == "tick":
            now += action["count"]
        else:
            found.append((now, *action.values()))
    return found
