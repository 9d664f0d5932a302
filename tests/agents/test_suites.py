import pytest

from glowwood.agents import par as pars
from glowwood.agents.selection import select
from glowwood.agents.settings import make_settings
from glowwood.agents.suites import STANDARD, TRAINING_SEEDS, load_suite, read_seeds
from glowwood.core.errors import InputError
from glowwood.core.versions import LADDER
from glowwood.games import GAMES
from glowwood.games.tentwood import bot


@pytest.mark.parametrize("game", GAMES)
def test_the_standard_suite_is_the_default_and_apart_from_training(game):
    suite = load_suite()
    part, usual = suite.games[game], make_settings(game, 0)
    assert (suite.name, suite.ladder) == (STANDARD, LADDER)
    assert (part.levels, part.budget) == (usual.levels, usual.budget)
    assert min(read_seeds(STANDARD, game)) > TRAINING_SEEDS
    assert {len(scores) for scores in part.pars.values()} == {part.levels}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("index", "levels"), [(0, 5), (-1, 1)])
def test_stored_pars_are_what_the_reference_scores(game, index, levels):
    seed, stored = list(load_suite().games[game].pars.items())[index]
    assert pars.play_for_par(make_settings(game, seed, levels)) == stored[:levels]
    assert pars.par(make_settings(game, seed, levels)) == stored[levels - 1]


def test_a_suite_seed_has_its_stored_par_only_from_the_first_level():
    seed = read_seeds(STANDARD, "tentwood")[0]
    assert pars.par(make_settings("tentwood", seed, 1)) == 150
    assert pars.par(make_settings("tentwood", seed, 1, start_at=3)) == 210


def test_only_the_whole_suite_bears_its_name():
    assert select("tentwood")[0].suite == select("tentwood", levels=10)[0].suite == STANDARD
    changes = {"levels": 9, "budget": 9999, "turns": 9, "start_at": 2, "hints": False, "seeds": 7}
    for name, value in changes.items():
        assert select("tentwood", **{name: value})[0].suite is None, name


def test_tentwoods_par_is_the_flawless_total():
    assert {(p[5], p[9]) for p in load_suite().games["tentwood"].pars.values()} == {(2000, 3900)}


def test_par_goes_on_past_a_level_that_beats_the_reference(monkeypatch):
    solve = bot.reference
    monkeypatch.setitem(
        bot.BOTS, "reference", lambda seen: [] if seen["camp"] == 2 else solve(seen)
    )
    assert pars.play_for_par(make_settings("tentwood", 7, 3)) == [150, 150, 150 + 210]


@pytest.mark.parametrize(
    ("text", "seeds"),
    [("7", [7]), ("0-2", [0, 1, 2]), (" 5, 1 - 2,5", [5, 1, 2]), ("-2--1,-0", [-2, -1, 0])],
)
def test_seeds_are_read_as_typed(text, seeds):
    assert read_seeds(text, "tentwood") == seeds


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no seed or range"),
        ("0..9", "no seed or range"),
        ("9-1", "write 1-9"),
        ("0-99999999999", "more than 1,000,000"),
        (str(2**53), "within"),
    ],
)
def test_bad_seeds_are_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_seeds(text, "tentwood")
