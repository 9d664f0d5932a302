"""The challenge's caverns are fair, and its record of tricks is true."""

from functools import partial
from pathlib import Path

import pytest

from glowwood import load_pack
from glowwood.games.glowmarch.cavern import read_level
from glowwood.games.glowmarch.deep.compiled import Solver
from glowwood.games.glowmarch.deep.reading import steps_in
from glowwood.games.glowmarch.deep.story import Story
from glowwood.games.glowmarch.deep.tricks import tricks_in
from glowwood.games.glowmarch.planner.timed.options import STEP
from glowwood.games.glowmarch.planner.timed.tidying import has_slack, homed
from glowwood.games.glowmarch.state import at_banner
from glowwood.packs.proofs import read_proof
from tests.games.glowmarch.drawing import GAME

PROOFS = Path(__file__).parents[3] / "proofs" / "glowmarch" / "challenge-v1"


@pytest.mark.parametrize("grade", [1, 2, 3, 4, 5])
def test_each_proof_uses_its_tricks_and_survives_a_walk_step_early_or_late(grade):
    entries = [e for e in load_pack("glowmarch", "challenge-v1").levels if e.grade == grade]
    assert entries
    for entry in entries:
        cavern = read_level(entry.level)
        origin = at_banner(cavern, "playing")
        steps = steps_in(cavern, read_proof(GAME, PROOFS, entry).actions)
        assert set(entry.tricks) <= set(tricks_in(Story(origin, steps))), entry.id
        # The engine's own moves try the longest slips, and the compiled copy every one.
        assert has_slack(partial(homed, origin), steps, cavern.need, 2 * STEP), entry.id
        assert has_slack(Solver(cavern).homed, steps, cavern.need), entry.id
