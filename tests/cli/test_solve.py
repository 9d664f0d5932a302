import json

import pytest
from typer.testing import CliRunner

from glowwood.cli import app
from glowwood.core.errors import InputError
from glowwood.games.tentwood import camps
from glowwood.games.tentwood.formats import WRITERS
from tests.games.tentwood.puzzles import NESTED_CASES

ONE = "4x4:beg,1,0,0,1,1,1,0,0"
NONE = "4x4:bgd_,0,1,0,2,2,0,1,0"
SEVERAL = "4x4:bcfb,1,1,0,1,1,1,0,1"
LARGE = camps.make(20, 20, 3, 0)


def solve(*arguments, stdin=None):
    return CliRunner().invoke(app, ["solve", *map(str, arguments)], input=stdin)


def refusal(*arguments):
    error = solve(*arguments).exception
    assert isinstance(error, InputError)
    return str(error)


def test_it_draws_the_solution():
    assert solve(ONE).stdout == (
        "One solution:\n1 0 0 1\n. . T A  1\nA . . .  1\nT . . .  0\n. . . .  0\n"
    )


def test_json_has_a_line_for_each_puzzle_of_a_file(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_bytes(f"\ufeffMy puzzles\r\n\r\n{ONE} \r\n{NONE}\r\n{SEVERAL}\r\n".encode())
    done = solve(path, "--json")
    assert done.exit_code == 0
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"solutions": 1, "tents": [3, 4]},
        {"solutions": 0, "tents": []},
        {"solutions": 2, "tents": [1, 7, 12], "otherTents": [3, 5, 12]},
    ]


def test_it_reads_standard_input_and_numbers_the_puzzles():
    lines = solve("-", stdin=f"{NONE}\n{SEVERAL}").stdout.splitlines()
    assert lines[:5] == ["Puzzle 1", "No solution.", "", "Puzzle 2", "Several solutions, such as:"]


def test_a_puzzle_may_be_longer_than_a_file_name():
    assert solve(WRITERS["json"](LARGE)).stdout.startswith("One solution")


@pytest.mark.parametrize(
    ("puzzle", "ending"),
    [
        (ONE, "That took reasoning up to tier 1, glance.\nOne solution"),
        (NONE, "with only 1 tent between them.\nNo solution"),
        (SEVERAL, "The techniques go no further, and search does the rest.\nSeveral"),
    ],
)
def test_explain_gives_the_steps_and_how_they_end(puzzle, ending):
    printed = solve(puzzle, "--explain").stdout
    assert "  1. (no-tree, tier 1) A tent needs a tree" in printed
    assert ending in printed


def test_explain_in_json():
    steps = json.loads(solve(ONE, "--explain", "--json").stdout)["steps"]
    assert list(steps[0]) == ["technique", "tier", "because", "tents", "grass", "sentence"]
    assert sorted(tent for step in steps for tent in step["tents"]) == [3, 4]


def test_clues_that_do_not_add_up_are_pointed_out():
    printed = solve(ONE[:-1] + "1").stdout
    assert printed == "No solution: the row clues add up to 3, but the trees number 2.\n"


def test_a_puzzle_over_the_budget_does_not_cost_the_others_their_lines():
    done = solve(f"{WRITERS['tatham'](NESTED_CASES)}\n{ONE}", "--json", "--budget", 10)
    assert [json.loads(line)["solutions"] for line in done.stdout.splitlines()] == [None, 1]
    assert str(done.exception) == (
        "puzzle 1: this puzzle needs more than 10 search nodes; --budget allows more"
    )


def test_a_file_that_cannot_be_used_is_named_with_the_cause(tmp_path):
    path = tmp_path / "puzzles.txt"
    assert refusal(path).startswith("no such file")
    assert refusal(tmp_path).startswith(f"{tmp_path}: ")
    path.write_text(ONE, encoding="utf-16")
    assert refusal(path) == f"{path}: this is not UTF-8 text; save it as UTF-8"
    path.write_text(f"Title\n{ONE[:-2]}")
    assert refusal(path) == f"{path}: line 2: a 4x4 game ID needs 8 clues, not 7"


def test_a_broken_puzzle_does_not_cost_the_others_their_lines():
    done = solve(f"{ONE[:-2]}\n{ONE}\n{ONE[:-4]}", "--json")
    assert [json.loads(line)["solutions"] for line in done.stdout.splitlines()] == [None, 1, None]
    assert str(done.exception) == (
        "puzzle 1: line 1: a 4x4 game ID needs 8 clues, not 7 (2 puzzles were not solved)"
    )
