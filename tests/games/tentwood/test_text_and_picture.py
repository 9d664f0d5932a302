import msgspec
from PIL import ImageChops, ImageColor

from glowwood.games import GAMES
from glowwood.games.tentwood import picture
from glowwood.games.tentwood.formats import read_level

GAME = GAMES["tentwood"]
LEVEL = {"rows": 3, "cols": 4, "trees": [1, 10], "rowClues": [1, 0, None], "colClues": [1, 0, 0, 1]}


def marked(*marks):
    state = GAME.init(0, level=LEVEL)
    for cell, mark in marks:
        state = GAME.step(state, {"type": "setMark", "cell": cell, "mark": mark})
    return GAME.observe(state)


def test_the_text_gives_cells_clues_and_counts():
    assert GAME.describe(marked((11, 1), (4, 2))).splitlines()[3:] == [
        " column 0 1 2 3",
        "     0: . T . . | 0/1",
        "     4: - . . . | 0/0",
        "     8: . . T A | 1/?",
        "pitched 0 0 0 1",
        " needed 1 0 0 1",
        "Trees: 1 10",
        "Tents: 11",
    ]


def test_the_picture_shows_a_mark_in_its_own_cell():
    side = picture.BOARD // 4
    left, top, right, bottom = ImageChops.difference(
        picture.draw(marked((0, 2))), picture.draw(marked((0, 2), (6, 2)))
    ).getbbox()
    board_top = picture.TOP + side // 2
    assert {(x - picture.LEFT) // side for x in (left, right - 1)} == {2}
    assert {(y - board_top) // side for y in (top, bottom - 1)} == {1}


def test_the_picture_has_one_size_for_every_camp():
    huge = {"rows": 50, "cols": 50, "trees": [1], "rowClues": [1] + [0] * 49}
    huge["colClues"] = huge["rowClues"]
    for seen in (marked(), GAME.observe(GAME.init(0, level=huge))):
        assert picture.draw(seen).size == picture.SIZE


def test_a_bare_puzzle_shows_its_clues_but_no_verdict_on_them():
    puzzle = read_level("1 0 1 0\n.T.. 1\n.... 0\n...T 1")
    bare = picture.draw_puzzle(puzzle)
    assert bare != picture.draw_puzzle(msgspec.structs.replace(puzzle, row_clues=(1, None, 1)))
    clues = bare.crop((picture.LEFT + picture.BOARD, 0, *picture.SIZE))
    colours = {colour for _, colour in clues.getcolors(10_000)}
    assert ImageColor.getrgb(picture.INK) in colours
    assert ImageColor.getrgb(picture.MET) not in colours
