"""Glowmarch's campaign is fair, and each chapter asks for what it teaches."""

import pytest

from glowwood import get_game, load_pack
from glowwood.games.glowmarch.cavern import read_level
from glowwood.games.glowmarch.deep.reading import steps_in
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.timed.options import STEP
from glowwood.games.glowmarch.planner.timed.plans import charges_for, without
from glowwood.games.glowmarch.planner.timed.tidying import slipped
from glowwood.games.glowmarch.planner.writing import write_plan
from glowwood.games.glowmarch.state import at_banner
from glowwood.packs.proofs import proof_folder, read_proof

GAME = get_game("glowmarch")
LEVELS = load_pack(GAME.slug, "campaign").levels
TAUGHT = {
    "The Low Roofs": {"shelf-wall"},
    "The Switchbacks": {"way-back"},
    "The Thin Bridges": {"stacked-stream"},
    "The Far Side": {"pioneer"},
    "The Short Night": {"early-release"},
    "The Tally": {"crust-counter", "worn-on-purpose"},
    "The Deep Shafts": {"ride-the-shaft"},
    "The Sawmill": {"cut-shelf"},
    "The Gates": {"shut-the-door"},
    "The Borrowed Shelf": {"passing-wall", "shelf-twice"},
}


def score(cavern, steps):
    """What the engine pays for the plan, or 0 if it does not clear the cavern."""
    timed = [(step.tick, step.action()) for step in steps]
    plan = write_plan(at_banner(cavern), timed, cavern.clock_ticks)
    return plan.stage_score if plan else 0


@pytest.mark.parametrize("entry", LEVELS, ids=lambda entry: entry.id)
def test_a_proof_wins_every_medal_with_a_walk_step_of_slack_and_nothing_to_spare(entry):
    cavern = read_level(entry.level)
    proof = read_proof(GAME, proof_folder(GAME, "campaign", None), entry)
    steps = steps_in(cavern, proof.actions)
    story = Story(at_banner(cavern, "playing"), steps)
    assert len(story.home) == cavern.cohort
    assert set(entry.tricks) <= set(tricks_in(story))
    assert charges_for(steps) == cavern.charges
    for plan in {steps, *slipped(steps, STEP)}:
        assert score(cavern, plan) >= entry.par
    for plan in {(), *(without(steps, index) for index in range(len(steps)))}:
        assert score(cavern, plan) == 0


@pytest.mark.parametrize("chapter", TAUGHT)
def test_every_level_of_a_chapter_needs_its_trick(chapter):
    needed = [set(entry.tricks) for entry in LEVELS if entry.chapter == chapter]
    assert len(needed) >= 3
    assert all(tricks & TAUGHT[chapter] for tricks in needed)
