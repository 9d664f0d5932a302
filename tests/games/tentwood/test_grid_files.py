"""Grids from collections and spreadsheets are read rightly, or refused with the cause."""

import json
from itertools import product
from pathlib import Path

import pytest

from glowwood.core.errors import InputError
from glowwood.core.pack import read_pack
from glowwood.core.rng import Rng
from glowwood.games.tentwood.formats import read_each, read_level, read_puzzles
from glowwood.games.tentwood.game import Tentwood
from glowwood.games.tentwood.puzzle import Puzzle
from glowwood.games.tentwood.search import solutions
from tests.games.tentwood.puzzles import planted

CASES = [
    json.loads(line) for line in Path(__file__).with_name("grids.jsonl").read_text().splitlines()
]
CAUSES = {
    "clue-lines-1": "line 2: nothing shows which clues are for the rows",
    "minizinc-1": "a solver's data, and we read only a Tatham game ID",
    "note-after-first-row": "line 1: this row has words in it",
}
PUZZLE = Puzzle(3, 4, (1, 11), (1, 0, 1), (1, 0, 1, 0))
ID = "4x3:ai_,1,0,1,0,1,0,1"
GRID = "1 0 1 0\n. T . .  1\n. . . .  0\n. . . T  1"
SHEET = "1,0,1,0,\n,T,,,1\n,,,,0\n,,,T,1"
CELLS = ".T..\n....\n...T"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_shapes_of_public_collections(case):
    if case["name"] in CAUSES:
        assert case["mayRefuse"]
        with pytest.raises(InputError, match=CAUSES[case["name"]]):
            read_level(case["text"])
    else:
        assert solutions(read_level(case["text"])) == [tuple(case["tents"])]


def written(puzzle, marks, gap, layout):
    rows = [
        [marks[row * puzzle.cols + col not in puzzle.trees] for col in range(puzzle.cols)]
        for row in range(puzzle.rows)
    ]
    side, top = list(map(str, puzzle.row_clues)), list(map(str, puzzle.col_clues))
    lines = {
        "top left": [["", *top], *([clue, *row] for clue, row in zip(side, rows, strict=True))],
        "bottom right": [*([*row, clue] for clue, row in zip(side, rows, strict=True)), top],
        "lists above": [top, side, *rows],
        "lists below": [*rows, side, top],
        "lists around": [top, *rows, side],
        "labelled": [["Columns:", *top], ["Rows:", *side], *rows],
    }[layout]
    return "\n".join(gap.join(line) for line in lines)


LAYOUTS = ["top left", "bottom right", "lists above", "lists below", "lists around", "labelled"]
MARKS = ["T.", "T-", "T_", "xo", "#.", "T#", "*-", "10", "T0", "1.", "\U0001f332\u2b1c"]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("marks", MARKS)
def test_any_two_marks_in_any_layout(marks, layout):
    rng = Rng(marks, layout)
    for gap, size in product(("", " ", ",", "\t"), ("", "6 8\n", "Puzzle 12\n")):
        puzzle = planted(6, 8, 9, rng)
        assert read_level(size + written(puzzle, marks, gap, layout)) == puzzle


@pytest.mark.parametrize("layout", LAYOUTS)
def test_empty_cells_in_any_layout(layout):
    rng = Rng(layout)
    for gap, tree, trees in product(",;\t", "Tx", (2, 9)):
        puzzle = planted(6, 8, trees, rng)
        assert read_level(written(puzzle, (tree, ""), gap, layout)) == puzzle


