"""The pages in Firefox."""

import pytest

from glowwood import GAMES
from glowwood.games.glowmarch.terrain import HEIGHT, WIDTH
from glowwood.games.tentwood import formats, search
from tests.browser import firefox
from tests.browser.conftest import missing
from tests.browser.marching import MARGIN
from tests.core.test_level_link import CAVERN_CODE


@pytest.fixture(scope="module")
def running(server, tmp_path_factory):
    path = firefox.find() or missing("no Firefox on PATH")
    with firefox.launch(path, tmp_path_factory.mktemp("firefox"), server) as browser:
        yield browser


@pytest.fixture
def fox(running):
    yield running
    assert running.errors() == []


def in_cavern(fox, x, y):
    across, down = (
        (at + 0.5 + MARGIN) / (side + 2 * MARGIN) for at, side in [(x, WIDTH), (y, HEIGHT)]
    )
    return fox.point("#cavern", across, down)


def test_a_cavern_is_changed_in_the_editor_and_cleared(fox):
    fox.open(f"/edit/glowmarch#level={CAVERN_CODE}")
    fox.press("Loam")
    fox.drag(in_cavern(fox, 7, 7), in_cavern(fox, 5, 7))
    fox.find(".verdict", "gnaw on column 5, row 8")
    fox.press("Playtest")
    fox.driver.switch_to_frame(fox.find("iframe"))
    fox.find("#cavern[data-phase=waiting]")
    fox.drag(in_cavern(fox, 4, 7))
    fox.press("Start")
    fox.press("Fast")
    fox.find("dialog", "Level cleared")
    fox.driver.switch_to_frame()
    fox.driver.execute_script("history.back()")
    fox.find(".verdict", "Proved by your clear")


def test_a_ranked_camp_is_solved(fox):
    game = GAMES["tentwood"]
    [tents] = search.solutions(formats.read_level(game.level_of(game.init(7))))
    fox.open("/play/tentwood?seed=7")
    fox.find(".board[data-state=ready]")
    for cell in tents:
        fox.drag(fox.point(f"[data-cell='{cell}']"))
    fox.find(".board[data-camp='2']")


def test_a_camp_is_drawn(fox):
    fox.open("/edit/tentwood")
    fox.drag(fox.point("[data-cell='7']"), fox.point("[data-cell='8']"))
    fox.find(".verdict", "Grade 1")


@pytest.mark.parametrize(
    ("path", "drawn"),
    [
        ("/", "main a[href*=campaign]"),
        ("/campaign?game=tentwood", ".thumbnail"),
        ("/progress", "main button"),
        ("/print", ".answers .tent"),
    ],
)
def test_a_page_opens(fox, path, drawn):
    fox.open(path)
    fox.find(drawn)
