import re

from glowwood.games import GAMES
from glowwood.games.glowmarch import picture

GAME = GAMES["glowmarch"]
ROWS = ["." * 18] * 10 + [">...........H.....", "#~~###############"] + ["#" * 18] * 8
LEVEL = {
    "rows": ROWS,
    "cohort": 4,
    "need": 3,
    "cadence": 27,
    "clockTicks": 900,
    "steadyTicks": 0,
    "charges": {"curl": 1, "gnaw": 1, "puffcap": 1},
}


def busy_cavern():
    state = GAME.init(0, level=LEVEL)
    for action in (
        {"type": "place", "ability": "curl", "x": 4, "y": 10},
        {"type": "place", "ability": "gnaw", "x": 11, "y": 10},
        {"type": "start"},
        {"type": "tick", "count": 40},
        {"type": "place", "ability": "puffcap", "x": 13, "y": 2},
    ):
        state = GAME.step(state, action)
    return GAME.observe(state)


def test_the_ruler_reads_as_the_coordinates():
    lines = GAME.describe(busy_cavern()).splitlines()
    top = next(index for index, line in enumerate(lines) if line.startswith("x "))
    tens, ones, *grid = lines[top : top + 22]
    (row,) = [line for line in grid if "*" in line]
    column = row.index("*")
    assert (int(tens[column] + ones[column]), int(row[:2])) == (13, 2)
    assert [line[3::2] for line in grid] == busy_cavern()["rows"]


def test_worn_crust_is_listed_after_every_spout_and_haven():
    seen = busy_cavern()
    seen["wearRows"] = ["1" + seen["wearRows"][0][1:], *seen["wearRows"][1:]]
    text = GAME.describe(seen)
    assert text.index("Haven: ") < text.index("Crust with wear")


def test_all_that_the_grid_hides_is_listed():
    text = GAME.describe(busy_cavern())
    assert text.splitlines()[-7:] == [
        "Spout facing right: (0,10)",
        "Haven: (12,10)",
        "Crust with wear 1: (1,11), (2,11)",
        "Sigil of gnaw: (11,10)",
        "Chalkbacks, oldest first, with the ticks until each completes its move:",
        "(4,10) curled, facing right, in 267",
        "(1,10) walking right, in 6",
    ]
    assert "Next spawn in 15 ticks.\nThe newest work can be undone for 45 ticks." in text
    assert re.search("Legend: (.*)", text)[1] == (
        ". air, * puffcap, > Spout facing right, H Haven, # basalt, ~ crust"
    )


def test_the_picture_shows_each_thing_in_its_own_cell():
    seen = busy_cavern()
    before = GAME.observe(GAME.init(0, level=LEVEL))
    first, second = picture.draw(before), picture.draw(seen)
    assert (second.mode, second.size) == ("RGB", picture.SIZE)

    def cell(image, x, y):
        left, top = picture.LEFT + x * picture.CELL, picture.TOP + y * picture.CELL
        return image.crop((left, top, left + picture.CELL, top + picture.CELL))

    cells = [(x, y) for x in range(18) for y in range(20)]
    changed = {at for at in cells if cell(first, *at) != cell(second, *at)}
    assert changed == {(13, 2), (1, 10), (4, 10), (11, 10), (1, 11), (2, 11)}