@pytest.mark.parametrize(
    "text",
    [
        f"4 3\n{GRID}",
        f"31/01/2027\n{GRID}",
        f"Column 3, 2027\nRows: 3\nColumns: 4\n{GRID}",
        f"*** Puzzle 1 ***\n{GRID}\nThe end...",
        f"Rows:\n1 0 1\nColumns:\n1 0 1 0\n\nGrid:\n{CELLS}",
        f"{CELLS}\nrow_clues = [1, 0, 1]\ncol_clues = [1, 0, 1, 0]",
        f"Row clues (top to bottom): 1, 0, 1\n1 0 1 0\n{CELLS}",
        "Columns: 1 0 1 0\n.T.. 1\n.... 0\n...T 1",
        f"Puzzle 1,,,,\n,,,,\n3,4,,,\n{SHEET}\n,,,,\n,,,,",
        ",,,,,\n1,0,1,0,,\n,T,,,1,\n,,,,0,\n,,,T,1,",
        ",,1,0,1,0\n,1,,T,,\n,0,,,,\n,1,,,,T",
        "3,4,,,,,\n,1,0,1,0,,\n,,T,,,1,\n,,,,,0,\n,,,,T,1,",
        '"1","0","1","0",""\n"","T","","","1"\n"","","","","0"\n"","","","T","1"',
        ",1.0,0.0,1.0,0.0\n1.0,,T,,\n0.0,,,,\n1.0,,,,T",
        SHEET.replace("T", "#"),
        ",1,0,1,0\n1,,1,,\n0,,,,\n1,,,,1",
        "| | 1 | 0 | 1 | 0 |\n| --- | --- |\n|1| |T| | |\n|0| | | | |\n|1| | | |T|",
    ],
)
def test_other_ways_to_write_the_same_grid(text):
    assert read_level(text) == PUZZLE


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_column_with_no_tree_and_no_clue_is_never_dropped(layout):
    rng, widths = Rng("empty column", layout), set()
    for at in range(8):
        narrow = planted(6, 7, 8, rng)
        trees = (tree + tree // 7 + (tree % 7 >= at) for tree in narrow.trees)
        clues = (*narrow.col_clues[:at], None, *narrow.col_clues[at:])
        puzzle = Puzzle(6, 8, tuple(trees), narrow.row_clues, clues)
        (found,) = read_each(written(puzzle, ("T", ""), ",", layout).replace("None", ""))
        assert found == puzzle or isinstance(found, InputError)
        widths.add(getattr(found, "cols", None))
    # A labelled list needs a ? for a missing clue.
    assert (8 in widths) == (layout != "labelled")


def test_an_empty_row_does_not_cut_a_grid_in_two():
    (found,) = read_each(",2,0,1,0\n1,,T,,\n0,,,,\n,,,,\n1,,,,T\n0,,,,\n1,,T,,")
    assert str(found).startswith("line 4: this may be a row with no trees")


def test_lists_that_are_the_same_need_no_labels():
    assert read_level("1 0 1\n1 0 1\n.T.\n...\n.T.") == Puzzle(3, 3, (1, 7), (1, 0, 1), (1, 0, 1))


def test_a_sheet_may_hold_grids_of_different_sizes():
    text = f"{SHEET}\n,,,,\n1,0,,,\n,T,1,,\n,,0,,"
    assert list(read_puzzles(text)) == [PUZZLE, Puzzle(2, 2, (1,), (1, 0), (1, 0))]


def test_short_titles_and_banners_between_game_ids_are_no_grids():
    text = f"# ----\n# ====\n# ---- 1\nNo 1\n{ID}\nNo 2\n{ID}\nScores: 1, 2"
    assert list(read_puzzles(text)) == [PUZZLE] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"4 4\n{GRID}", "line 1: this gives the size as 4 by 4, but the grid has 3 rows"),
        (f"rows: 1 0 1 0\ncolumns: 1 0 1\n{CELLS}", "line 1: .* do not fit as labelled"),
        (f"rows: 1 0 1\nrows: 1 0 1 0\n{CELLS}", "line 2: line 1 already gave the row clues"),
        (f"rows: 1 0 1\n{CELLS}", "line 1: a grid takes two lists of clues"),
        (f"1 0\n1 0 1 0\n{CELLS}", "line 1: .* lists of 2 and 4 clues do not fit"),
        (GRID.replace("T", "x", 1), "line 2: 'x' is not a cell"),
        (GRID.replace("T", "x").replace("x", ".", 1), "line 1: .* but the trees number 1"),
        (SHEET.replace(",,,,0", ",,,,"), "line 3: this may be a row with no trees"),
        ("1,0,1,0,\n,T,,,\n,,,T,1\n,,,,", "line 4: this may be a row with no trees"),
        ("1010\n-T-- 1\n----\n---T 1", "line 3: this may be a row with no trees"),
        (",1,,,\n1,,T,,\n0,,,,\n1,,,T,", "line 1: an empty column may be part of this grid"),
        (",1,0,1,\n1,,T,,\n0,,,,\n1,,,T,", "line 1: an empty column may be part of this grid"),
        (",,,,\n,T,,,1\n,,,T,1\n1,0,1,0,", "line 1: this may be a row with no trees"),
        (SHEET.replace("0", "#N/A", 1), "line 1: '#n/a' is not a clue"),
        (",1,0,1,0\n#N/A,,T,,\n0,,,,\n1,,,,T", "line 2: this row has words in it"),
        ("pzprv3\ntents\n2\n2\n. 1 0\n1 . 1\n0 . .", "a pzprv3 file, and we read only"),
        ("SAVEFILE:41:Simon\nPARAMS  :5:5x5de\nDESC    :26:ebbcce,3,0,1,1,0,1,1,1,1,1", "a saved"),
        ("tree(1,2).\ntree(3,4).", "a solver's data"),
        (
            "6:ebbcce,3,0,1,1,0,1,1,1,1,1",
            "line 1: the trees of this game ID cover 25 cells, not 36",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_doubtful_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_level(text)


@pytest.mark.parametrize(
    ("marks", "gap"), [("T.", " "), ("T.", ""), ("xo", " "), ("T-", " "), (("T", ""), ",")]
)
@pytest.mark.parametrize("layout", ["top left", "bottom right"])
def test_a_note_never_costs_a_row(marks, gap, layout):
    lines = written(Puzzle(5, 4, (5, 15), (0, 1, 0, 1, 0), (1, 0, 1, 0)), marks, gap, layout)
    lines = lines.split("\n")
    for at in range(layout == "top left", 5 + (layout == "top left")):
        for noted in (
            f"{lines[at]} empty row",
            f"{lines[at]}{gap}(check)",
            f"last{gap}{lines[at]}",
        ):
            found = list(read_each("\n".join([*lines[:at], noted, *lines[at + 1 :]])))
            assert list(map(str, found)) == [
                f"line {at + 1}: this row has words in it: remove them, or put // before a note"
            ]


def test_in_a_pack_one_bad_puzzle_does_not_hide_the_rest():
    broken_grid, broken_json = GRID.replace(". . . .", ". . ."), '{"rows": 3,\n  "cols" 4\n}'
    text = "\n".join([ID, ID[:-2], GRID, "", broken_grid, "", SHEET, broken_json, ID])
    reading = read_pack(Tentwood(), text)
    assert [level.id for level in reading.pack.levels] == ["1", "3", "5", "7"]
    assert [(fault.id, fault.cause.split(":")[0]) for fault in reading.faults] == [
        ("2", "line 2"),
        ("4", "line 10"),
        ("6", "line 18"),
    ]
