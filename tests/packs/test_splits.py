"""Splits go by a level's content."""

import json

from glowwood import GAMES, get_game
from glowwood.agents.suites import load_suite
from glowwood.packs.splits import SUITE_LEVELS, digest_of, split_of


def level_of(game, seed, number):
    return game.level_of(game.init(seed, start_at=number))


def turned(camp):
    """A quarter turn clockwise."""
    rows, cols = camp["rows"], camp["cols"]
    trees = [tree % cols * rows + rows - 1 - tree // cols for tree in camp["trees"]]
    clues = {"rowClues": camp["colClues"], "colClues": camp["rowClues"][::-1]}
    return {"rows": cols, "cols": rows, "trees": trees, **clues}


def flipped(camp):
    rows, cols = camp["rows"], camp["cols"]
    trees = [(rows - 1 - tree // cols) * cols + tree % cols for tree in camp["trees"]]
    return camp | {"trees": trees, "rowClues": camp["rowClues"][::-1]}


def test_a_camp_is_the_same_in_all_eight_ways_round_but_not_with_other_clues():
    game = get_game("tentwood")
    camp = {"rows": 2, "cols": 3, "trees": [0, 1], "rowClues": [1, None], "colClues": [1, 0, 1]}
    ways = [camp, flipped(camp)]
    for _ in range(6):
        ways.append(turned(ways[-2]))
    assert len({json.dumps(way) for way in ways}) == 8
    assert len({digest_of(game, way) for way in ways}) == 1
    assert digest_of(game, camp | {"rowClues": [None, 1]}) != digest_of(game, camp)


def test_a_cavern_is_the_same_in_a_mirror_and_with_other_numbers():
    game = get_game("glowmarch")
    cavern = level_of(game, 7, 3)
    rows = [row[::-1].translate(str.maketrans("<>", "><")) for row in cavern["rows"]]
    assert digest_of(game, cavern | {"rows": rows, "need": 1}) == digest_of(game, cavern)
    assert digest_of(game, level_of(game, 8, 3)) != digest_of(game, cavern)


def test_about_a_tenth_of_levels_are_held_out():
    game = get_game("tentwood")
    splits = [split_of(game, level_of(game, seed, 4)) for seed in range(300)]
    assert 15 < splits.count("test") < 45


def test_every_level_of_the_standard_suite_is_held_out(game):
    suite = load_suite().games[game.slug]
    levels = [level_of(game, seed, n + 1) for seed in suite.pars for n in range(suite.levels)]
    stored = json.loads(SUITE_LEVELS.read_text())
    assert set(stored) == set(GAMES)
    assert set(stored[game.slug]) == {digest_of(game, level) for level in levels}
    assert {split_of(game, level) for level in levels} == {"test"}
