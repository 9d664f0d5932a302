"""Tiers 6 and 7."""

from collections import Counter

import msgspec
import pytest

from glowwood.core.rng import Rng
from glowwood.games.tentwood import camps
from glowwood.games.tentwood.deductions import broken_rule, next_step, walkthrough
from glowwood.games.tentwood.search import solutions
from glowwood.games.tentwood.solver.deep_reasoning import deep_tier_of
from glowwood.games.tentwood.solver.reasoning import tier_of
from glowwood.games.tentwood.tiers import BANDS, DEEP_WHAT_IF, WHAT_IF
from tests.games.tentwood.puzzles import COUNTING_ALONE, DEEP, planted


@pytest.mark.parametrize(("puzzle", "tier"), [(COUNTING_ALONE, BANDS), (DEEP, DEEP_WHAT_IF)])
def test_the_new_tiers_finish_what_the_ladders_cannot(puzzle, tier):
    steps = list(walkthrough(puzzle))
    assert tier_of(puzzle) is None
    assert deep_tier_of(puzzle) == max(step.tier for step in steps) == tier
    assert [tuple(sorted(tent for step in steps for tent in step.tents))] == solutions(puzzle)


def test_a_band_count_in_words():
    step = next(step for step in walkthrough(COUNTING_ALONE) if step.tier == BANDS)
    assert step.title == "Tier 6: bands"
    assert step.sentence == (
        "Columns 9 to 12 between them need 10 more tents, and only 10 trees can supply them, "
        "so the tree at row 9 column 8 must pitch inside, at row 9 column 9."
    )


def test_a_ladder_camp_is_explained_within_its_own_tier():
    for seed in range(8):
        assert max(step.tier for step in walkthrough(camps.generate(seed, 20))) == WHAT_IF


def test_marking_a_chain_on_the_board_ends_in_the_fault_that_it_names():
    tents, grass, chains = [], [], 0
    for step in walkthrough(DEEP):
        if step.chain:
            chains += 1
            assert next_step(DEEP, tents, grass) == step
            assert step.chain[0].tents == step.grass
            assert step.sentences == [step.sentence, *(link.sentence for link in step.chain)]
            more_tents = [cell for link in step.chain for cell in link.tents]
            more_grass = [cell for link in step.chain for cell in link.grass]
            marks = tents + grass + more_tents + more_grass
            assert len(set(marks)) == len(marks)
            # A broken band is no plain fault.
            if " needing " not in step.chain[-1].sentence:
                assert broken_rule(DEEP, tents + more_tents, grass + more_grass)
        tents += step.tents
        grass += step.grass
    assert chains >= 5


def test_deep_steps_hold_in_every_solution_even_with_clues_missing():
    rng, used = Rng("deep"), Counter()
    for _ in range(120):
        puzzle = planted(11, 11, rng.between(19, 23), rng)
        hidden = tuple(None if rng.chance(0.1) else clue for clue in puzzle.row_clues)
        puzzle = msgspec.structs.replace(puzzle, row_clues=hidden)
        answers = [set(answer) for answer in solutions(puzzle)]
        for step in walkthrough(puzzle):
            used[step.technique] += 1
            assert all(each >= set(step.tents) and each.isdisjoint(step.grass) for each in answers)
    assert min(used[name] for name in ("penned-band", "needed-band", "deep-what-if")) >= 3
