"""What the ladder promises of every cavern. scripts/survey_caverns.py checks it at full size."""

import hashlib
import os
import subprocess
import sys
from functools import cache
from itertools import pairwise

import msgspec
import pytest

from glowwood.core.rng import Rng
from glowwood.games.glowmarch import caverns
from glowwood.games.glowmarch.cavern import check_cavern
from glowwood.games.glowmarch.caverns import recipes
from glowwood.games.glowmarch.caverns.obstacles import OBSTACLES
from glowwood.games.glowmarch.caverns.proof import is_cleared
from glowwood.games.glowmarch.constants import ABILITIES, CRUST_STEPS, TICKS_PER_SECOND
from scripts.survey_caverns import first_drift, forgives_a_step, replay

SEEDS = (0, 1, 2, 7, -5, 2**53 - 1)
STAGES = (*range(1, 21), 35, 100, 10**6, 10**12)
LADDER_1 = "d0200c2d0665e7572b3d5294bd1557596321e99d099b82011fd7bfb02c6c5380"

design = cache(caverns.design)


def designs(stages=STAGES):
    return [design(seed, stage) for seed in SEEDS for stage in stages]


def abilities(made):
    return [move.action.ability for move in made.solution]


def test_the_ladder_never_changes():
    encoded = msgspec.json.encode([made.cavern for made in designs()])
    assert hashlib.sha256(encoded).hexdigest() == LADDER_1


def test_a_cavern_is_the_same_in_a_process_with_another_hash_seed():
    code = "from glowwood.games.glowmarch.caverns import generate; print(generate(7, 20))"
    env = {**os.environ, "PYTHONHASHSEED": "12345"}
    run = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert run.stdout.strip() == str(design(7, 20).cavern)


@pytest.mark.parametrize("stage", STAGES)
def test_the_solution_clears_and_doing_nothing_does_not(stage):
    for made in designs([stage]):
        check_cavern(made.cavern)
        end = replay(made.cavern, made.solution)
        assert is_cleared(end)
        assert end.charges.total() == made.cavern.charges.total() - len(made.solution)
        assert not is_cleared(replay(made.cavern, []))


@pytest.mark.parametrize("stage", [1, 5, 10, 20, 100])
def test_every_mark_of_the_solution_is_needed(stage):
    for made in designs([stage]):
        for left_out in made.solution:
            rest = [move for move in made.solution if move != left_out]
            assert not is_cleared(replay(made.cavern, rest))


def test_a_person_has_time():
    for made in designs():
        assert forgives_a_step(made)
        assert first_drift(made.cavern) >= 3 * TICKS_PER_SECOND
        assert 30 <= made.cavern.clock_ticks / TICKS_PER_SECOND <= 75
        assert made.cavern.steady_ticks >= 10 * TICKS_PER_SECOND


def test_the_first_five_stages_each_bring_in_one_ability():
    for seed in SEEDS:
        assert len(design(seed, 1).solution) == 1
        known = set()
        for stage in range(1, 6):
            known.update(abilities(design(seed, stage)))
            assert len(known) == stage


@pytest.mark.parametrize(("stage", "fewest"), [(10, 3), (19, 3), (20, 4), (10**12, 4)])
def test_late_recipes_take_several_marks_of_several_kinds(stage, fewest):
    for seed in range(300):
        recipe = recipes.draw_recipe(Rng(seed), stage)
        pieces = (*recipe.obstacles, *filter(None, [recipe.tributary]))
        assert sum(len(piece.abilities) for piece in pieces) >= fewest
        assert max(recipe.charges[ability] for ability in ABILITIES) <= 2


def test_charges_are_exact_until_stage_six_and_then_hold_a_spare():
    for stage in STAGES:
        for made in designs([stage]):
            spares = made.cavern.charges.total() - len(made.solution)
            assert spares in ((0,) if stage < 6 else (1, 2))


def test_the_numbers_only_tighten():
    stages = [*range(1, 60), 10**12]
    for before, after in pairwise(stages):
        assert recipes.cadence(after) <= recipes.cadence(before)
        assert recipes.cohort(after) >= recipes.cohort(before)
        assert recipes.need(after) >= recipes.need(before)
    assert (recipes.cadence(1), recipes.cadence(20), recipes.cadence(10**12)) == (45, 12, 12)
    assert recipes.cohort(10**12) == caverns.LARGEST_COHORT


def test_neither_a_crust_nor_one_spout_of_two_meets_a_quota():
    for stage in range(1, 60):
        assert recipes.need(stage) > max(CRUST_STEPS, (recipes.cohort(stage) + 1) // 2)


def test_nothing_leaky_lies_above_a_confluence():
    leaky = {obstacle.name for obstacle in OBSTACLES if obstacle.leaky}
    joined = [made.obstacles for made in designs() if "confluence" in made.obstacles]
    assert joined
    for names in joined:
        assert not leaky & set(names[: names.index("confluence") + 2])


def test_a_crowd_cannot_save_a_mark():
    leaky = {obstacle.name for obstacle in OBSTACLES if obstacle.leaky}
    for made in designs():
        assert len(leaky.intersection(made.obstacles)) <= 1
        assert "well" not in made.obstacles[1:]
        assert not {"well", "confluence"} <= set(made.obstacles)


def test_the_whole_vocabulary_is_used_and_no_cavern_comes_twice():
    met = {name for made in designs() for name in made.obstacles}
    assert met == {"confluence", *(obstacle.name for obstacle in OBSTACLES)}
    assert len({made.cavern.rows for made in designs()}) == len(designs())
