import json
from urllib.parse import quote

import msgspec
import pytest

from glowwood.core.errors import InputError
from glowwood.core.rng import Rng
from glowwood.games.tentwood.formats import WRITERS, read_level, read_puzzles
from glowwood.games.tentwood.puzzle import Puzzle
from tests.games.tentwood.puzzles import each_trap, outside, planted, rough_puzzles

PUZZLE = Puzzle(3, 4, (1, 11), (1, 0, 1), (1, 0, 1, 0))
ID = "4x3:ai_,1,0,1,0,1,0,1"
URL = "https://puzz.link/p?tents/4/3/1010101i90"
GRID = "1 0 1 0\n. T . .  1\n. . . .  0\n. . . T  1"
JSON = '{"rows":3,"cols":4,"trees":[1,11],"rowClues":[1,0,1],"colClues":[1,0,1,0]}'
CLEAN = {"tatham": ID, "puzzlink": URL, "grid": GRID, "json": JSON}

AS_SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "cr": lambda text: text.replace("\n", "\r") + "\r",
    "byte-order mark": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n") + "\n\n",
    "trailing spaces": lambda text: text.replace("\n", " \t\n") + "  ",
    "indented": lambda text: "  " + text.replace("\n", "\n  "),
    "lower case": str.lower,
    "upper case": str.upper,
    "title": lambda text: "Tents\n" + text,
    "title with a size": lambda text: "Tents 4x3: easy, no. 12\n=====\n" + text,
    "size alone": lambda text: "4x3\n" + text,
    "foreign title": lambda text: "\u30c6\u30f3\u30c8\u30d1\u30ba\u30eb 1\n" + text,
    "source": lambda text: text + "\nFrom https://example.org/tents/easy?page=2",
    "comments": lambda text: "# 1 2 3\n" + text + "  // solved, 1, 2, 3, 4",
    "fenced": lambda text: f"```text\n{text}\n```",
    "tabs": lambda text: text.replace(" ", "\t"),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
}


@pytest.mark.parametrize("style", CLEAN)
def test_writing(style):
    assert WRITERS[style](PUZZLE) == CLEAN[style]


@pytest.mark.parametrize("habit", AS_SAVED)
@pytest.mark.parametrize("style", CLEAN)
def test_a_file_as_people_save_it_reads_as_a_clean_one(style, habit):
    assert read_level(AS_SAVED[habit](CLEAN[style])) == PUZZLE


@pytest.mark.parametrize(
    "text",
    [
        f"https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/tents.html#{quote(ID)}",
        f"Game ID: {ID}",
        f'"{ID}",',
        ID.replace(":", "de:"),
        ID.replace(",", ", "),
        ID.replace(",", ";"),
        ID.replace(",", "\t"),
        '"' + ID.replace(",", '","') + '"',
        URL + "/",
        URL + "&utm_source=mail#top",
        f"Try [this one]({URL}).",
        f"<{URL}>",
        "http://pzv.jp/p.html?tents_edit/4/3/1010101i90",
        "https://puzz.link/p?tents%2F4%2F3%2F1010101i90=&fbclid=abc",
        "tents/4/3/1010101i90",
        "1010\n.T..1\n....0\n...T1",
        "1 .T..\n0 ....\n1 ...T\n  1010",
        "+ 1 0 1 0\n1 . T . .\n0 . . . .\n1 . . . T",
        "  |1010|\n--+----+\n1 |.T..|\n0 |....|\n1 |...T|",
        ",1,0,1,0\n1,.,T,.,.\n0,.,.,.,.\n1,.,.,.,T",
        "1010\n1 .T.. 1\n0 .... 0\n1 ...T 1\n1010",
        "1010\n.T.. 1\n\u2026. 0\n\u2026T 1",
        json.dumps(json.loads(JSON) | {"gameId": "2x2:a,b", "trees": [11, 1.0]}, indent=2),
        f"[\n{JSON}\n]",
    ],
)
def test_other_ways_to_write_the_same_puzzle(text):
    assert read_level(text) == PUZZLE


@pytest.mark.parametrize(
    "text",
    [
        "1 ? ? ?\n.T.. ?\n.... 0\n...T ?",
        "1 - - -\n.T.. -\n.... 0\n...T -",
        "1 . . .\n.T..\n.... 0\n...T",
        "1...\n. .T..\n0 ....\n. ...T",
        "_ .T..\n0 ....\n_ ...T\n. 1 _ _ _",
        "4x3:ai_,1,?,?,?,-,0,?",
        "https://puzz.link/p?tents/4/3/1j0.i90",
    ],
)
def test_missing_clues(text):
    assert read_level(text) == Puzzle(3, 4, (1, 11), (None, 0, None), (1, None, None, None))


