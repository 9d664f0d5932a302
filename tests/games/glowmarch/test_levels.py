"""Caverns that users bring, and states rebuilt from observations."""

import pytest

from glowwood import InputError
from glowwood.games.glowmarch.view import state_from_observation
from tests.games.glowmarch.drawing import GAME, Run, level


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rows": ["#" * 18] * 20}, "needs a Spout"),
        ({"rows": [">" * 18] * 19}, "20 rows, not 19"),
        ({"rows": [">" * 18] * 19 + ["#" * 17]}, "y=19 has 17 cells"),
        ({"rows": [">" * 18] * 19 + ["##é" + "#" * 15]}, r"'é' at \(2, 19\)"),
        ({"need": 2}, "need must be from 1 to 1"),
        ({"need": 0}, "need must be"),
        ({"cadence": 0}, "cadence must be"),
        ({"clockTicks": 0}, "clockTicks must be"),
        ({"steadyTicks": -1}, "steadyTicks must be"),
        ({"cohort": 201}, "cohort must be from 1 to 200"),
        ({"cohort": "3"}, "cohort"),
        ({"charges": {"curl": -1}}, "curl must be"),
        ({"charges": {"gnaww": 1}}, "gnaww"),
    ],
)
def test_a_bad_level_is_refused_with_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        GAME.init(0, level=level(">") | change)


def test_a_level_may_be_large_and_may_leave_abilities_out():
    run = Run(">", cohort=200, clockTicks=100_000.0, charges={"gnaw": 1})
    assert run["charges"] == {"curl": 0, "gnaw": 1, "burrow": 0, "shelf": 0, "puffcap": 0}
    assert run["clockTicks"] == 100_000


@pytest.mark.parametrize("ticks", range(1, 200, 7))
def test_an_imagined_state_plays_on_as_the_real_one(ticks):
    run = Run(">..oooooooo... #~~#######..H#", cohort=8, cadence=11).place("gnaw", 2, 0).tick(ticks)
    imagined = state_from_observation(GAME.observe(run.state))
    later = {"type": "tick", "count": 150}
    assert GAME.observe(GAME.step(imagined, later)) == GAME.observe(GAME.step(run.state, later))
