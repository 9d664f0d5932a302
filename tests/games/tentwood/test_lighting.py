"""What a step says and what it lights must agree."""

import re

from glowwood.games.tentwood import camps
from glowwood.games.tentwood.deductions import TECHNIQUES, walkthrough
from tests.games.tentwood.puzzles import COUNTING_ALONE, DEEP, NESTED_CASES, rough_puzzles

PLACE = re.compile(r"row (\d+) column (\d+)")
NAMED_TREES = re.compile(r"trees? at ((?:row \d+ column \d+(?:, | and )?)+)")
COUNTED_TREES = re.compile(r"(\d+) trees")


def places(text, puzzle):
    return {(int(row) - 1) * puzzle.cols + int(col) - 1 for row, col in PLACE.findall(text)}


def check_lights(puzzle, step):
    sentence, lit_trees = step.sentence.lower(), set(step.because) & set(puzzle.trees)
    assert places(sentence, puzzle) <= {*step.because, *step.tents, *step.grass}, step
    if step.technique == "no-tree":
        assert lit_trees == set(puzzle.trees)
        return
    named = places(" ".join(NAMED_TREES.findall(sentence)), puzzle)
    counts = [int(count) for count in COUNTED_TREES.findall(sentence)]
    # Two groups of trees in one sentence may overlap.
    assert max([len(named), *counts]) <= len(lit_trees) <= len(named) + sum(counts), step
    for count in re.findall(r"(\d+) cells are grass", sentence):
        assert int(count) == len(step.grass), step


def test_other_trees_in_a_band_are_not_lit():
    puzzle = camps.generate(16, 20)
    step = list(walkthrough(puzzle))[17]
    assert "only 5 trees" in step.sentence
    assert len(set(step.because) & set(puzzle.trees)) == 5


def test_every_technique_lights_what_it_names_and_counts():
    used = set()
    ladder = [camps.generate(seed, camp) for seed in range(20) for camp in (15, 20)]
    for puzzle in [*ladder, *rough_puzzles(300), COUNTING_ALONE, NESTED_CASES, DEEP]:
        for step in walkthrough(puzzle):
            for part in (step, *step.chain):
                check_lights(puzzle, part)
            used.add(step.technique)
    assert used == set(TECHNIQUES)