def test_a_file_may_mix_formats():
    text = "\n".join([ID, GRID, "", GRID, URL, JSON, "Last one", GRID, f"[{JSON},{JSON}]"])
    assert list(read_puzzles(text)) == [PUZZLE] * 8


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found no puzzle"),
        ("Just a title", "found no puzzle"),
        (f"{ID}\n{ID}", "one puzzle, and this text holds several"),
        (" " * 50_001, "at most 50,000 characters"),
        (f"Title\n\n{ID[:-2]}", "line 3: a 4x3 game ID needs 7 clues, not 6"),
        (f"{ID} {URL}", "line 1: put each puzzle on a line of its own"),
        ("4x3:ah_,1,0,1,0,1,0,1", "line 1: the trees of this game ID cover 11 cells, not 12"),
        ("4x3:a!i_,1,0,1,0,1,0,1", "line 1: '!' has no meaning"),
        ("4x3:ai_,1,,1,0,1,0,1", "line 1: '' is not a clue"),
        ("4x3:ai_,1,0,1,0,1,0," + "9" * 5_000, "line 1: '9999.*' is not a clue"),
        ("4x3:ai_,1,0,1,0,1,0,5", "line 1: the clue of row 3 must be from 0 to 4"),
        ("4x3:l,0,0,0,0,0,0,0", "line 1: a puzzle needs at least one tree"),
        ("99x3:a,1", "line 1: a puzzle's sides"),
        ("10x10dt#12345", "line 1: this is a Tatham random seed"),
        (f"{ID}\n{ID[4:]}", "line 2: this looks like a puzzle whose beginning is lost"),
        (f"{ID}\n{JSON[1:]}", "line 2: this looks like a puzzle whose beginning is lost"),
        (URL[:-1], "line 1: the URL's trees break off after 11 of 12 cells"),
        (URL + "0", "line 1: the URL's trees run on"),
        (URL[:-6], "line 1: the URL's clues break off after 4 of 7"),
        (URL.replace("0101i", "zi"), "line 1: the URL has 23 clues"),
        (URL.replace("tents", "nurikabe"), "line 1: this is not the URL of a Tents puzzle"),
        ("1,0,1\n0,1,1\n1,1,0", "line 1: this is not a Tatham game ID, .* or a grid of trees"),
        (".T.. 1\n.... 0\n...T 1", "line 1: this grid has no line of column clues"),
        ("1010\n.T.. 1\n... 0\n...T 1", "line 3: this row has 3 cells, and the others have 4"),
        ("1010\n.T.. 1\n.... 0\n... 1", "line 4: this row has 3 cells"),
        ("1010\n.T.. 1\n.... 0\nxxxT 1", "line 4: 'x' is not a cell"),
        ("1010\n.T.. 1\n.... 0\n.... 1.0", "line 4: '1' is not a cell"),
        ("1 0 1\n.T.. 1\n.... 0\n...T 1", "line 1: 4 columns need 4 clues, not 3"),
        ("1010\n.T.. 1\n0 ....\n...T 1", "line 3: the row clues must all be on the left, or"),
        ("1010\n1 .T.. 1\n2 .... 0\n3 ...T 1", "line 3: this row has a different clue at each"),
        ("1010\n.T.. 1\n.... 0\n...T 1\n0101", "line 5: these column clues differ from .* line 1"),
        ("1010\n.T.. 1\n.... 7\n...T 1", "line 3: '7' is not a clue: write 0 to 4"),
        ('\n{"rows": 3,\n}', "line 3: this is not JSON"),
        ('{"rows": 3}', "line 1: bad level: .*`cols`"),
        ('{"a":' * 5_000, "line 1: this JSON is too deep"),
        ('{"rows": ' + "9" * 5_000 + "}", "line 1: .* too long a number"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_broken_is_named_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        read_level(text)


@pytest.mark.parametrize("level", [None, 7, [], {}, json.loads(JSON) | {"trees": [1, 1]}])
def test_an_object_that_is_no_puzzle_is_refused(level):
    with pytest.raises(InputError):
        read_level(level)


@pytest.mark.parametrize("style", CLEAN)
def test_one_slip_never_loses_a_puzzle_unnoticed(style):
    clean = CLEAN[style]
    for at in range(len(clean)):
        for slip in ("", "q", "7", " ", "."):
            text = f"{clean[:at]}{slip}{clean[at + 1 :]}\n{ID}"
            try:
                puzzles = list(read_puzzles(text))
            except InputError:
                continue
            assert len(puzzles) == 2, text


@pytest.mark.parametrize("style", WRITERS)
def test_what_is_written_reads_back(style):
    rng = Rng("round trip")
    large = [planted(50, 50, trees, rng) for trees in (1, 3, 40, 480)]
    large.append(msgspec.structs.replace(large[2], row_clues=(25,) * 50, col_clues=(16,) * 50))
    large.append(msgspec.structs.replace(large[2], row_clues=(None,) * 50, col_clues=(None,) * 50))
    for puzzle in [*rough_puzzles(300), *large]:
        if style == "tatham" and None in puzzle.row_clues + puzzle.col_clues:
            with pytest.raises(InputError, match="cannot leave a clue out"):
                WRITERS[style](puzzle)
        else:
            assert read_level(WRITERS[style](puzzle)) == puzzle


@each_trap
def test_the_traps_game_ids(trap):
    assert read_level(trap["gameId"]) == read_level(trap)


@pytest.mark.parametrize(("style", "key"), [("tatham", "gameId"), ("puzzlink", "url")])
def test_we_read_and_write_just_what_the_other_programs_wrote(style, key):
    for record in outside(style):
        assert read_level(record[key]) == read_level(record)
        assert WRITERS[style](read_level(record)) == record[key]
