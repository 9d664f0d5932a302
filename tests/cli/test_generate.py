import pytest
from typer.testing import CliRunner

from glowwood.cli import app
from glowwood.core.errors import InputError
from glowwood.games.tentwood import camps
from glowwood.games.tentwood.formats import WRITERS, read_puzzles


def generate(arguments):
    done = CliRunner().invoke(app, ["generate", *arguments.split()], catch_exceptions=False)
    return list(read_puzzles(done.stdout))


@pytest.mark.parametrize("style", WRITERS)
def test_each_format_reads_back_as_the_puzzles_ordered(style):
    puzzles = generate(f"--rows 6 --cols 9 --tier 4 --seed 3 --count 2 --format {style}")
    assert puzzles == [camps.make(6, 9, 4, 3), camps.make(6, 9, 4, 4)]


@pytest.mark.parametrize(("option", "side"), [("", 10), ("--rows 7", 7), ("--cols 6", 6)])
def test_one_side_or_none_makes_a_square(option, side):
    assert generate(f"--seed 1 {option}") == [camps.make(side, side, 3, 1)]


def test_with_no_seed_each_run_differs():
    assert generate("") != generate("")


def test_it_prints_camps_of_a_ladder():
    assert generate("--seed 7 --camp 5 --count 2") == [camps.generate(7, 5), camps.generate(7, 6)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--camp 3 --tier 2", "the ladder sets"),
        ("--rows 0", "from 2 to 30"),
        ("--tier 0", "tiers run"),
        ("--rows 3 --tier 5", "no 3x3 puzzle needs tier 5"),
    ],
)
def test_an_impossible_order_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        generate(arguments)
